package org.fakefur.examples.animals;

import static org.fakefur.examples.animals.Ramps.ramp;

import java.util.Random;
import org.fakefur.core.FurPresets;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** A square, lean dog, 58 cm at the withers, with round black spots. */
final class Dalmatian {
    private static final int WHITE = 0xE2DFD8;
    private static final double SMALLEST_SPOT = 0.12;
    private static final int BLACK = 0x171617;

    private static final long[] RANDOM_BITS = new Random(3).longs(1 << 14).toArray();

    private static final Build BUILD = new Build(
            new double[][] {
                {-22.5, 53.8, 41, 0, 6.6},
                {-15, 56.2, 39.8, 0, 7.2},
                {-8, 56.1, 36, 0, 8.6},
                {0, 56.1, 31.5, 0, 10.1},
                {8, 56.8, 29.6, 0, 10.2},
                {17, 57.8, 30.2, 0, 8.8},
                {24, 54, 34.5, 0, 7.2},
            },
            new double[][] {{19, 47, 9.5, 6.6}, {25, 55, 7.8, 5.8}, {30, 62.5, 5.9, 4.9}, {33.6, 68, 5.2, 4.6}},
            new double[][] {
                {-25, 51.2, 2.1, 2.1},
                {-33, 50.3, 1.7, 1.6},
                {-41, 50, 1.4, 1.3},
                {-49, 52.4, 1.05, 1},
                {-56, 56.5, 0.55, 0.55}
            },
            new Build.Leg(
                    new double[][] {
                        {49, 24, 14.5, 4.4, 2.6},
                        {43, 28.3, 14, 6.5, 3.5},
                        {36, 25.5, 13.2, 7.1, 3.3},
                        {31, 21.9, 12.9, 7, 2.7},
                        {25, 20.9, 14.6, 6.6, 2.25},
                        {16, 20.1, 15.7, 6.1, 1.8},
                        {10.5, 20.2, 15.6, 5.9, 2},
                        {7, 20.3, 16.6, 5.9, 1.75},
                        {3, 21.3, 17.2, 6, 1.9},
                    },
                    new double[][] {{24, 44}, {16.5, 31}, {18, 10}},
                    2.8),
            new Build.Leg(
                    new double[][] {
                        {47, -15, -27, 3.6, 3.2},
                        {42.5, -12.6, -29.6, 5.8, 4.1},
                        {36, -12.9, -28.4, 6.9, 3.7},
                        {31, -14.8, -27.2, 7.4, 3},
                        {26, -19.2, -28.2, 7.5, 2.4},
                        {21, -24.3, -30.8, 7.4, 1.8},
                        {16.5, -28, -34, 7.3, 1.8},
                        {12, -29.5, -33.6, 7.3, 1.6},
                        {3, -28.9, -33.1, 7.5, 1.8},
                    },
                    new double[][] {{-22, 47}, {-18, 31}, {-31, 16}},
                    2.6),
            1);

    private Dalmatian() {}

    static Breed breed() {
        Head head = new DogHead(1, 0.95, 1.04, 1, 1, 1, 0.2).at(Head.frame(36, 69.8, 10, 1.12));
        return new Breed(BUILD, head, Dalmatian::paint, FurPresets.DALMATIAN);
    }

    private static void paint(SkinPoint point) {
        point.paint(WHITE, 1);

        double fine = Math.max(point.in(Region.HEAD) + point.in(Region.TAIL), ramp(30, 22, point.position.y));
        double blotch = point.noise(2.4);
        point.paint(BLACK, point.in(Region.EAR) * ramp(-0.25, -0.15, blotch));
        double ragged = 0.2 * blotch;
        double large = spots(point.position, 5.2, 0.4 * ramp(0.9, 0.3, fine)) + ragged;
        double small = spots(
                        point.position,
                        3.1,
                        (0.2 + 0.11 * fine + 0.42 * point.in(Region.EAR))
                                * ramp(13, 7, point.onHead.z * point.in(Region.HEAD)))
                + 0.6 * ragged;
        point.paint(BLACK, ramp(0.09, -0.12, Math.min(large, small)));
    }

    /** The distance to the nearest of some balls, one in each cell of a grid, with radii up to a share of the cell. */
    private static double spots(Vector3fc position, double cell, double largest) {
        double x = position.x() / cell + 100.3;
        double y = position.y() / cell + 100;
        double z = position.z() / cell + 100;
        double nearest = 1;
        for (int corner = 0; corner < 8 && largest > SMALLEST_SPOT; corner++) {
            int i = (int) (x - 0.5) + (corner & 1);
            int j = (int) (y - 0.5) + (corner >> 1 & 1);
            int k = (int) (z - 0.5) + (corner >> 2);
            long bits = RANDOM_BITS[(i * 7919 + j * 613 + k * 47) & (RANDOM_BITS.length - 1)];
            double radius = largest * (0.65 + 0.35 * (bits >> 24 & 255) * (1 / 255.0));
            double squared =
                    Vector3d.lengthSquared(i + jitter(bits) - x, j + jitter(bits >> 8) - y, k + jitter(bits >> 16) - z);
            if (radius > SMALLEST_SPOT && squared < 3 * radius * radius + 0.02) {
                nearest = Math.min(nearest, (Math.sqrt(squared) - radius) * cell);
            }
        }
        return nearest;
    }

    private static double jitter(long bits) {
        return 0.15 + 0.7 / 255 * (bits & 255);
    }
}
