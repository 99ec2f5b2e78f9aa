package org.fakefur.examples.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import org.fakefur.testing.NeedsGl;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;

@NeedsGl
class GlCallsTest {
    @Test
    void itCountsUploadsFromArraysAndBuffersAndThenGivesTheDriverBack() {
        int buffer = glGenBuffers();
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
        ByteBuffer bytes = BufferUtils.createByteBuffer(24);
        GlCalls calls = GlCalls.of(3, () -> {
            glBufferData(GL_COPY_WRITE_BUFFER, new float[100], GL_STREAM_DRAW);
            glBufferSubData(GL_COPY_WRITE_BUFFER, 8, bytes);
            glDrawArrays(GL_POINTS, 0, 1);
        });
        assertThat(calls).isEqualTo(new GlCalls(3, 1, 424, calls.millis()));
        assertThat(glGetBufferParameteri(GL_COPY_WRITE_BUFFER, GL_BUFFER_SIZE)).isZero();

        glBufferData(GL_COPY_WRITE_BUFFER, new float[5], GL_STREAM_DRAW);
        assertThat(glGetBufferParameteri(GL_COPY_WRITE_BUFFER, GL_BUFFER_SIZE)).isEqualTo(20);
        glDeleteBuffers(buffer);
    }
}
