package org.fakefur.gl.internal.device;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Creates the library's textures, and leaves them bound to the active unit. Unpacking must be plain. */
public final class Textures {
    private Textures() {}

    /** For a shadow map. It binds nothing. */
    public static int comparingSampler() {
        int sampler = glGenSamplers();
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        return sampler;
    }

    /** With one level, and no filtering. */
    public static int square(int size, int storage, int format, int type, @Nullable ByteBuffer data) {
        int texture = create(GL_NEAREST, GL_NEAREST, 0);
        glTexImage2D(GL_TEXTURE_2D, 0, storage, size, size, 0, format, type, data);
        return texture;
    }

    public static int create(int minFilter, int magFilter, int lastLevel) {
        return create(GL_TEXTURE_2D, minFilter, magFilter, lastLevel);
    }

    public static int create(int target, int minFilter, int magFilter, int lastLevel) {
        int texture = glGenTextures();
        glBindTexture(target, texture);
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minFilter);
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, magFilter);
        glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, lastLevel);
        glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return texture;
    }
}
