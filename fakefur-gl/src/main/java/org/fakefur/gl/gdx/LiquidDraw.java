package org.fakefur.gl.gdx;

import static org.lwjgl.opengl.GL33C.*;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.Environment;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.gl.ColorEncoding;
import org.fakefur.gl.LiquidRenderer;
import org.fakefur.gl.engine.internal.Wardrobe;
import org.fakefur.gl.internal.Uniform;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Draws liquid with an environment's lights and fog. */
final class LiquidDraw {
    private final EnvironmentLights lights = new EnvironmentLights();
    private final Matrix4f view = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();

    void draw(Liquid liquid, Camera camera, @Nullable Environment environment, Wardrobe wardrobe) {
        LiquidRenderer renderer = wardrobe.liquidRenderer("gdx/liquid.glsl", ColorEncoding.SRGB);
        lights.read(environment);
        int hosts = glGetInteger(GL_CURRENT_PROGRAM);
        glUseProgram(renderer.program());
        lights.uploadFog(
                environment, camera, glGetUniformLocation(renderer.program(), Uniform.HOST_SETTINGS.glslName()));
        glUseProgram(hosts);
        renderer.setCamera(view.set(camera.view.val), projection.set(camera.projection.val))
                .setLights(lights.lights)
                .draw(liquid);
    }
}
