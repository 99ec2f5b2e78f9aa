package org.fakefur.examples.animals;

import static org.fakefur.examples.animals.Ramps.mix;
import static org.fakefur.examples.animals.Ramps.ramp;

import org.joml.Vector2d;
import org.joml.Vector3fc;

/** A tiger's orange, white and black. The body's stripes are a warped wave; the face's are drawn stroke by stroke. */
final class TigerStripes implements CoatPattern {
    private static final int WHITE = 0xEDE6D8;
    private static final int BLACK = 0x17120F;

    /** Each is a half-width, then points as degrees round from the nose and degrees up, seen from the skull's centre. */
    private static final double[][] FACE_STROKES = {
        {1.7, 33, 21, 44, 19, 55, 12, 60, 1, 57, -10},
        {2.4, 58, 33, 71, 20, 76, 2, 72, -17, 60, -31, 46, -36},
        {2.3, 88, 26, 94, 5, 91, -16, 80, -36},
        {1.2, 27, 7, 36, 5, 44, -1, 46, -11},
        {1.3, 17, 28, 18, 34, 24, 39},
        {1.4, 27, 30, 31, 35, 39, 35},
        {1.5, 33, 44, 44, 41, 52, 34},
        {1.2, 7, 38, 10, 44, 19, 48},
        {1.4, -8, 49, 5, 51, 17, 55, 35, 54},
        {1.6, -14, 60, 0, 60, 25, 64, 55, 59},
        {1.7, -30, 72, 0, 71, 45, 73, 80, 64},
        {1.8, 170, 82, 125, 78, 108, 62},
        {0.9, 0, 40, 0, 55, 0, 70},
        {0.45, 8, -7, 15, -7.5, 23, -9},
        {0.45, 7, -11, 15, -12, 24, -14},
    };

    @Override
    public Features features() {
        return new Features(0xB0695C, 0xD3A338, 0.24);
    }

    @Override
    public void paint(SkinPoint point) {
        Vector3fc at = point.position;
        double ragged = point.noise(1.1);
        double head = ramp(0.3, 0.7, point.in(Region.HEAD));
        point.paint(0xCB8235, 1);
        point.paint(0xB5601D, 0.8 * ramp(0.1, 1, point.normal.y) + 0.15 * point.noise(12));
        point.paint(0xE2B06A, 0.7 * ramp(66, 30, at.y()) * (1 - point.in(Region.TAIL)));
        double belly = ramp(-0.35, -0.75, point.normal.y + 0.06 * ragged);
        double bib = ramp(0.3, 0.75, point.normal.z - 0.5 * point.normal.y)
                * ramp(78, 70, at.y())
                * ramp(11, 6, Math.abs(at.x()))
                * ramp(40, 48, at.z());
        double insideLegs =
                point.inLegs() * (ramp(0.25, -0.95, point.outwards() + 0.1 * ragged) + 0.6 * ramp(9, 2, at.y()));
        point.paint(
                WHITE, (belly + bib + insideLegs + 0.7 * point.in(Region.TAIL) * ramp(-85, -120, at.z())) * (1 - head));
        if (point.in(Region.EAR) > 0.5) {
            paintEar(point);
            return;
        }
        if (head > 0) {
            paintFace(point, head, ragged);
        }
        point.paint(BLACK, bodyStripes(point, ragged) * (1 - head));
    }

