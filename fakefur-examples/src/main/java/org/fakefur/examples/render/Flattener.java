package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fakefur.core.body.FurMesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.lwjgl.system.MemoryUtil;

/** The usual ways to paint a skinned mesh, as baselines: each hit draws the posed mesh in its UV layout. */
public final class Flattener implements AutoCloseable {
    private final List<GpuPart> parts = new ArrayList<>();
    private final BoneTexture bones;
    private final GlProgram skinned =
            new GlProgram("render/phong.vert", "render/flatten.frag", "#define FLATTEN\n#define BONES\n");
    private final GlProgram still = new GlProgram("render/phong.vert", "render/flatten.frag", "#define FLATTEN\n");
    private final GlProgram add = new GlProgram("render/square.vert", "render/add-mask.frag", "");
    private final int mask = glGenTextures();
    private final int maskFramebuffer = glGenFramebuffers();

    /** {@code prepared} is the model's, and has its paint atlas. */
    public Flattener(Model model, FurMesh prepared, int size) {
        for (int i = 0; i < model.parts().size(); i++) {
            FurMesh.Part split = prepared.parts().get(i);
            Part part = model.parts().get(i);
            parts.add(new GpuPart(
                    new Part(part.mesh().split(split.sourceVertices(), split.indices()), part.surface()),
                    Map.of(),
                    split.paintUvs()));
        }
        bones = new BoneTexture(model.skeleton().bones().size());
        glBindTexture(GL_TEXTURE_2D, mask);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, size, size, 0, GL_RED, GL_UNSIGNED_BYTE, MemoryUtil.NULL);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, maskFramebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, mask, 0);
    }

    /** For each hit, draws a mask and then adds it to the current framebuffer. */
    public void addMasks(Matrix4fc[] pose, List<Vector3fc> centers, float radius) {
        int map = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        prepare(pose);
        glBindTexture(GL_TEXTURE_2D, mask);
        for (Vector3fc center : centers) {
            glBindFramebuffer(GL_FRAMEBUFFER, maskFramebuffer);
            glClear(GL_COLOR_BUFFER_BIT);
            flatten(center, radius);
            glBindFramebuffer(GL_FRAMEBUFFER, map);
            add.use();
            glEnable(GL_BLEND);
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            glDisable(GL_BLEND);
        }
    }

    /** Blends each hit straight into the current framebuffer, which spares the mask but can never fill a gutter. */
    public void blend(Matrix4fc[] pose, List<Vector3fc> centers, float radius) {
        prepare(pose);
        glEnable(GL_BLEND);
        centers.forEach(center -> flatten(center, radius));
        glDisable(GL_BLEND);
    }

    private void prepare(Matrix4fc[] pose) {
        glDisable(GL_DEPTH_TEST);
        glBlendFunc(GL_ONE, GL_ONE);
        skinned.use();
        bones.upload(pose, skinned);
    }

    private void flatten(Vector3fc center, float radius) {
        for (GpuPart part : parts) {
            GlProgram program = part.isSkinned() ? skinned : still;
            program.use();
            glUniform4f(program.uniform("hit"), center.x(), center.y(), center.z(), radius);
            part.drawBothFaces(0, 1);
        }
    }

    @Override
    public void close() {
        List.of(skinned, still, add).forEach(GlProgram::close);
        bones.close();
        parts.forEach(GpuPart::delete);
        glDeleteFramebuffers(maskFramebuffer);
        glDeleteTextures(mask);
    }
}
