package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import org.fakefur.core.FurMotion;
import org.fakefur.gl.internal.Matrices;
import org.fakefur.gl.internal.Uniform;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * Skinning matrices in a buffer texture. A uniform block would be too small for 1,024 bones on GL 3.3, and a 2D texture
 * would depend on the host's unpack state. Each bone's sway follows the last bone's matrix.
 */
final class BonePalette {
    private static final int FLOATS_PER_BONE = 12;

    private final int boneCount;
    private final float[] rows;
    private final Matrix4f scratch = new Matrix4f();
    private final int unit;
    private final int buffer = glGenBuffers();
    private final int texture = glGenTextures();
    private boolean changed;
    private boolean swaying;

    BonePalette(int boneCount, int unit, GlStateGuard guard) {
        this.boneCount = boneCount;
        this.unit = unit;
        rows = new float[2 * boneCount * FLOATS_PER_BONE];
        for (int bone = 0; bone < boneCount; bone++) {
            store(bone, scratch);
        }
        guard.bindBufferTexture(texture, buffer);
        glBufferData(GL_TEXTURE_BUFFER, rows, GL_STREAM_DRAW);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer);
    }

    void set(Matrix4fc[] bones) {
        checkCount(bones.length);
        for (int bone = 0; bone < bones.length; bone++) {
            checkBone(bone, bones[bone]);
        }
        for (int bone = 0; bone < bones.length; bone++) {
            store(bone, bones[bone]);
        }
        changed = true;
    }

    void set(FloatBuffer bones) {
        if (bones.remaining() % 16 != 0) {
            throw new IllegalArgumentException(
                    "the bone buffer must hold 16 floats for each bone, but has " + bones.remaining() + " remaining");
        }
        int count = bones.remaining() / 16;
        checkCount(count);
        for (int bone = 0; bone < count; bone++) {
            checkBone(bone, read(bones, bone));
        }
        for (int bone = 0; bone < count; bone++) {
            store(bone, read(bones, bone));
        }
        changed = true;
    }

    void setMotion(@Nullable FurMotion motion) {
        swaying = motion != null;
        for (int bone = 0; motion != null && bone < boneCount; bone++) {
            store(boneCount + bone, motion.sway(bone, scratch));
            changed = true;
        }
    }

    void bind(ShaderProgram program) {
        if (changed) {
            // Fresh storage, so that a draw which still reads the previous pose does not stall this one.
            glBindBuffer(GL_TEXTURE_BUFFER, buffer);
            glBufferData(GL_TEXTURE_BUFFER, rows, GL_STREAM_DRAW);
            glBindBuffer(GL_TEXTURE_BUFFER, 0);
            changed = false;
        }
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_BUFFER, texture);
        glUniform1i(program.location(Uniform.BONES), unit);
        glUniform1i(program.location(Uniform.LAST_BONE), boneCount - 1);
        glUniform1i(program.location(Uniform.SWAYING_JOINTS), swaying ? 4 : 0);
    }

    void unbind() {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_BUFFER, 0);
    }

    void delete() {
        glDeleteTextures(texture);
        glDeleteBuffers(buffer);
    }

    private void checkCount(int count) {
        if (count == 0 || count > boneCount) {
            throw new IllegalArgumentException(
                    "this material takes 1 to " + boneCount + " bones, but was given " + count);
        }
    }

    private static void checkBone(int bone, Matrix4fc matrix) {
        // Asked first, so that the name is built only to fail.
        if (!Matrices.isAffine(matrix)) {
            Matrices.checkAffine("the matrix of bone " + bone, matrix);
        }
    }

    // Element by element, because JOML's own readers accept only direct buffers.
    private Matrix4fc read(FloatBuffer bones, int bone) {
        int first = bones.position() + 16 * bone;
        for (int i = 0; i < 16; i++) {
            scratch.set(i / 4, i % 4, bones.get(first + i));
        }
        return scratch;
    }

    private void store(int bone, Matrix4fc matrix) {
        for (int i = 0; i < FLOATS_PER_BONE; i++) {
            rows[bone * FLOATS_PER_BONE + i] = matrix.get(i % 4, i / 4);
        }
    }
}
