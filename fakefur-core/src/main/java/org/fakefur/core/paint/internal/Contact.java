package org.fakefur.core.paint.internal;

import org.joml.Matrix3fc;
import org.joml.Vector3fc;

/**
 * A place on the skin, in the space of the mesh at rest.
 *
 * @param restFromWorld turns directions and scales lengths there, as the body was posed
 * @param worldPosition where it was
 */
public record Contact(
        PaintSurface surface,
        int bone,
        Vector3fc position,
        Vector3fc normal,
        Matrix3fc restFromWorld,
        Vector3fc worldPosition) {
    /** Rest units in one of the world's. */
    public float scale() {
        return (float) Math.cbrt(Math.abs(restFromWorld.determinant()));
    }
}
