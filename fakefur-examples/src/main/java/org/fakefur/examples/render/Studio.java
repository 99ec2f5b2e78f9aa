package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.HashMap;
import java.util.Map;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.Srgb;
import org.fakefur.examples.model.Model;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Takes pictures of one model, in the current context. */
public final class Studio implements AutoCloseable {
    public static final int SAMPLES = 4;

    private static final Vector3fc BACKDROP = Srgb.toLinear(0x6F7882, new Vector3f());

    private final GpuModel model;
    private final Stage stage;

    private final Map<Look, Painter> painters = new HashMap<>();

    public Studio(Model subject) {
        model = new GpuModel(subject);
        stage = new Stage(model.bounds());
    }

    public Image photograph(Look look, Shot shot, int width, int height, boolean transparent) {
        try (RenderTarget target = new RenderTarget(width, height, GL_RGBA16F, SAMPLES)) {
            draw(target, look, shot, transparent);
            return target.readImage();
        }
    }

    /** Fills a target with the picture, in linear light. A transparent one has no backdrop and no ground. Returns the number of shells. */
    public float draw(RenderTarget target, Look look, Shot shot, boolean transparent) {
        return draw(target, look, look, shot, transparent);
    }

    /** With the shadows of the bare skin, which are far quicker to draw. */
    public void drawDraft(RenderTarget target, Look look, Shot shot) {
        draw(target, look, Look.staged(Shading.PHONG, null), shot, false);
    }

    private float draw(RenderTarget target, Look look, Look ofShadows, Shot shot, boolean transparent) {
        if (look.staged()) {
            stage.prepare(painter(ofShadows), shot);
        }
        float alpha = transparent ? 0 : 1;
        target.begin(alpha * BACKDROP.x(), alpha * BACKDROP.y(), alpha * BACKDROP.z(), alpha);
        if (look.staged() && !transparent) {
            stage.drawGround(shot, BACKDROP);
        }
        return painter(look).draw(shot);
    }

    private Painter painter(Look look) {
        return painters.computeIfAbsent(look, unused -> look.painter(model, look.staged() ? stage : null));
    }

    @Override
    public void close() {
        painters.values().forEach(Painter::close);

        stage.close();
        model.close();
    }
}
