package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** The usual way to paint a skinned mesh, as a baseline: for each hit, draw the posed mesh in its UV layout and add a mask. */
public final class Flattener implements AutoCloseable {
    private final GpuModel model;
    private final BoneTexture bones;
    private final GlProgram skinned =
            new GlProgram("render/phong.vert", "render/flatten.frag", "#define FLATTEN\n#define BONES\n");
    private final GlProgram still = new GlProgram("render/phong.vert", "render/flatten.frag", "#define FLATTEN\n");

    public Flattener(GpuModel model) {
        this.model = model;
        bones = new BoneTexture(model.boneCount());
    }

    /** Into the current framebuffer. The mask is blended straight in, which spares the baseline a second pass. */
    public void add(Matrix4fc[] pose, List<Vector3fc> centers, float radius) {
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        for (GpuPart part : model.parts()) {
            GlProgram program = part.isSkinned() ? skinned : still;
            program.use();
            if (part.isSkinned()) {
                bones.upload(pose, program);
            }
            for (Vector3fc center : centers) {
                glUniform4f(program.uniform("hit"), center.x(), center.y(), center.z(), radius);
                part.drawBothFaces(1);
            }
        }
        glDisable(GL_BLEND);
    }

    @Override
    public void close() {
        skinned.close();
        still.close();
        bones.close();
    }
}
