package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.HashMap;
import java.util.Map;
import org.fakefur.gl.FurMap;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws a model in plain Blinn-Phong: what fur is timed against, so it does no more than each part needs. */
final class PhongPainter implements Painter {

    private final GpuModel model;
    private final String prelude;
    private final Map<String, GlProgram> programs = new HashMap<>();
    private final BoneTexture bones;

    /** {@code prelude} switches on what only pictures need; it is empty when timed. */
    PhongPainter(GpuModel model, String prelude) {
        this.prelude = prelude;
        this.model = model;
        bones = new BoneTexture(model.boneCount());
    }

    @Override
    public void drawShadow(Shot shot) {
        draw(shot);
    }

    @Override
    public float draw(Shot shot) {
        // The shader has no model matrix, so the camera and the lights come to the model.
        Matrix4f toModel = shot.place().invert(new Matrix4f());

        for (GpuPart part : model.parts()) {
            GlProgram program = programs.computeIfAbsent(
                    switches(part),
                    switches -> new GlProgram("render/phong.vert", "render/phong.frag", prelude + switches));
            program.use();
            program.set("viewProjection", shot.camera().viewProjection().mul(shot.place()));
            program.set("eye", shot.camera().eye().mulPosition(toModel));
            program.set("toLight[0]", shot.lighting().toKey().mulDirection(toModel, new Vector3f()));
            program.set("toLight[1]", shot.lighting().toFill().mulDirection(toModel, new Vector3f()));
            program.set("lightColor[0]", shot.lighting().keyColor());
            program.set("lightColor[1]", shot.lighting().fillColor());
            program.set(
                    "ambient", shot.lighting().skyColor().lerp(shot.lighting().groundColor(), 0.5f, new Vector3f()));
            Vector3fc color = part.surface().color();
            glUniform4f(
                    program.uniform("color"),
                    color.x(),
                    color.y(),
                    color.z(),
                    part.surface().alphaCutoff());
            if (part.isSkinned()) {
                bones.upload(shot.bones(), program);
            }
            glActiveTexture(GL_TEXTURE0);
            glBindTexture(GL_TEXTURE_2D, part.textures().getOrDefault(FurMap.COLOR, 0));
            part.draw(1);
        }
        return 0;
    }

    private String switches(GpuPart part) {
        return (part.isSkinned() ? "#define BONES\n" : "")
                + (part.textures().containsKey(FurMap.COLOR) ? "#define TEXTURED\n" : "")
                + (part.surface().alphaCutoff() > 0 ? "#define CUTOUT\n" : "")
                + (part.surface().twoSided() ? "#define TWO_SIDED\n" : "");
    }

    @Override
    public void close() {
        programs.values().forEach(GlProgram::close);
        bones.close();
    }
}
