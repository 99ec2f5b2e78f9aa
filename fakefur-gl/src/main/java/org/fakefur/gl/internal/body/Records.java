package org.fakefur.gl.internal.body;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.gl.internal.device.Buffers;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.device.Uniform;

/** A buffer of vec4s that a shader reads as a texture. It grows to the most that has been asked of it. */
final class Records {
    final int buffer = glGenBuffers();
    private final int texture = glGenTextures();
    private int vec4s = 1;

    Records(GlStateGuard guard) {
        guard.bindBufferTexture(texture, buffer);
        glBufferData(GL_TEXTURE_BUFFER, 16, GL_DYNAMIC_COPY);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer);
    }

    void reserve(int wanted) {
        if (wanted > vec4s) {
            // With room to spare, or a camera that comes closer would grow it each frame.
            vec4s = wanted + wanted / 4;
            Buffers.reserve(buffer, 16L * vec4s);
        }
    }

    void bind(ShaderProgram program, Uniform uniform, TextureUnits units) {
        units.bind(program, uniform, GL_TEXTURE_BUFFER, texture, 0);
    }

    void delete() {
        glDeleteTextures(texture);
        glDeleteBuffers(buffer);
    }
}
