package org.fakefur.gl.internal;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.internal.Checks;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Which light one material's shadow map belongs to, and how it was drawn. */
public final class ShadowUniforms {
    private int mapWidth;
    private final Matrix4f clipFromWorld = new Matrix4f();
    private final Matrix4d mapFromOffset = new Matrix4d();
    private final Matrix4d scratch = new Matrix4d();
    private final float[] matrix = new float[16];
    private int light = -1;

    public ShadowUniforms(int mapWidth) {
        this.mapWidth = mapWidth;
    }

    public void setMapWidth(int texels) {
        mapWidth = texels;
    }

    public void set(int lightIndex, Matrix4fc viewProjection) {
        Checks.inRange("the shadow's light", lightIndex, -1, PackedLights.MAX_LIGHTS - 1);
        Checks.finite("the light's matrix", viewProjection);
        light = lightIndex;
        clipFromWorld.set(viewProjection);
    }

    /** {@code coatHeight} is in scene units. */
    public void upload(Locations program, Vector3dc eye, float coatHeight) {
        mapFromOffset
                .translation(0.5, 0.5, 0.5)
                .scale(0.5)
                .mul(scratch.set(clipFromWorld))
                .translate(eye)
                .get(matrix);
        float clipPerUnit = Vector3f.length(clipFromWorld.m00(), clipFromWorld.m10(), clipFromWorld.m20());
        glUniformMatrix4fv(program.location(Uniform.SHADOW_FROM_OFFSET), false, matrix);
        glUniform1i(program.location(Uniform.SHADOW_LIGHT), light);
        glUniform2f(program.location(Uniform.SHADOW_LIFT), coatHeight, 2 / (Math.max(clipPerUnit, 1e-12f) * mapWidth));
    }
}
