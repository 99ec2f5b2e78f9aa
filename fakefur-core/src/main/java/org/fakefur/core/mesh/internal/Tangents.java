package org.fakefur.core.mesh.internal;

import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;

/** Tangents from a mesh's UVs, which shells need in order to follow a tangent map. */
public final class Tangents {
    private Tangents() {}

    /** Four floats for each vertex: the direction of growing u, and the handedness. */
    public static float[] of(float[] positions, float[] uvs, int[] indices) {
        float[] tangents = new float[positions.length / 3 * 4];
        Vector3f origin = new Vector3f();
        Vector3f first = new Vector3f();
        Vector3f second = new Vector3f();
        for (int at = 0; at < indices.length && uvs.length > 0; at += 3) {
            Triples.get(positions, indices[at], origin);
            Triples.get(positions, indices[at + 1], first).sub(origin);
            Triples.get(positions, indices[at + 2], second).sub(origin);
            float firstV = uvs[2 * indices[at + 1] + 1] - uvs[2 * indices[at] + 1];
            float secondV = uvs[2 * indices[at + 2] + 1] - uvs[2 * indices[at] + 1];
            float handedness = Math.signum((uvs[2 * indices[at + 1]] - uvs[2 * indices[at]]) * secondV
                    - (uvs[2 * indices[at + 2]] - uvs[2 * indices[at]]) * firstV);
            Vector3f alongU = first.mul(secondV).fma(-firstV, second).mul(handedness);
            for (int corner = at; corner < at + 3; corner++) {
                for (int axis = 0; axis < 3; axis++) {
                    tangents[4 * indices[corner] + axis] += alongU.get(axis);
                }
                tangents[4 * indices[corner] + 3] = handedness;
            }
        }
        return tangents;
    }
}
