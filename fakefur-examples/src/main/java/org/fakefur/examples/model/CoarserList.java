package org.fakefur.examples.model;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.fakefur.examples.context.Natives;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/**
 * Fewer triangles for the distance, over a mesh's own vertices.
 *
 * @param error how far they stray from its surface, in its units
 */
public record CoarserList(int[] indices, float error) {
    /** As shares of the mesh's size. */
    private static final float[] ERRORS = {0.002f, 0.005f, 0.012f, 0.025f};

    /** From fine to coarse, by meshoptimizer. */
    public static List<CoarserList> of(Mesh mesh) {
        Natives.MESH_OPTIMIZER.load();
        FloatBuffer positions =
                BufferUtils.createFloatBuffer(mesh.positions().length).put(0, mesh.positions());
        IntBuffer indices = BufferUtils.createIntBuffer(mesh.indices().length).put(0, mesh.indices());
        IntBuffer kept = BufferUtils.createIntBuffer(mesh.indices().length);
        FloatBuffer error = BufferUtils.createFloatBuffer(1);
        float size = MeshOptimizer.meshopt_simplifyScale(positions, mesh.vertexCount(), 3 * Float.BYTES);
        List<CoarserList> lists = new ArrayList<>();
        int count = mesh.indices().length;
        for (float share : ERRORS) {
            int left = (int) MeshOptimizer.meshopt_simplify(
                    kept, indices, positions, mesh.vertexCount(), 3 * Float.BYTES, 0, share, 0, error);
            if (left > 0 && left < 0.8 * count) {
                count = left;
                int[] own = new int[count];
                kept.get(0, own);
                lists.add(new CoarserList(own, error.get(0) * size));
            }
        }
        return lists;
    }
}
