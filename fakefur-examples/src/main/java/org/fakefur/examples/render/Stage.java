package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.examples.model.Bounds;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What surrounds a subject: the ground, the key light's shadow map, and a sky to mirror. */
public final class Stage implements AutoCloseable {
    private final Bounds bounds;
    private final float radius;
    private final Vector3f shift = new Vector3f();
    private final DepthMap keyDepth = new DepthMap(1024);
    private final DepthMap depthFromBelow = new DepthMap(256);
    private final SkyBox skyBox = new SkyBox();

    private final GlProgram ground = new GlProgram("render/ground.vert", "render/ground.frag", "");
    private final int noArrays = glGenVertexArrays();

    public Stage(Bounds bounds) {
        this.bounds = bounds;
        // With room for a clip to swing the legs and tail.
        radius = 0.62f * bounds.size().length();
    }

    public int shadowMap() {
        return keyDepth.texture();
    }

    int environmentMap() {
        return skyBox.texture();
    }

    Camera keyCamera(Lighting lighting) {
        Vector3f up = Math.abs(lighting.toKey().y()) > 0.99f ? new Vector3f(0, 0, 1) : new Vector3f(0, 1, 0);
        Matrix4f view = new Matrix4f()
                .lookAlong(lighting.toKey().negate(new Vector3f()), up)
                .translate(bounds.center().add(shift).negate());
        return new Camera(view, new Matrix4f().ortho(-radius, radius, -radius, radius, -radius, radius));
    }

    /** A {@code FINAL_COLOR} hook with the stage's tone mapping. */
    public static String toneMapHook() {
        return GlProgram.resource("render/tone-map.glsl") + GlProgram.resource("render/tone-map-hook.glsl");
    }

    /** Moves the stage from its first place, and binds its empty shadow map. Returns the camera to draw into that with. */
    public Camera beginShadows(Lighting lighting, Vector3fc moved) {
        shift.set(moved);
        skyBox.show(lighting.skyColor(), lighting.groundColor());
        keyDepth.begin();
        return keyCamera(lighting);
    }

    /** Draws the maps for a shot. It leaves another framebuffer bound. */
    void prepare(Painter painter, Shot shot) {
        painter.drawShadow(shot.withCamera(beginShadows(shot.lighting(), new Vector3f())));
        depthFromBelow.begin();
        painter.drawShadow(shot.withCamera(cameraBelow()));
    }

    void drawGround(Shot shot, Vector3fc backdrop) {
        Lighting lighting = shot.lighting();
        float key = lighting.keyColor().y() * Math.max(lighting.toKey().y(), 0);
        ground.use();
        ground.set("viewProjection", shot.camera().viewProjection());
        ground.set("keyFromWorld", keyCamera(lighting).viewProjection());
        ground.set("belowFromWorld", cameraBelow().viewProjection());
        ground.set("backdrop", backdrop);
        glUniform1f(
                ground.uniform("keyShare"),
                key / (key + lighting.skyColor().y() + lighting.fillColor().y() / 2 + 1e-6f));
        glUniform1f(ground.uniform("reach"), 2.6f * radius);
        glUniform1i(ground.uniform("depthFromBelow"), 1);
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, depthFromBelow.texture());
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, keyDepth.texture());
        glBindVertexArray(noArrays);
        // It never hides the subject: not a paw that dips through it, nor a belly seen from below.
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glEnable(GL_DEPTH_CLAMP);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glDisable(GL_DEPTH_CLAMP);
        glDisable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
    }

    private Camera cameraBelow() {
        Matrix4f view = new Matrix4f().lookAlong(0, 1, 0, 0, 0, 1);
        return new Camera(
                view,
                new Matrix4f()
                        .ortho(
                                -radius,
                                radius,
                                -radius,
                                radius,
                                -0.02f * radius,
                                bounds.max().y()));
    }

    @Override
    public void close() {
        keyDepth.close();
        depthFromBelow.close();
        skyBox.close();

        ground.close();
        glDeleteVertexArrays(noArrays);
    }
}
