package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.fakefur.examples.context.Natives;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Surface;
import org.fakefur.gl.FurMap;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** A part's vertex array and textures, for the baselines' shaders. */
final class GpuPart {
    private static final int COLOR_LOCATION = 3;
    private static final int PAINT_UV_LOCATION = 8;

    private final Part part;
    private final Map<FurMap, Integer> textures;
    private final int vertexArray = glGenVertexArrays();
    private final List<Integer> buffers = new ArrayList<>();
    private float[] morphWeights = {};

    GpuPart(Part part, Map<FurMap, Integer> textures, float[] paintUvs) {
        this.part = part;
        this.textures = textures;
        Mesh mesh = part.mesh();
        float[] joints = new float[mesh.joints().length];
        for (int i = 0; i < joints.length; i++) {
            joints[i] = (float) mesh.joints()[i];
        }
        glBindVertexArray(vertexArray);
        attribute(0, 3, mesh.positions());
        attribute(1, 3, mesh.normals());
        attribute(2, 2, mesh.uvs());
        attribute(COLOR_LOCATION, 3, part.colors());
        attribute(4, 4, joints);
        attribute(5, 4, mesh.weights());
        attribute(PAINT_UV_LOCATION, 2, paintUvs);
        bindNewBuffer(GL_ELEMENT_ARRAY_BUFFER);
        uploadInCacheOrder(mesh);
        glBindVertexArray(0);
    }

    Surface surface() {
        return part.surface();
    }

    Map<FurMap, Integer> textures() {
        return textures;
    }

    boolean isSkinned() {
        return part.mesh().isSkinned();
    }

    boolean hasColors() {
        return part.colors().length > 0;
    }

    /** Moves the vertices, and leaves their normals. */
    void morph(float[] weights) {
        if (!part.morphs().isEmpty() && !Arrays.equals(weights, morphWeights)) {
            morphWeights = weights.clone();
            glBindBuffer(GL_ARRAY_BUFFER, buffers.get(0));
            glBufferSubData(GL_ARRAY_BUFFER, 0, part.morphed(weights).positions());
        }
    }

    void draw(int instances) {
        if (!surface().twoSided()) {
            glEnable(GL_CULL_FACE);
        }
        drawBothFaces(instances);
        glDisable(GL_CULL_FACE);
    }

    void drawBothFaces(int instances) {
        glBindVertexArray(vertexArray);
        glDrawElementsInstanced(GL_TRIANGLES, part.mesh().indices().length, GL_UNSIGNED_INT, 0, instances);
    }

    void delete() {
        glDeleteVertexArrays(vertexArray);
        buffers.forEach(GL33C::glDeleteBuffers);
    }

    // Shells run the vertex shader many times over, so an order that reuses its results matters most to them.
    private static void uploadInCacheOrder(Mesh mesh) {
        Natives.MESH_OPTIMIZER.load();
        IntBuffer indices = MemoryUtil.memAllocInt(mesh.indices().length).put(0, mesh.indices());
        MeshOptimizer.meshopt_optimizeVertexCache(indices, indices, mesh.vertexCount());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        MemoryUtil.memFree(indices);
    }

    private void attribute(int location, int size, float[] values) {
        if (values.length > 0) {
            bindNewBuffer(GL_ARRAY_BUFFER);
            glBufferData(GL_ARRAY_BUFFER, values, GL_STATIC_DRAW);
            glVertexAttribPointer(location, size, GL_FLOAT, false, 0, 0);
            glEnableVertexAttribArray(location);
        }
    }

    private void bindNewBuffer(int target) {
        int buffer = glGenBuffers();
        buffers.add(buffer);
        glBindBuffer(target, buffer);
    }
}
