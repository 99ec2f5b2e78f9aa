package org.fakefur.core.paint.internal;

import java.util.stream.IntStream;
import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;

/** All of a character's meshes as one, at rest, with unit normals, weights that sum to 1 and the paint UVs. */
public record SkinMesh(
        float[] positions, float[] normals, float[] uvs, int[] joints, float[] weights, int[] indices, int boneCount) {
    int triangleCount() {
        return indices.length / 3;
    }

    Vector3f corner(int triangle, int corner, Vector3f dest) {
        return Triples.get(positions, indices[3 * triangle + corner], dest);
    }

    float area(int triangle) {
        Vector3f origin = corner(triangle, 0, new Vector3f());
        return corner(triangle, 1, new Vector3f())
                        .sub(origin)
                        .cross(corner(triangle, 2, new Vector3f()).sub(origin))
                        .length()
                / 2;
    }

    /** Signed, and twice the true one. */
    float uvArea(int triangle) {
        return (uv(triangle, 1, 0) - uv(triangle, 0, 0)) * (uv(triangle, 2, 1) - uv(triangle, 0, 1))
                - (uv(triangle, 2, 0) - uv(triangle, 0, 0)) * (uv(triangle, 1, 1) - uv(triangle, 0, 1));
    }

    float uv(int triangle, int corner, int axis) {
        return uvs[2 * indices[3 * triangle + corner] + axis];
    }

    double totalArea() {
        return IntStream.range(0, triangleCount()).mapToDouble(this::area).sum();
    }

    /** The corner of the box around the triangles that is furthest in the direction of the sign. */
    Vector3f extreme(int sign) {
        Vector3f extreme = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (int index : indices) {
            extreme.max(Triples.get(positions, index, point).mul((float) sign));
        }
        return extreme.mul((float) sign);
    }

    float diagonal() {
        return extreme(1).distance(extreme(-1));
    }
}
