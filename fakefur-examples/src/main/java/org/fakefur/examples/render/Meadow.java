package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import org.fakefur.examples.model.Model;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Takes pictures of many copies of one model on open ground. Their shadows are their own shapes, pressed flat. */
public final class Meadow implements AutoCloseable {
    private static final Vector3fc SHADE = new Vector3f(0.075f, 0.115f, 0.065f);

    private final GpuModel model;

    private final Painter painter;
    private final Painter silhouette;
    private final GlProgram backdrop = new GlProgram("render/meadow.vert", "render/meadow.frag", "");
    private final int noArrays = glGenVertexArrays();

    public Meadow(Model subject, Look look) {
        model = new GpuModel(subject);
        painter = look.painter(model, null);
        silhouette = new PhongPainter(model, "#define SILHOUETTE\n");
    }

    /** The shots share a camera and lighting. */
    public void draw(RenderTarget target, List<Shot> shots) {
        Camera camera = shots.get(0).camera();
        Vector3fc toKey = shots.get(0).lighting().toKey();
        target.begin(0, 0, 0, 1);
        glDisable(GL_DEPTH_TEST);
        backdrop.use();
        backdrop.set("worldFromClip", camera.viewProjection().invert());
        backdrop.set("eye", camera.eye());
        glBindVertexArray(noArrays);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        Matrix4f flatten = new Matrix4f()
                .m10(-toKey.x() / toKey.y())
                .m11(1e-3f)
                .m12(-toKey.z() / toKey.y())
                .determineProperties();
        Lighting shade = new Lighting(toKey, SHADE, toKey, SHADE, SHADE, SHADE);
        silhouette.draw(shots.stream()
                .map(shot -> shot.withLighting(shade).withPlace(flatten.mul(shot.place(), new Matrix4f())))
                .toList());
        glEnable(GL_DEPTH_TEST);
        painter.draw(shots);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(noArrays);
        backdrop.close();
        silhouette.close();
        painter.close();

        model.close();
    }
}
