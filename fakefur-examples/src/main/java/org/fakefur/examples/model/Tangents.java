package org.fakefur.examples.model;

import java.util.Arrays;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Tangents from a mesh's UVs, which shells need in order to follow a tangent map. */
public final class Tangents {
    private Tangents() {}

    /** Four floats for each vertex: the direction of growing u, and the handedness. */
    public static float[] of(Mesh mesh) {
        float[] tangents = new float[4 * mesh.vertexCount()];
        float[] uvs = mesh.uvs();
        for (int i = 0; i < mesh.indices().length; i += 3) {
            int[] corners = Arrays.copyOfRange(mesh.indices(), i, i + 3);
            Vector3f origin = Vectors.get(mesh.positions(), corners[0], new Vector3f());
            Vector3f first =
                    Vectors.get(mesh.positions(), corners[1], new Vector3f()).sub(origin);
            Vector3f second =
                    Vectors.get(mesh.positions(), corners[2], new Vector3f()).sub(origin);
            Vector2f firstUv = new Vector2f(uvs[2 * corners[1]], uvs[2 * corners[1] + 1])
                    .sub(uvs[2 * corners[0]], uvs[2 * corners[0] + 1]);
            Vector2f secondUv = new Vector2f(uvs[2 * corners[2]], uvs[2 * corners[2] + 1])
                    .sub(uvs[2 * corners[0]], uvs[2 * corners[0] + 1]);
            float handedness = Math.signum(firstUv.x * secondUv.y - secondUv.x * firstUv.y);
            Vector3f alongU = first.mul(secondUv.y).fma(-firstUv.y, second).mul(handedness);
            for (int vertex : corners) {
                for (int axis = 0; axis < 3; axis++) {
                    tangents[4 * vertex + axis] += alongU.get(axis);
                }
                tangents[4 * vertex + 3] = handedness;
            }
        }
        return tangents;
    }
}
