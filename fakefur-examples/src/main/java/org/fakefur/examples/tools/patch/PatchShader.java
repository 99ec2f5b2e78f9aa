package org.fakefur.examples.tools.patch;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import org.fakefur.core.FurPresets;
import org.fakefur.core.shading.PhysicalShading;
import org.fakefur.examples.render.GlProgram;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.gl.ColorEncoding;
import org.fakefur.gl.FurAttribute;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurHook;
import org.fakefur.gl.FurLights;
import org.fakefur.gl.FurMaterial;
import org.fakefur.gl.FurShading;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Shades patch cases with the material's own fragment shader, one pixel each. */
public final class PatchShader {
    private static final int BATCH = 1024;

    /** The chance of seeing hair, and the radiance, where white matte skin facing the light is 1. */
    public record Result(float coverage, float radiance) {}

    private PatchShader() {}

    /** Needs a current context. */
    public static List<Result> shade(List<PatchCase> cases, FurShading shading) {
        List<Result> results = new ArrayList<>();
        int noArrays = glGenVertexArrays();
        try (RenderTarget target = new RenderTarget(BATCH, 1, GL_RGBA32F, 0);
                FurMaterial fur = FurMaterial.builder(FurPresets.DACHSHUND)
                        .attribute(FurAttribute.POSITION, 2)
                        .output(ColorEncoding.LINEAR)
                        .shading(shading)
                        .detail(FurDetail.FAR)
                        .hook(FurHook.FINAL_COLOR, GlProgram.resource("patch/coverage.glsl"))
                        .build()) {
            glBindVertexArray(noArrays);
            glVertexAttrib3f(2, 0, 0, 0);
            glVertexAttrib3f(1, 0, 0, 1);
            for (int first = 0; first < cases.size(); first += BATCH) {
                int count = Math.min(BATCH, cases.size() - first);
                target.begin(Float.NaN, Float.NaN, Float.NaN, Float.NaN);
                for (int i = 0; i < count; i++) {
                    glViewport(i, 0, 1, 1);
                    bind(fur, cases.get(first + i), shading);
                    glDrawArrays(GL_POINTS, 0, 1);
                }
                float[] pixels = target.readPixels();
                for (int i = 0; i < count; i++) {
                    results.add(new Result(pixels[4 * i + 3], pixels[4 * i]));
                }
            }
        } finally {
            glDeleteVertexArrays(noArrays);
        }
        return results;
    }

    private static void bind(FurMaterial fur, PatchCase patch, FurShading shading) {
        Matrix4f view = new Matrix4f()
                .rotateY((float) Math.toRadians(-patch.eyePolar()))
                .rotateZ((float) Math.toRadians(-patch.eyeAzimuth()));
        // The table gives the fibres' albedo, so paint the colour that the shader will turn back into it.
        float color = (float)
                (shading == FurShading.PHYSICAL
                        ? PhysicalShading.colorOfAlbedo(patch.coat(), patch.albedo())
                        : patch.albedo());
        fur.setCoat(patch.coat())
                .setColor(color, color, color)
                .setComb(1, 0, 0)
                .setCamera(view, new Matrix4f().ortho(-1, 1, -1, 1, -1, 1))
                .setLights(new FurLights().addDirectional(patch.toLight().negate(), new Vector3f(1)))
                .bind(0);
    }
}
