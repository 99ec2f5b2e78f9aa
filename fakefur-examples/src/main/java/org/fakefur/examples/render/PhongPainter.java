package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.HashMap;
import java.util.Map;
import org.fakefur.gl.FurMap;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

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

    /** With the tone mapping of the stage, if there is one. */
    static PhongPainter of(GpuModel model, @Nullable Stage stage) {
        return new PhongPainter(
                model, stage == null ? "" : "#define TONE_MAP\n" + GlProgram.resource("render/tone-map.glsl"));
    }

    @Override
    public void drawShadow(Shot shot) {
        draw(shot, false);
    }

    @Override
    public float draw(Shot shot) {
        draw(shot, false);
        drawClearParts(shot);
        return 0;
    }

    /** Blends corneas and the like over what is drawn already. */
    void drawClearParts(Shot shot) {
        if (model.hasClearParts) {
            glEnable(GL_BLEND);
            glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            glDepthMask(false);
            draw(shot, true);
            glDepthMask(true);
            glDisable(GL_BLEND);
        }
    }

    private void draw(Shot shot, boolean clear) {
        // The shader has no model matrix, so the camera and the lights come to the model.
        Matrix4f toModel = shot.place().invert(new Matrix4f());

        for (GpuPart part : model.parts()) {
            if (part.surface().isClear() != clear) {
                continue;
            }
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
                    clear ? part.surface().opacity() : part.surface().alphaCutoff());
            if (part.isSkinned()) {
                bones.upload(shot.bones(), program);
            }
            glActiveTexture(GL_TEXTURE0);
            glBindTexture(GL_TEXTURE_2D, part.textures().getOrDefault(FurMap.COLOR, 0));
            part.morph(shot.morphsOf(model.model));
            part.draw(1);
        }
    }

    private String switches(GpuPart part) {
        return (part.isSkinned() ? "#define BONES\n" : "")
                + (part.textures().containsKey(FurMap.COLOR) ? "#define TEXTURED\n" : "")
                + (part.hasColors() ? "#define COLORED\n" : "")
                + (part.surface().isClear()
                        ? "#define CLEAR\n"
                        : part.surface().alphaCutoff() > 0 ? "#define CUTOUT\n" : "")
                + (part.surface().twoSided() ? "#define TWO_SIDED\n" : "");
    }

    @Override
    public void close() {
        programs.values().forEach(GlProgram::close);
        bones.close();
    }
}
