package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.jspecify.annotations.Nullable;

/** The fluid map that one material shows, on two units of its own, and the fluids' colours. */
final class FluidUniforms {

    private static final float[] NO_BOX = {0, 0, 0, 0, 1, 1, 1, 0};

    static final int UNITS = 2;

    private final int unit;
    final FluidColors colors = new FluidColors();

    private @Nullable FluidMap map;

    FluidUniforms(int unit) {
        this.unit = unit;
    }

    void setMap(@Nullable FluidMap next) {
        map = next;
    }

    void bind(ShaderProgram program) {
        int texture = map == null ? 0 : map.texture();
        attach(unit, texture);
        attach(unit + 1, map == null ? 0 : map.farTexture);
        glUniform1i(program.location(Uniform.FAR_FLUID_MAP), unit + 1);
        glUniform4fv(program.location(Uniform.FAR_BOX), texture == 0 || map == null ? NO_BOX : map.farBox);
        glUniform1i(program.location(Uniform.FLUID_MAP), unit);
        glUniform2f(program.location(Uniform.FLUID_STATE), texture == 0 ? 0 : 1, map == null ? 0 : map.owedDrying());
        colors.upload(program);
    }

    void unbind() {
        attach(unit, 0);
        attach(unit + 1, 0);
    }

    private static void attach(int unit, int texture) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
        glBindSampler(unit, 0);
    }
}