    private static double bodyStripes(SkinPoint point, double ragged) {
        Vector3fc at = point.position;
        // Upright on the trunk, fanning out round the shoulder and haunch until they lie level on the legs.
        double fan = Math.max(0, Math.abs(at.z() + 6) - 22);
        double onTrunk = at.z()
                + Math.signum(at.z() + 6) * (at.z() < 0 ? 0.016 : 0.004) * fan * (88 - at.y())
                // On the chest, which faces along z, they turn into necklaces.
                + 0.9 * ramp(14, 2, Math.abs(at.x())) * ramp(30, 45, at.z()) * Math.min(at.y() - 78, 0);
        double wobble = 3.4 * point.noise(21) + 1.1 * point.noise(7) + 0.3 * ragged;
        double onLegs = point.inLegs() * ramp(66, 40, at.y() + wobble);
        double taper = Ramps.noise(at.x() / 30, at.y() / 24, onTrunk / 6.5);
        double trunk = stripe((onTrunk + wobble) / 8, (0.15 + 0.2 * taper) * ramp(0.5, 0.1, onLegs));
        double legs = stripe(
                (at.y() + 0.15 * at.z() + 0.7 * wobble) / 7,
                (0.1 + 0.18 * Ramps.noise(at.x() / 14, at.y() / 5, at.z() / 14))
                                * ramp(7, 20, at.y())
                                * ramp(0.45, 0.8, onLegs)
                        - 0.08 * point.in(Region.FRONT_LEG) * point.outwards());
        double alongTail = 0.8 * (at.z() + 60) + 0.6 * (Math.max(at.y(), 38) - 81);
        double tail = Math.max(stripe((alongTail + 0.4 * wobble) / 9, 0.2), ramp(-125, -126.5, at.z() + 0.5 * ragged));

        return mix(mix(trunk, legs, ramp(0.45, 0.5, onLegs)), tail, ramp(0.5, 0.8, point.in(Region.TAIL)));
    }

    /** Bands one unit of {@code phase} apart. A half-width below zero leaves none. */
    private static double stripe(double phase, double halfWidth) {
        return ramp(0.025, -0.035, Math.abs(phase - Math.floor(phase) - 0.5) - halfWidth + 0.025);
    }

    private static void paintFace(SkinPoint point, double share, double ragged) {
        Vector3fc at = point.onHead;
        double muzzle = point.headPatch(1.6, -3.4, 10.5, 3.6, 3.1, 5, 0.2) + ramp(-3, -4.6, at.y());
        double ruff = point.headPatch(7, -3.4, 1, 3.8, 4.3, 4.6, 0.25);
        double eyes = point.headPatch(3.3, 4.3, 6.2, 1.7, 1.15, 2.2, 0.45)
                + point.headPatch(3.7, 1.7, 6.4, 1.5, 0.75, 2, 0.35);
        point.paint(WHITE, share * (muzzle + ruff + eyes));

        double round = Math.toDegrees(Math.atan2(at.x(), at.z()));
        double up = Math.toDegrees(Math.atan2(at.y(), Math.hypot(at.x(), at.z())));
        double squeeze = Math.cos(Math.toRadians(up));
        double nearest = Double.POSITIVE_INFINITY;
        for (double[] stroke : FACE_STROKES) {
            nearest = Math.min(nearest, distanceToStroke(stroke, round, up, squeeze));
        }
        point.paint(BLACK, share * ramp(0.35, -0.45, nearest + 0.45 * ragged));
    }

    private static double distanceToStroke(double[] stroke, double round, double up, double squeeze) {
        int segments = stroke.length / 2 - 1;
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < segments; i++) {
            double x = (round - stroke[2 * i + 1]) * squeeze;
            double y = up - stroke[2 * i + 2];
            double runX = (stroke[2 * i + 3] - stroke[2 * i + 1]) * squeeze;
            double runY = stroke[2 * i + 4] - stroke[2 * i + 2];
            double t = Math.max(0, Math.min(1, (x * runX + y * runY) / (runX * runX + runY * runY)));
            double along = (i + t) / segments;
            nearest = Math.min(
                    nearest,
                    Vector2d.length(x - t * runX, y - t * runY) - stroke[0] * (0.15 + 3.6 * along * (1 - along)));
        }
        return nearest;
    }

    /** Pale inside, and black behind with a white spot. */
    private static void paintEar(SkinPoint point) {
        double facing = 0.85 * point.normal.z + 0.5 * point.outwards();
        point.paint(0xE6D3B4, ramp(0, 0.6, facing) * ramp(3.8, 5.2, point.onHead.y));
        point.paint(0x5A4032, 0.8 * point.headPatch(5.6, 6, -1.7, 1.1, 1.3, 1.3, 0.6) * ramp(0, 0.5, facing));
        point.paint(BLACK, ramp(0.15, -0.2, facing) * ramp(4.8, 6, point.onHead.y + 0.4 * (point.onHead.x - 5)));
        point.paint(WHITE, point.headPatch(5.5, 7, -2.8, 1.1, 0.9, 1.1, 0.25) * ramp(0, -0.4, facing));
    }
}
