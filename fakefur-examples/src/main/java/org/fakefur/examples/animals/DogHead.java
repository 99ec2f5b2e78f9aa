package org.fakefur.examples.animals;

import org.fakefur.examples.sculpt.Blend;
import org.fakefur.examples.sculpt.Ellipsoid;
import org.fakefur.examples.sculpt.Loft;
import org.fakefur.examples.sculpt.Shape;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * A dog's head with hanging ears. At scale 1 it is a dalmatian's, 23 cm long, and each ratio is 1 for that breed.
 *
 * @param breadth of the skull
 * @param muzzleLength from the eyes to the nose
 * @param muzzleDepth the muzzle's girth at its end
 * @param stop how steeply the forehead rises from the muzzle
 */
record DogHead(
        double breadth,
        double muzzleLength,
        double muzzleDepth,
        double stop,
        double earLength,
        double earWidth,
        double earTip) {
    private static final double EYE_LINE = 6;

    Head at(Matrix4fc frame) {
        double b = breadth;
        double d = muzzleDepth;
        double drop = 0.9 * (1 - stop);
        double tip = muzzle(14);
        Shape skull = new Loft(
                new double[][] {
                    {-2, 4.7, -4.6, 0, 5.0 * b},
                    {1, 5.0, -4.6, 0, 5.3 * b},
                    {4, 4.4, -3.9, 0, 4.5 * b},
                    {6.2, 3.0 + 0.4 * drop, -3.2, 0, 3.3 * b},
                    {muzzle(8.2), 1.8 + drop, -2.9, 0, 2.6 * Math.sqrt(b * d)},
                    {muzzle(11), 1.35 + 0.6 * drop, 1.35 - 4.0 * d, 0, 2.3 * d},
                    {tip, 1.05, 1.05 - 3.5 * d, 0, 2.0 * d},
                },
                4.2,
                1.9,
                -0.08,
                0);
        Blend upper = new Blend()
                .add(skull, 0.1)
                .add(new Ellipsoid(3.4 * b, -0.5, 1.8, 1.9, 2.3, 3.3), 2.2) // cheek
                .add(new Ellipsoid(2.1 * b, 2.75, 4.2, 1.5, 1.25, 1.6), 1.5) // brow
                .add(
                        new Ellipsoid(1.35 * d, 1 - 2.9 * d, muzzle(11.3), 1.25 * d, 1.75 * d, 3.7 * muzzleLength),
                        1.7); // lip
        Shape jaw = new Loft(
                new double[][] {
                    {1, -1.5, -5.5, 0, 3.6 * b},
                    {6, -2, -4.9, 0, 2.7 * Math.sqrt(b * d)},
                    {muzzle(10), 1 - 3 * d, 0.6 - 5.2 * d, 0, 2.05 * d},
                    {tip - 1.3, 1 - 3.0 * d, 0.6 - 5.0 * d, 0, 1.8 * d},
                },
                3,
                2,
                0.1,
                0);

        double n = Math.sqrt(d);
        Shape nose = new Blend()
                .add(new Ellipsoid(0, 0.35, tip + 1.3, 1.65 * n, 1.05 * n, 1.25), 0.1)
                .add(new Ellipsoid(0, -0.35, tip + 1.45, 0.95 * n, 0.95 * n, 0.9), 0.8);
        Head.Eye eye = Head.Eye.inSkull(upper, new Vector3f().set(1.75 * b, 1.95, 3.5), 28, 4, 1.13, 0.82);
        Shape whole = new Blend()
                .add(upper, 0.1)
                .add(jaw, 0.6)
                .add(nose, 0.35)
                .carve(new Ellipsoid(0.8 * n, 0.15, tip + 2.35, 0.5, 0.42, 0.6), 0.55)
                .add(eye.lids(), 0.7)
                .carve(eye.socket(), 0.35);
        return new Head(frame, whole, upper, jaw, nose, eye, ear(), new Vector3f().set(4.8 * b, 3.2, -0.6), 5.6);
    }

    private double muzzle(double z) {
        return EYE_LINE + (z - EYE_LINE) * muzzleLength;
    }

    private Shape ear() {
        double w = earWidth;
        double l = earLength;
        Shape flap = Loft.hanging(
                new double[][] {
                    {3.4, 1.7, -1.9, -2.1, 1.1},
                    {2.2, 2.7 * w, -2.7 * w, -0.1, 0.85},
                    {0.5, 3.7 * w, -3.4 * w, 1.3, 0.42},
                    {0.8 - 2.0 * l, 4.1 * w, -(3.1 + 0.6 * earTip) * w, 1.85, 0.3},
                    {0.8 - 3.8 * l, 4.0 * w, -(2.1 + 1.4 * earTip) * w, 1.95, 0.28},
                },
                0.7,
                4.3 * l,
                0.05 / w);
        return flap.placed(
                new Matrix4f().translation((float) (5.0 * breadth), 0, -1.3f).rotateY((float) Math.toRadians(-17)));
    }
}
