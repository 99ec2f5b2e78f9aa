package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.gl.internal.FluidColors;
import org.fakefur.gl.internal.MapTextures;
import org.jspecify.annotations.Nullable;

/** The fluid map that one material shows, on two units of its own, and the fluids' colours. */
final class FluidUniforms {

    private static final MapTextures NONE = new MapTextures();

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
        float owedDrying = map == null ? 0 : map.owedDrying();
        MapTextures textures = map == null ? NONE : map.textures;
        attach(unit, textures.map());
        attach(unit + 1, textures.far());
        textures.upload(program, unit, unit + 1, owedDrying);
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
