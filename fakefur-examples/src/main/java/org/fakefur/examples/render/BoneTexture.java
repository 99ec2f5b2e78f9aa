package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import org.joml.Matrix4fc;

/** Skinning matrices for phong.vert, on unit 1. */
final class BoneTexture implements AutoCloseable {
    private final int buffer = glGenBuffers();
    private final int texture = glGenTextures();
    private final float[] rows;

    BoneTexture(int boneCount) {
        rows = new float[12 * boneCount];
    }

    void upload(Matrix4fc[] bones, GlProgram program) {
        for (int i = 0; i < rows.length; i++) {
            rows[i] = bones[i / 12].get(i % 4, i % 12 / 4);
        }
        glBindBuffer(GL_TEXTURE_BUFFER, buffer);
        glBufferData(GL_TEXTURE_BUFFER, rows, GL_STREAM_DRAW);
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_BUFFER, texture);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer);
        glUniform1i(program.uniform("bones"), 1);
        glActiveTexture(GL_TEXTURE0);
    }

    @Override
    public void close() {
        glDeleteTextures(texture);
        glDeleteBuffers(buffer);
    }
}
