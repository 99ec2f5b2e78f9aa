package org.fakefur.examples.animals;

import org.fakefur.examples.sculpt.Blend;
import org.fakefur.examples.sculpt.Ellipsoid;
import org.fakefur.examples.sculpt.Loft;
import org.fakefur.examples.sculpt.Shape;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** A big cat's head with round, upright ears and a ruff. At scale 1 it is 22 cm long. */
final class CatHead {
    private CatHead() {}

    static Head at(Matrix4fc frame) {
        Shape skull = new Loft(
                new double[][] {
                    {-2.5, 6.0, -5.5, 0, 6.3},
                    {1, 6.4, -5.5, 0, 6.7},
                    {4.5, 5.5, -4.5, 0, 5.7},
                    {7, 3.9, -3.8, 0, 3.9},
                    {9.3, 2.6, -3.4, 0, 3.2},
                    {11.6, 1.5, -2.8, 0, 2.8},
                },
                4.5,
                1.7,
                -0.12,
                0);
        Blend upper = new Blend()
                .add(skull, 0.1)
                .add(new Ellipsoid(4.6, -0.6, 2.2, 2.8, 3.0, 4.0), 2.5) // cheek
                .add(new Ellipsoid(5.2, -2.6, -1, 3.6, 5, 4.2), 3) // ruff
                .add(new Ellipsoid(2.5, 3.4, 4.6, 2, 1.3, 1.9), 1.8) // brow
                .add(new Ellipsoid(1.9, -2.2, 10.3, 2.3, 2.2, 2.9), 1.9); // whisker pad
        Shape jaw = new Loft(
                new double[][] {
                    {1, -2, -7.2, 0, 4.6},
                    {6, -2, -6.6, 0, 3.4},
                    {10.2, -2, -6.5, 0, 2.9},
                },
                3,
                2,
                0.1,
                0);
        Shape nose = new Blend()
                .add(new Ellipsoid(0, 0.2, 12.7, 1.85, 0.62, 0.95), 0.1)
                .add(new Ellipsoid(0, -0.55, 13.0, 0.65, 0.8, 0.65), 0.9);
        Head.Eye eye = Head.Eye.inSkull(upper, new Vector3f(2.4f, 2.75f, 4), 20, 17, 1.1, 0.68);
        Shape whole = new Blend()
                .add(upper, 0.1)
                .add(jaw, 0.5)
                .add(nose, 0.4)
                .carve(new Ellipsoid(1.05, -0.3, 13.45, 0.55, 0.28, 0.5), 0.3)
                .add(eye.lids(), 0.8)
                .carve(eye.socket(), 0.35);

        Shape cup = new Blend()
                .add(new Ellipsoid(0, 0.7, -0.2, 2.0, 2.7, 1.2), 0.1)
                .add(new Ellipsoid(0, -1, -0.4, 2.7, 2, 1.7), 1.2)
                .carve(new Ellipsoid(0, 0.7, 1.05, 1.55, 2.3, 1.4), 0.8);
        Vector3f root = new Vector3f(5.3f, 4.7f, -1.6f);
        return new Head(
                frame,
                whole,
                upper,
                jaw,
                nose,
                eye,
                cup.placed(new Matrix4f().translation(root).rotateZ(-0.5f).rotateY(0.62f)),
                root,
                4.6);
    }
}
