package org.fakefur.core.paint.internal;

import org.joml.Matrix3fc;
import org.joml.Vector3fc;

/**
 * A place on the skin, in the space of the mesh at rest.
 *
 * @param sample the sample point that it lies by
 * @param restFromWorld turns directions there, as the body was posed
 * @param scale rest units in one of the world's, for the size of a mark
 * @param worldPosition where it was
 */
public record Contact(
        PaintSurface surface,
        int bone,
        int sample,
        Vector3fc position,
        Vector3fc normal,
        Matrix3fc restFromWorld,
        float scale,
        Vector3fc worldPosition) {}
