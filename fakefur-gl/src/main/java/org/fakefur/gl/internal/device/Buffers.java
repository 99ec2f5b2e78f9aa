package org.fakefur.gl.internal.device;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** Gives buffers fresh storage during a draw, so that an earlier one which still reads them does not stall it. It goes through the one binding that a draw may change. */
public final class Buffers {
    private Buffers() {}

    public static void fill(int buffer, float[] values) {
        glBindBuffer(GL_TEXTURE_BUFFER, buffer);
        glBufferData(GL_TEXTURE_BUFFER, values, GL_STREAM_DRAW);
        glBindBuffer(GL_TEXTURE_BUFFER, 0);
    }

    public static void fill(int buffer, FloatBuffer values) {
        glBindBuffer(GL_TEXTURE_BUFFER, buffer);
        glBufferData(GL_TEXTURE_BUFFER, values, GL_STREAM_DRAW);
        glBindBuffer(GL_TEXTURE_BUFFER, 0);
    }

    /** Keeps its storage. */
    public static void update(int buffer, long offset, ByteBuffer values) {
        glBindBuffer(GL_TEXTURE_BUFFER, buffer);
        glBufferSubData(GL_TEXTURE_BUFFER, offset, values);
        glBindBuffer(GL_TEXTURE_BUFFER, 0);
    }

    public static void reserve(int buffer, long bytes) {
        glBindBuffer(GL_TEXTURE_BUFFER, buffer);
        glBufferData(GL_TEXTURE_BUFFER, bytes, GL_DYNAMIC_COPY);
        glBindBuffer(GL_TEXTURE_BUFFER, 0);
    }
}
