package org.fakefur.examples.animals;

import static org.fakefur.examples.animals.Ramps.ramp;

import org.fakefur.core.FurPresets;

/** The yellow dog: a sturdy retriever, 56 cm at the withers, with a broad head and an otter's tail. */
final class Retriever {
    private static final Build BUILD = new Build(
            new double[][] {
                {-23.5, 52.4, 37.5, 0, 8},
                {-16, 54.8, 36, 0, 9},
                {-8, 54.6, 32.5, 0, 10.6},
                {0, 54.6, 28.8, 0, 11.9},
                {8, 55.2, 27.2, 0, 12},
                {17, 56.2, 27.6, 0, 10.6},
                {25, 53, 32, 0, 8.8},
            },
            new double[][] {{19, 44.5, 11, 8.2}, {25.5, 52, 9.6, 7.4}, {30, 57.5, 8, 6.6}, {33.5, 61.5, 6.6, 6}},
            new double[][] {
                {-26, 48.8, 3, 3},
                {-34, 47.6, 2.8, 2.6},
                {-42, 46.6, 2.5, 2.1},
                {-50, 46.6, 1.9, 1.6},
                {-57.5, 48.6, 0.9, 0.8}
            },
            new Build.Leg(
                    new double[][] {
                        {47, 24.5, 13.5, 5.6, 3},
                        {41, 29, 13, 7.8, 4},
                        {34, 26.2, 12.3, 8.4, 3.8},
                        {29, 22.8, 12.2, 8.3, 3.2},
                        {23, 21.6, 14, 7.9, 2.75},
                        {15, 20.8, 15.2, 7.4, 2.3},
                        {9.5, 20.8, 15.2, 7.2, 2.4},
                        {6.5, 20.9, 16.1, 7.2, 2.2},
                        {3.2, 21.8, 16.8, 7.3, 2.3},
                    },
                    new double[][] {{24.5, 42}, {16.3, 29}, {18.2, 9.5}},
                    3.3),
            new Build.Leg(
                    new double[][] {
                        {45, -15, -28.6, 4.5, 3.8},
                        {41, -12.4, -31, 7, 4.8},
                        {34, -12.6, -30.2, 8.1, 4.4},
                        {29, -14.4, -28.8, 8.6, 3.6},
                        {24, -18.6, -29.3, 8.7, 2.9},
                        {19.5, -23.2, -31.3, 8.6, 2.3},
                        {15, -27.2, -34.2, 8.5, 2.2},
                        {11, -28.8, -33.9, 8.5, 2},
                        {3.2, -28.3, -33.3, 8.7, 2.15},
                    },
                    new double[][] {{-22.5, 45}, {-18.3, 29}, {-30.7, 14.5}},
                    3),
            1.08);

    private Retriever() {}

    static Breed breed() {
        Head head = new DogHead(1.13, 0.85, 1.13, 1.1, 0.95, 1.05, 0.15).at(Head.frame(36.5, 63.8, 9, 1.2));
        return new Breed(BUILD, head, Retriever::paint, FurPresets.DOG);
    }

    private static void paint(SkinPoint point) {
        double mottle = 0.16 * point.noise(7) + 0.08 * point.noise(2);
        point.paint(0xDCB070, 1);
        point.paint(0xC8914B, 0.75 * ramp(0.2, 1, point.normal.y + mottle) * (1 - point.in(Region.HEAD) / 2) + mottle);
        point.paint(
                0xEFDBB2, 0.85 * ramp(-0.05, -0.85, point.normal.y + mottle) + 0.55 * ramp(26, 4, point.position.y));
        point.paint(0xEFDBB2, 0.6 * ramp(0.4, 0.95, point.normal.z) * ramp(60, 50, point.position.y));
        point.paint(
                0xEAD3A6,
                0.75 * point.headPatch(1.5, -2.4, 11, 4, 3.2, 5.5, 0.4)
                        + 0.4 * point.headPatch(2.6, 3.5, 5.4, 1.4, 1, 1.5, 0.6));
        point.paint(0xBC8140, 0.85 * point.in(Region.EAR) * ramp(4.5, 0.5, point.onHead.y));
    }
}
