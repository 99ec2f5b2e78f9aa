package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.joml.Vector3dc;

/** One material's copy of the lights. */
final class LightUniforms {
    private final FurLights lights = FurLights.daylight();
    private final float[] packed = new float[FurLights.MAX_LIGHTS * FurLights.FLOATS_PER_LIGHT];
    private final int directionalLimit;

    /** {@code directionalLimit} is -1 for any mix of lights. */
    LightUniforms(int directionalLimit) {
        this.directionalLimit = directionalLimit;
    }

    void set(FurLights source) {
        if (directionalLimit >= 0 && (source.count() > directionalLimit || !source.allDirectional())) {
            throw new IllegalArgumentException("this material was built for " + directionalLimit
                    + " directional lights and no others; change or remove directionalLights()");
        }
        lights.copyFrom(source);
    }

    void upload(ShaderProgram program, Vector3dc eye) {
        lights.pack(eye, packed);
        glUniform1i(program.location(Uniform.LIGHT_COUNT), lights.count());
        glUniform4fv(program.location(Uniform.LIGHTS), packed);
        glUniform3fv(program.location(Uniform.SKY), lights.sky());
    }
}
