package org.fakefur.gl.internal.pattern;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.util.List;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.lwjgl.system.MemoryUtil;

/** One of the library's painted patterns on the GPU. It lives until its last user releases it. */
public final class PatternTexture {
    public enum Kind {
        STRANDS,
        TUFTS
    }

    // Each is painted once, on first use, and never changed.
    private static final class Strands {
        static final List<byte[]> LEVELS = StrandPattern.paint();
    }

    private static final class Tufts {
        static final byte[] PIXELS = TuftPattern.paint();
    }

    private final int name = glGenTextures();
    private int users = 1;

    public PatternTexture(Kind kind, GlStateGuard guard) {
        guard.bindTexture(GL_TEXTURE_2D, name);
        guard.plainUnpacking();
        if (kind == Kind.STRANDS) {
            upload(Strands.LEVELS, StrandPattern.SIZE, StrandPattern.SIZE);
        } else {
            upload(List.of(Tufts.PIXELS), 2 * TuftPattern.WIDTH, TuftPattern.HEIGHT);
        }
    }

    private static void upload(List<byte[]> levels, int width, int height) {
        ByteBuffer staging = MemoryUtil.memAlloc(levels.get(0).length);
        try {
            for (int level = 0; level < levels.size(); level++) {
                glTexImage2D(
                        GL_TEXTURE_2D,
                        level,
                        GL_RGBA8,
                        width >> level,
                        height >> level,
                        0,
                        GL_RGBA,
                        GL_UNSIGNED_BYTE,
                        staging.put(0, levels.get(level)));
            }
        } finally {
            MemoryUtil.memFree(staging);
        }
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, levels.size() - 1);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }

    public int name() {
        return name;
    }

    public PatternTexture retain() {
        users++;
        return this;
    }

    public boolean isDeleted() {
        return users == 0;
    }

    public void release() {
        if (--users == 0) {
            glDeleteTextures(name);
        }
    }
}
