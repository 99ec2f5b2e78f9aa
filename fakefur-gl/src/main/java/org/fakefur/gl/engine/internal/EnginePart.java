package org.fakefur.gl.engine.internal;

import java.util.List;
import org.joml.Matrix4fc;

/**
 * One of a model's meshes as an engine has it. Normals, tangents, UVs, colours, joints and weights are empty where there are none.
 *
 * @param isSeeThrough leaves it to the engine to draw
 * @param tangents four for each vertex, with the handedness last
 * @param joints four for each vertex, as indices into {@code bones}
 * @param morphs each target's offsets
 * @param bodyFromNode takes the mesh, once skinned, to the model's own space
 * @param skeleton is equal for parts whose bones of one name move alike
 */
public record EnginePart(
        String name,
        String material,
        boolean isSeeThrough,
        float[] positions,
        float[] normals,
        float[] tangents,
        float[] uvs,
        float[] colors,
        int[] indices,
        int[] joints,
        float[] weights,
        List<Joint> bones,
        List<float[]> morphs,
        Matrix4fc bodyFromNode,
        Object skeleton) {
    /** With its skinning matrix as it is now. The parent of a root is "". */
    public record Joint(String name, String parent, Matrix4fc skinning, Matrix4fc inverseBind) {}

    int vertexCount() {
        return positions.length / 3;
    }
}
