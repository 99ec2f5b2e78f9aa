package org.fakefur.gl.engine.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * One of a model's meshes as an engine has it. Normals, UVs, joints and weights are empty where there are none.
 *
 * @param joints four for each vertex, as indices into {@code bones}
 * @param bodyFromNode takes the mesh, once skinned, to the model's own space
 * @param skeleton is equal for patches whose bones of one name move alike
 */
public record Patch(
        String name,
        String material,
        float[] positions,
        float[] normals,
        float[] uvs,
        int[] indices,
        int[] joints,
        float[] weights,
        List<Joint> bones,
        Matrix4fc bodyFromNode,
        Object skeleton) {
    /** With its skinning matrix as it is now. The parent of a root is "". */
    public record Joint(String name, String parent, Matrix4fc skinning, Matrix4fc inverseBind) {}

    int vertexCount() {
        return positions.length / 3;
    }

    /** Its own, or smooth ones that weigh triangles by their angle at the vertex and see through seams. */
    float[] normalsOrMade() {
        if (normals.length > 0) {
            return normals;
        }
        Map<Vector3f, Vector3f> sums = new HashMap<>();
        for (int first = 0; first < indices.length; first += 3) {
            for (int i = 0; i < 3; i++) {
                Vector3f corner = position(indices[first + i]);
                Vector3f one = position(indices[first + (i + 1) % 3]).sub(corner);
                Vector3f other = position(indices[first + (i + 2) % 3]).sub(corner);
                Vector3f face = one.cross(other, new Vector3f());
                if (face.length() > 0) {
                    sums.computeIfAbsent(corner, unused -> new Vector3f()).fma(one.angle(other) / face.length(), face);
                }
            }
        }
        float[] made = new float[positions.length];
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            Vector3f sum = sums.getOrDefault(position(vertex), new Vector3f());
            for (int axis = 0; axis < 3; axis++) {
                made[3 * vertex + axis] = sum.get(axis) / Math.max(sum.length(), 1e-30f);
            }
        }
        return made;
    }

    // Adding zero makes -0 equal to 0.
    private Vector3f position(int vertex) {
        return new Vector3f(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]).add(0, 0, 0);
    }
}
