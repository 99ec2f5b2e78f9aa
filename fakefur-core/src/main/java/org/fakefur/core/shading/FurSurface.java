package org.fakefur.core.shading;

import org.fakefur.core.internal.Checks;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/**
 * One point of a furry body as the eye sees it: the twin of the GLSL struct {@code FakeFurSurface}. Directions share any
 * one space and need not be unit. Colours are linear, from 0 to 1. Mutable, and not thread-safe.
 */
public final class FurSurface {
    final Vector3d normal = new Vector3d(0, 0, 1);
    final Vector3d comb = new Vector3d(1, 0, 0);
    final Vector3d toEye = new Vector3d(0, 0, 1);
    final Vector3d color = new Vector3d(1);
    final Vector3d skinColor = new Vector3d(1);
    double mask = 1;

    /** White, fully furry skin that faces +z, is combed along +x and is seen from above. */
    public FurSurface() {}

    /** Sets the skin's normal. */
    public FurSurface setNormal(Vector3fc direction) {
        Directions.unit("normal", direction, normal);
        return this;
    }

    /** Sets the way that the hair is combed. Only its part along the skin counts; with none, the hair stands upright. */
    public FurSurface setComb(Vector3fc direction) {
        Checks.finite("comb", direction.x(), direction.y(), direction.z());
        comb.set(direction);
        return this;
    }

    /** Sets the direction from the point towards the eye. */
    public FurSurface setToEye(Vector3fc direction) {
        Directions.unit("direction to the eye", direction, toEye);
        return this;
    }

    /** Sets the coat's colour. */
    public FurSurface setColor(float red, float green, float blue) {
        Checks.color("colour", red, green, blue);
        color.set(red, green, blue);
        return this;
    }

    /** Sets the colour of the skin between the hairs. */
    public FurSurface setSkinColor(float red, float green, float blue) {
        Checks.color("skin colour", red, green, blue);
        skinColor.set(red, green, blue);
        return this;
    }

    /** Sets the share of the coat's hairs that grow here, from 0 (bare) to 1. */
    public FurSurface setMask(float share) {
        Checks.inRange("fur mask", share, 0, 1);
        mask = share;
        return this;
    }
}
