package org.fakefur.core.internal;

import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Vectors that are packed three floats each. */
public final class Triples {
    private Triples() {}

    public static Vector3f get(float[] triples, int index, Vector3f dest) {
        return dest.set(triples[3 * index], triples[3 * index + 1], triples[3 * index + 2]);
    }

    public static void put(Vector3fc value, float[] triples, int index) {
        triples[3 * index] = value.x();
        triples[3 * index + 1] = value.y();
        triples[3 * index + 2] = value.z();
    }

    public static void add(Vector3fc value, float[] triples, int index) {
        triples[3 * index] += value.x();
        triples[3 * index + 1] += value.y();
        triples[3 * index + 2] += value.z();
    }

    /** Normalises in place, and leaves zero as it is. */
    public static Vector3f unit(Vector3f vector) {
        double length = Vector3d.length(vector.x, vector.y, vector.z);
        return length > 0 ? vector.set(vector.x / length, vector.y / length, vector.z / length) : vector;
    }

    /** A copy in which each has been changed. */
    public static float[] changed(float[] triples, Consumer<Vector3f> change) {
        float[] changed = new float[triples.length];
        Vector3f vector = new Vector3f();
        for (int i = 0; i < triples.length / 3; i++) {
            change.accept(get(triples, i, vector));
            put(vector, changed, i);
        }
        return changed;
    }
}
