package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.joml.Vector3dc;

/** One material's copy of the lights. */
final class LightUniforms {
    private final FurLights lights = FurLights.daylight();
    private final float[] packed = new float[FurLights.MAX_LIGHTS * FurLights.FLOATS_PER_LIGHT];
    private final int directionalLimit;
    private final int countLocation;
    private final int lightsLocation;
    private final int skyLocation;

    /** {@code directionalLimit} is -1 for any mix of lights. */
    LightUniforms(ShaderProgram program, int directionalLimit) {
        this.directionalLimit = directionalLimit;
        countLocation = program.uniform("fakefurLightCount");
        lightsLocation = program.uniform("fakefurLights");
        skyLocation = program.uniform("fakefurSky");
    }

    void set(FurLights source) {
        if (directionalLimit >= 0 && (source.count() > directionalLimit || !source.allDirectional())) {
            throw new IllegalArgumentException("this material was built for " + directionalLimit
                    + " directional lights and no others; change or remove directionalLights()");
        }
        lights.copyFrom(source);
    }

    void upload(Vector3dc eye) {
        lights.pack(eye, packed);
        glUniform1i(countLocation, lights.count());
        glUniform4fv(lightsLocation, packed);
        glUniform3fv(skyLocation, lights.sky());
    }
}
