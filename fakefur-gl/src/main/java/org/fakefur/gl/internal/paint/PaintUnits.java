package org.fakefur.gl.internal.paint;

import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glUniform1i;

import java.util.List;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Textures;
import org.fakefur.gl.internal.device.Uniform;

/** The texture units of the paint passes: each sampler always has the same one. */
final class PaintUnits {
    private static final List<Uniform> UNITS = List.of(
            Uniform.FLUID_MAP,
            Uniform.POSITION_MAP,
            Uniform.NORMAL_MAP,
            Uniform.JOINT_MAP,
            Uniform.SPLASH_MAP,
            Uniform.JOBS,
            Uniform.FLUID_COLOR_MAP,
            Uniform.BACKLOG_MAP);

    private PaintUnits() {}

    /** Empties them all, but for the jobs'. */
    static void take(GlStateGuard guard, int jobTexture, int jobBuffer) {
        for (int unit = 0; unit < UNITS.size(); unit++) {
            guard.activeTexture(unit);
            guard.bindSampler(unit, 0);
            if (UNITS.get(unit) == Uniform.JOBS) {
                guard.bindBufferTexture(jobTexture, jobBuffer);
            } else {
                guard.bindTexture(targetOf(UNITS.get(unit)), 0);
            }
        }
        guard.activeTexture(0);
    }

    static void assign(ShaderProgram program) {
        for (int unit = 0; unit < UNITS.size(); unit++) {
            glUniform1i(program.location(UNITS.get(unit)), unit);
        }
    }

    static void activate(Uniform sampler) {
        glActiveTexture(GL_TEXTURE0 + UNITS.indexOf(sampler));
    }

    static void bind(Uniform sampler, int texture) {
        activate(sampler);
        glBindTexture(targetOf(sampler), texture);
    }

    static int create(Uniform sampler, MapImage image) {
        return create(sampler, image.size(), image.texels());
    }

    static int create(Uniform sampler, int size, short[] texels) {
        bind(sampler, 0);
        int texture = Textures.create(targetOf(sampler), GL_LINEAR, GL_LINEAR, 0);
        if (targetOf(sampler) == GL_TEXTURE_2D) {
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16, size, size, 0, GL_RGBA, GL_UNSIGNED_SHORT, texels);
        } else {
            glTexImage3D(
                    GL_TEXTURE_2D_ARRAY,
                    0,
                    GL_RGBA16,
                    size,
                    size,
                    texels.length / (4 * size * size),
                    0,
                    GL_RGBA,
                    GL_UNSIGNED_SHORT,
                    texels);
        }
        return texture;
    }

    private static int targetOf(Uniform sampler) {
        return sampler == Uniform.FLUID_COLOR_MAP || sampler == Uniform.BACKLOG_MAP
                ? GL_TEXTURE_2D_ARRAY
                : GL_TEXTURE_2D;
    }
}
