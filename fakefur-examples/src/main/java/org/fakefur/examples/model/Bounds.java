package org.fakefur.examples.model;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An axis-aligned box. */
public record Bounds(Vector3fc min, Vector3fc max) {
    /** The box around points packed three floats each. */
    public static Bounds of(float[] points) {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (int i = 0; i < points.length / 3; i++) {
            min.min(Vectors.get(points, i, point));
            max.max(point);
        }
        return new Bounds(min, max);
    }

    public Vector3f size() {
        return max.sub(min, new Vector3f());
    }

    public Vector3f center() {
        return min.lerp(max, 0.5f, new Vector3f());
    }

    public float longestSide() {
        Vector3f size = size();
        return size.get(size.maxComponent());
    }
}
