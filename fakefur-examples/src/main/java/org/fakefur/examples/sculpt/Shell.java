package org.fakefur.examples.sculpt;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.fakefur.examples.context.Natives;
import org.fakefur.examples.model.Vectors;
import org.joml.Vector3f;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** A closed surface: three floats a vertex, three indices a triangle. */
public record Shell(float[] positions, int[] indices) {
    public int vertexCount() {
        return positions.length / 3;
    }

    /**
     * About that many well-shaped triangles. {@code weighted} holds the positions as they should count: what is enlarged
     * there keeps more detail.
     */
    public Shell simplified(float[] weighted, int triangles) {
        Natives.MESH_OPTIMIZER.load();
        IntBuffer indexBuffer = MemoryUtil.memAllocInt(indices.length).put(0, indices);
        FloatBuffer positionBuffer = MemoryUtil.memAllocFloat(weighted.length).put(0, weighted);
        try {
            int[] kept = new int
                    [(int) MeshOptimizer.meshopt_simplify(
                            indexBuffer,
                            indexBuffer,
                            positionBuffer,
                            vertexCount(),
                            3L * Float.BYTES,
                            Math.min(3L * triangles, indices.length),
                            1,
                            MeshOptimizer.meshopt_SimplifyRegularize,
                            null)];
            indexBuffer.get(0, kept);
            return withoutUnusedVertices(kept);
        } finally {
            MemoryUtil.memFree(indexBuffer);
            MemoryUtil.memFree(positionBuffer);
        }
    }

    /** Each vertex's normal from the triangles around it, three floats each, weighted by area and not unit. */
    public float[] normals() {
        float[] normals = new float[positions.length];
        for (int i = 0; i < indices.length; i += 3) {
            Vector3f origin = Vectors.get(positions, indices[i], new Vector3f());
            Vector3f normal = Vectors.get(positions, indices[i + 1], new Vector3f())
                    .sub(origin)
                    .cross(Vectors.get(positions, indices[i + 2], new Vector3f())
                            .sub(origin));
            for (int corner = i; corner < i + 3; corner++) {
                Vectors.put(Vectors.get(normals, indices[corner], origin).add(normal), normals, indices[corner]);
            }
        }
        return normals;
    }

    /** Evens out values, any number for each vertex, by pulling them towards their neighbours' mean. */
    public void spread(float[] values, int rounds) {
        int size = values.length / vertexCount();
        int[] degree = new int[vertexCount()];
        Arrays.stream(indices).forEach(vertex -> degree[vertex]++);
        for (int round = 0; round < rounds; round++) {
            float[] before = values.clone();
            for (int corner = 0; corner < indices.length; corner++) {
                pull(
                        values,
                        before,
                        size * indices[corner],
                        size * indices[corner % 3 == 2 ? corner - 2 : corner + 1],
                        size,
                        0.7f / degree[indices[corner]]);
            }
        }
    }

    private static void pull(float[] values, float[] before, int to, int from, int size, float rate) {
        for (int i = 0; i < size; i++) {
            values[to + i] += rate * (before[from + i] - before[to + i]);
        }
    }

    private Shell withoutUnusedVertices(int[] kept) {
        int[] used = Arrays.stream(kept).distinct().toArray();
        int[] renumbered = new int[vertexCount()];
        float[] keptPositions = new float[3 * used.length];
        for (int i = 0; i < used.length; i++) {
            renumbered[used[i]] = i;
            System.arraycopy(positions, 3 * used[i], keptPositions, 3 * i, 3);
        }
        return new Shell(
                keptPositions,
                Arrays.stream(kept).map(vertex -> renumbered[vertex]).toArray());
    }
}
