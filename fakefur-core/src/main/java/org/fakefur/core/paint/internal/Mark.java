package org.fakefur.core.paint.internal;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Lays out the floats that place a {@link Job}'s mark. It can be used again and again, and allocates nothing. */
public final class Mark {
    private final float[] data = new float[Job.MARK_FLOATS];
    private final Vector3f along = new Vector3f();

    /** All is in rest units. {@code heading} is about unit, or zero for any. The result is overwritten by the next call. */
    public float[] place(
            Vector3fc center, Vector3fc normal, Vector3fc heading, float halfLength, float halfWidth, boolean square) {
        along.set(heading).fma(-heading.dot(normal), normal);
        if (!(along.length() > 1e-4f)) {
            boolean level = Math.abs(normal.y()) >= 0.9f;
            along.set(level ? 1 : 0, level ? 0 : 1, 0);
            along.fma(-along.dot(normal), normal);
        }
        // Deep enough to follow the body's curve along the longer side.
        float depth = Math.max(halfLength, halfWidth);
        put(0, center, 1, square ? Vector3f.length(halfLength, halfWidth, depth) : depth);
        put(4, along.normalize(), halfLength, 0);
        put(8, along.cross(normal), halfWidth, 0);
        put(12, normal, 1, 1 / depth);
        return data;
    }

    private void put(int at, Vector3fc vector, float divisor, float last) {
        data[at] = vector.x() / divisor;
        data[at + 1] = vector.y() / divisor;
        data[at + 2] = vector.z() / divisor;
        data[at + 3] = last;
    }
}
