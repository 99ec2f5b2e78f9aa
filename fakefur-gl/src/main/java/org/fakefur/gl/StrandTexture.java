package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** The strand pattern on the GPU. It lives until its last user releases it. */
final class StrandTexture {
    /** Painted once, on first use, and never changed. */
    private static final class Pixels {
        static final List<byte[]> LEVELS = StrandPattern.paint();
    }

    private final int name = glGenTextures();
    private int users = 1;

    StrandTexture(GlStateGuard guard) {
        guard.bindTexture(GL_TEXTURE_2D, name);
        guard.plainUnpacking();
        ByteBuffer staging = MemoryUtil.memAlloc(Pixels.LEVELS.get(0).length);
        try {
            for (int level = 0; level < Pixels.LEVELS.size(); level++) {
                int size = StrandPattern.SIZE >> level;
                glTexImage2D(
                        GL_TEXTURE_2D,
                        level,
                        GL_RGBA8,
                        size,
                        size,
                        0,
                        GL_RGBA,
                        GL_UNSIGNED_BYTE,
                        staging.put(0, Pixels.LEVELS.get(level)));
            }
        } finally {
            MemoryUtil.memFree(staging);
        }
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }

    int name() {
        return name;
    }

    StrandTexture retain() {
        users++;
        return this;
    }

    void release() {
        if (--users == 0) {
            glDeleteTextures(name);
        }
    }
}
