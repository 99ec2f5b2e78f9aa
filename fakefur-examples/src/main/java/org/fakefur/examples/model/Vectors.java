package org.fakefur.examples.model;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Access to vectors packed three floats each. */
public final class Vectors {
    private Vectors() {}

    public static Vector3f get(float[] packed, int index, Vector3f dest) {
        return dest.set(packed[3 * index], packed[3 * index + 1], packed[3 * index + 2]);
    }

    public static void put(Vector3fc vector, float[] packed, int index) {
        packed[3 * index] = vector.x();
        packed[3 * index + 1] = vector.y();
        packed[3 * index + 2] = vector.z();
    }
}
