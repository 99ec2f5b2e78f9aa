package org.fakefur.examples.model;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Indexed triangles, counter-clockwise from outside. A vertex has three floats of position and of normal, two of UV
 * with v upwards, and four joints and weights. UVs, joints and weights are empty where there are none.
 */
public record Mesh(float[] positions, float[] normals, float[] uvs, int[] joints, float[] weights, int[] indices) {
    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    public boolean isSkinned() {
        return joints.length > 0;
    }

    /** This mesh with a transform baked in. */
    public Mesh transformed(Matrix4fc transform) {
        Matrix3f normalMatrix = transform.normal(new Matrix3f());
        float[] movedPositions = new float[positions.length];
        float[] movedNormals = new float[normals.length];
        Vector3f vector = new Vector3f();
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            Vectors.put(Vectors.get(positions, vertex, vector).mulPosition(transform), movedPositions, vertex);
            Vectors.get(normals, vertex, vector).mul(normalMatrix).normalize();
            Vectors.put(vector.isFinite() ? vector : vector.zero(), movedNormals, vertex);
        }
        int[] wound = indices.clone();
        if (transform.determinant3x3() < 0) {
            for (int i = 0; i < wound.length; i += 3) {
                wound[i] = indices[i + 1];
                wound[i + 1] = indices[i];
            }
        }
        return new Mesh(movedPositions, movedNormals, uvs, joints, weights, wound);
    }

    /** With all of every vertex on one bone. Saves hold a hash of these weights. */
    Mesh onBone(int bone) {
        int[] sameJoints = new int[4 * vertexCount()];
        float[] quarters = new float[sameJoints.length];
        Arrays.fill(sameJoints, bone);
        Arrays.fill(quarters, 0.25f);
        return new Mesh(positions, normals, uvs, sameJoints, quarters, indices);
    }

    /** Other triangles over new vertices, each of which copies one of these. */
    public Mesh split(int[] sources, int[] newIndices) {
        int[] ownJoints = IntStream.range(0, isSkinned() ? 4 * sources.length : 0)
                .map(slot -> joints[4 * sources[slot / 4] + slot % 4])
                .toArray();
        return new Mesh(
                copied(positions, sources),
                copied(normals, sources),
                copied(uvs, sources),
                ownJoints,
                copied(weights, sources),
                newIndices);
    }

    private float[] copied(float[] attribute, int[] sources) {
        int width = attribute.length / vertexCount();
        float[] copy = new float[width * sources.length];
        for (int vertex = 0; vertex < sources.length; vertex++) {
            System.arraycopy(attribute, width * sources[vertex], copy, width * vertex, width);
        }
        return copy;
    }

    /** Where the vertices are under the given skinning matrices, as the vertex shader computes it. */
    public float[] posedPositions(Matrix4fc[] bones) {
        if (!isSkinned()) {
            return positions;
        }
        float[] posed = positions.clone();
        Vector3f sum = new Vector3f();
        Vector3f moved = new Vector3f();
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            float total = 0;
            sum.zero();
            for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
                sum.fma(weights[i], Vectors.get(positions, vertex, moved).mulPosition(bones[joints[i]]));
                total += weights[i];
            }
            if (total > 0) {
                Vectors.put(sum.div(total), posed, vertex);
            }
        }
        return posed;
    }
}
