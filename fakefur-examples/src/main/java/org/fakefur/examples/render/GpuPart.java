package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Surface;
import org.fakefur.gl.FurMap;
import org.lwjgl.opengl.GL33C;

/** A part's vertex array, at the material's default attribute locations, and its textures. */
public final class GpuPart {
    static final int COMB_LOCATION = 6;

    private final Part part;
    private final Map<FurMap, Integer> textures;
    private final int vertexArray = glGenVertexArrays();
    private final List<Integer> buffers = new ArrayList<>();

    GpuPart(Part part, Map<FurMap, Integer> textures) {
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
        attribute(4, 4, joints);
        attribute(5, 4, mesh.weights());
        attribute(COMB_LOCATION, 3, part.combs());
        bindNewBuffer(GL_ELEMENT_ARRAY_BUFFER);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh.indices(), GL_STATIC_DRAW);
        glBindVertexArray(0);
    }

    Surface surface() {
        return part.surface();
    }

    Map<FurMap, Integer> textures() {
        return textures;
    }

    boolean isGroomed() {
        return part.combs().length > 0;
    }

    boolean isSkinned() {
        return part.mesh().isSkinned();
    }

    void draw() {
        if (!surface().twoSided()) {
            glEnable(GL_CULL_FACE);
        }
        glBindVertexArray(vertexArray);
        glDrawElements(GL_TRIANGLES, part.mesh().indices().length, GL_UNSIGNED_INT, 0);
        glDisable(GL_CULL_FACE);
    }

    void delete() {
        glDeleteVertexArrays(vertexArray);
        buffers.forEach(GL33C::glDeleteBuffers);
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
