package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.fakefur.examples.context.Natives;
import org.fakefur.examples.model.CoarserList;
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

    /** Its own triangles and then, once they are needed, its coarser lists. */
    private final List<CoarserList> levels = new ArrayList<>();

    private final List<Integer> indexBuffers = new ArrayList<>();
    private boolean isSimplified;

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
        addLevel(new CoarserList(mesh.indices(), 0));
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

    /** The coarsest that strays less than a pixel of that many of its own units. */
    int levelFor(float pixel) {
        if (!isSimplified) {
            glBindVertexArray(vertexArray);
            CoarserList.of(part.mesh()).forEach(this::addLevel);
            isSimplified = true;
        }
        int level = levels.size() - 1;
        while (level > 0 && levels.get(level).error() >= pixel) {
            level--;
        }
        return level;
    }

    /** Bones can carry a change of units. */
    float unitsPerWorldUnit(Shot shot) {
        return isSkinned()
                ? (float) (1 / Math.cbrt(Math.abs(shot.bones()[part.mesh().joints()[0]].determinant3x3())))
                : 1;
    }

    void draw(int level, int instances) {
        if (!surface().twoSided()) {
            glEnable(GL_CULL_FACE);
        }
        drawBothFaces(level, instances);
        glDisable(GL_CULL_FACE);
    }

    void drawBothFaces(int level, int instances) {
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffers.get(level));
        glDrawElementsInstanced(GL_TRIANGLES, levels.get(level).indices().length, GL_UNSIGNED_INT, 0, instances);
    }

    void delete() {
        glDeleteVertexArrays(vertexArray);
        buffers.forEach(GL33C::glDeleteBuffers);
    }

    // In an order that reuses vertices, as the library has its own.
    private void addLevel(CoarserList list) {
        Natives.MESH_OPTIMIZER.load();
        levels.add(list);
        bindNewBuffer(GL_ELEMENT_ARRAY_BUFFER);
        indexBuffers.add(buffers.get(buffers.size() - 1));
        IntBuffer indices = MemoryUtil.memAllocInt(list.indices().length).put(0, list.indices());
        MeshOptimizer.meshopt_optimizeVertexCache(indices, indices, part.mesh().vertexCount());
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
