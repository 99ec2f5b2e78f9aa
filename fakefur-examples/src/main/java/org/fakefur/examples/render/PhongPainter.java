package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fakefur.gl.FurMap;
import org.joml.FrustumIntersection;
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

    /** Culled, and instanced by the same coarser lists as fur. */
    @Override
    public void draw(List<Shot> herd) {
        Camera camera = herd.get(0).camera();
        FrustumIntersection view = new FrustumIntersection(camera.viewProjection());
        int[] viewport = new int[4];
        glGetIntegerv(GL_VIEWPORT, viewport);
        float pixelAtUnitDepth = 2 / camera.projection().m11() / viewport[3];
        Vector3fc eye = camera.eye();
        Vector3fc middle = model.bounds().center();
        float radius = model.bounds().size().length() / 2;
        Vector3f center = new Vector3f();
        for (GpuPart part : model.parts()) {
            if (!part.surface().isClear()) {
                Map<Integer, List<Shot>> byLevel = new TreeMap<>();
                for (Shot shot : herd) {
                    if (view.testSphere(shot.place().transformPosition(middle, center), radius)) {
                        byLevel.computeIfAbsent(
                                        part.levelFor(pixelAtUnitDepth
                                                * (center.distance(eye) - radius / 2)
                                                * part.unitsPerWorldUnit(shot)),
                                        unused -> new ArrayList<>())
                                .add(shot);
                    }
                }
                GlProgram program = use(part, "#define INSTANCED\n", herd.get(0).withPlace(new Matrix4f()));
                byLevel.forEach((level, shots) -> {
                    bones.upload(shots, program);
                    part.draw(level, shots.size());
                });
            }
        }
        herd.forEach(this::drawClearParts);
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
        for (GpuPart part : model.parts()) {
            if (part.surface().isClear() == clear) {
                GlProgram program = use(part, "", shot);
                if (part.isSkinned()) {
                    bones.upload(shot.bones(), program);
                }
                part.draw(0, 1);
            }
        }
    }

    private GlProgram use(GpuPart part, String moreSwitches, Shot shot) {
        // The shader has no model matrix, so the camera and the lights come to the model.
        Matrix4f toModel = shot.place().invert(new Matrix4f());
        GlProgram program = programs.computeIfAbsent(
                switches(part) + moreSwitches,
                switches -> new GlProgram("render/phong.vert", "render/phong.frag", prelude + switches));
        program.use();
        program.set("viewProjection", shot.camera().viewProjection().mul(shot.place()));
        program.set("eye", shot.camera().eye().mulPosition(toModel));
        program.set("toLight[0]", shot.lighting().toKey().mulDirection(toModel, new Vector3f()));
        program.set("toLight[1]", shot.lighting().toFill().mulDirection(toModel, new Vector3f()));
        program.set("lightColor[0]", shot.lighting().keyColor());
        program.set("lightColor[1]", shot.lighting().fillColor());
        program.set("ambient", shot.lighting().skyColor().lerp(shot.lighting().groundColor(), 0.5f, new Vector3f()));
        Vector3fc color = part.surface().color();
        glUniform4f(
                program.uniform("color"),
                color.x(),
                color.y(),
                color.z(),
                part.surface().isClear()
                        ? part.surface().opacity()
                        : part.surface().alphaCutoff());
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, part.textures().getOrDefault(FurMap.COLOR, 0));
        part.morph(shot.morphsOf(model.model));
        return program;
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
