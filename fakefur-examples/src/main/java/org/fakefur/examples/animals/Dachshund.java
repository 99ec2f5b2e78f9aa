package org.fakefur.examples.animals;

import static org.fakefur.examples.animals.Ramps.ramp;

import org.fakefur.core.FurPresets;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** A long, low hound, 24 cm at the withers, with a deep keel and long, round ears. */
final class Dachshund {
    private static final int TAN = 0xAE632A;

    private static final Build BUILD = new Build(
            new double[][] {
                {-19.2, 22.1, 13.2, 0, 4.4},
                {-14, 23.8, 12.4, 0, 4.9},
                {-8, 23.7, 10.4, 0, 5.6},
                {-1, 23.4, 7.4, 0, 6.7},
                {6, 23.6, 5.9, 0, 7.1},
                {13, 24.3, 6, 0, 6.5},
                {19.5, 22, 8.6, 0, 5.1},
            },
            new double[][] {{15, 17.5, 6.2, 4.7}, {19, 23, 5.2, 4.1}, {22, 28, 4.1, 3.5}, {24.2, 31.8, 3.7, 3.3}},
            new double[][] {
                {-20.5, 20.3, 1.55, 1.55},
                {-26, 20.1, 1.25, 1.2},
                {-31.5, 21, 1, 0.95},
                {-36.5, 23, 0.75, 0.7},
                {-40.5, 26.6, 0.38, 0.38}
            },
            new Build.Leg(
                    new double[][] {
                        {19.5, 17, 10.5, 3.7, 1.9},
                        {15.5, 19.6, 9.8, 5, 2.5},
                        {12, 18, 9.3, 5.5, 2.4},
                        {9.3, 16, 9.5, 5.4, 2.05},
                        {6.8, 15.4, 10.9, 4.9, 1.75},
                        {4.3, 15.1, 11.4, 4.5, 1.6},
                        {2.1, 15.8, 12.1, 4.7, 1.6},
                    },
                    new double[][] {{16.5, 16}, {11.8, 10}, {13.3, 4.5}},
                    2.2),
            new Build.Leg(
                    new double[][] {
                        {18.9, -14, -22.2, 2.7, 2.3},
                        {16.2, -12.4, -23.6, 4, 2.8},
                        {12.8, -12.8, -22.8, 4.6, 2.5},
                        {10.2, -15, -22.4, 4.8, 1.9},
                        {8, -18.2, -23.4, 4.8, 1.6},
                        {6, -20.6, -24.9, 4.7, 1.45},
                        {4.2, -21.3, -24.5, 4.7, 1.35},
                        {2, -20.9, -24.1, 4.8, 1.45},
                    },
                    new double[][] {{-19, 18.5}, {-15.8, 12}, {-22.8, 6}},
                    1.85),
            0.62);

    private Dachshund() {}

    static Breed red() {
        return breed(Dachshund::paintRed);
    }

    static Breed blackAndTan() {
        return breed(Dachshund::paintBlackAndTan);
    }

    private static Breed breed(CoatPattern pattern) {
        Head head = new DogHead(0.97, 1.0, 0.88, 0.5, 1.35, 1.08, 1).at(Head.frame(26, 33.2, 11, 0.84));
        return new Breed(BUILD, head, pattern, FurPresets.DACHSHUND);
    }

    private static void paintRed(SkinPoint point) {
        double mottle = 0.14 * point.noise(4.5) + 0.07 * point.noise(1.2);
        point.paint(0xA4551F, 1);
        point.paint(
                0x743414,
                0.8
                                * ramp(0.25, 1, point.normal.y + mottle)
                                * ramp(10, 18, point.position.y)
                                * (1 - 0.5 * point.in(Region.HEAD))
                        + mottle);
        point.paint(0xC47C3C, 0.7 * ramp(0, -0.9, point.normal.y + mottle) + 0.5 * ramp(9, 2, point.position.y));
        point.paint(
                0xC07636,
                0.5 * point.headPatch(2.4, 3.5, 5.2, 1.3, 1, 1.4, 0.6)
                        + 0.4 * point.headPatch(3, -2, 6, 3, 2.5, 5, 0.6));
        point.paint(0x6B2F13, 0.85 * point.in(Region.EAR) * ramp(4, -3, point.onHead.y));
        point.paint(0x4A2412, 0.6 * point.in(Region.HEAD) * ramp(11, 16, point.onHead.z));
    }

    private static void paintBlackAndTan(SkinPoint point) {
        double ragged = 0.25 * point.noise(1) + 0.12 * point.noise(0.35);
        Vector3fc at = point.position;
        point.paint(0x1C1919, 1);
        double socks = ramp(5.2, 3.6, at.y() + 2.6 * point.outwards() - 1.5 + ragged) * point.inLegs();
        double bib = ramp(
                2.9, 2, Vector3d.length(Math.abs(at.x()) - 2.9, 1.25 * (at.y() - 16.5), 0.5 * (at.z() - 23)) + ragged);
        double underTail = ramp(-0.3, -0.8, point.normal.y) * point.in(Region.TAIL) * ramp(-33, -27, at.z());
        double muzzle = point.headPatch(2, -3.3 + ragged, 9.5, 3.6, 3.2, 8.5, 0.14)
                + point.headPatch(0, -6 + ragged, 1.5, 3.2, 3.5, 4.5, 0.2);
        double brows = point.headPatch(2.1, 3.7 + 0.4 * ragged, 5.3, 0.85, 0.75, 1, 0.3);
        point.paint(TAN, socks + bib + underTail + (muzzle + brows) * (1 - point.in(Region.EAR)));
    }
}
