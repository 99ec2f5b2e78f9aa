package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Skinning matrices for phong.vert, on unit 1. */
final class BoneTexture implements AutoCloseable {
    private final int buffer = glGenBuffers();
    private final int texture = glGenTextures();
    private final int boneCount;
    private float[] rows = {};

    BoneTexture(int boneCount) {
        this.boneCount = boneCount;
    }

    void upload(Matrix4fc[] bones, GlProgram program) {
        resize(boneCount);
        for (int bone = 0; bone < boneCount; bone++) {
            store(bone, bones[bone]);
        }
        send(program);
    }

    void upload(List<Shot> instances, GlProgram program) {
        resize((boneCount + 1) * instances.size());
        Matrix4f scratch = new Matrix4f();
        int next = 0;
        for (Shot shot : instances) {
            for (int bone = 0; bone < boneCount; bone++) {
                store(next++, shot.place().mulAffine(shot.bones()[bone], scratch));
            }
            store(next++, shot.place());
        }
        glUniform1i(program.uniform("bonesPerInstance"), boneCount + 1);
        send(program);
    }

    private void resize(int matrices) {
        rows = rows.length == 12 * matrices ? rows : new float[12 * matrices];
    }

    private void store(int slot, Matrix4fc matrix) {
        for (int i = 0; i < 12; i++) {
            rows[12 * slot + i] = matrix.get(i % 4, i / 4);
        }
    }

    private void send(GlProgram program) {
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
