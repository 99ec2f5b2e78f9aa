package org.fakefur.gl.internal.scene;

import java.nio.FloatBuffer;
import org.fakefur.core.FurMotion;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** Skinning matrices as skinning.glsl reads them: three rows for each bone, and then three for each bone's sway. It makes no GL call. */
public final class BoneRows {
    private static final int FLOATS_PER_BONE = 12;

    final int count;
    final float[] rows;
    boolean swaying;
    /** Counts its changes. */
    long revision;

    private final Matrix4f scratch = new Matrix4f();

    public BoneRows(int count) {
        this.count = count;
        rows = new float[2 * count * FLOATS_PER_BONE];
        for (int bone = 0; bone < count; bone++) {
            store(bone, scratch);
        }
    }

    public void set(Matrix4fc[] bones) {
        checkCount(bones.length);
        for (int bone = 0; bone < bones.length; bone++) {
            checkBone(bone, bones[bone]);
        }
        for (int bone = 0; bone < bones.length; bone++) {
            store(bone, bones[bone]);
        }
    }

    public void set(FloatBuffer bones) {
        if (bones.remaining() % 16 != 0) {
            throw new IllegalArgumentException(
                    "the bone buffer must hold 16 floats for each bone, but has " + bones.remaining() + " remaining");
        }
        int given = bones.remaining() / 16;
        checkCount(given);
        for (int bone = 0; bone < given; bone++) {
            checkBone(bone, read(bones, bone));
        }
        for (int bone = 0; bone < given; bone++) {
            store(bone, read(bones, bone));
        }
    }

    public void setMotion(@Nullable FurMotion motion) {
        swaying = false;
        for (int bone = 0; motion != null && bone < count; bone++) {
            store(count + bone, motion.sway(bone, scratch));
        }
        // A body at rest spares each vertex twelve reads.
        for (int i = count * FLOATS_PER_BONE; motion != null && i < rows.length; i++) {
            swaying |= rows[i] != 0;
        }
    }

    public void store(int bone, Matrix4fc matrix) {
        for (int i = 0; i < FLOATS_PER_BONE; i++) {
            float value = matrix.get(i % 4, i / 4);
            revision += rows[bone * FLOATS_PER_BONE + i] == value ? 0 : 1;
            rows[bone * FLOATS_PER_BONE + i] = value;
        }
    }

    /** Writes a bone's matrix to {@code dest} and returns that. */
    public Matrix4f load(int bone, Matrix4f dest) {
        int at = bone * FLOATS_PER_BONE;
        return dest.set(
                rows[at],
                rows[at + 4],
                rows[at + 8],
                0,
                rows[at + 1],
                rows[at + 5],
                rows[at + 9],
                0,
                rows[at + 2],
                rows[at + 6],
                rows[at + 10],
                0,
                rows[at + 3],
                rows[at + 7],
                rows[at + 11],
                1);
    }

    private void checkCount(int given) {
        if (given == 0 || given > count) {
            throw new IllegalArgumentException("this material takes 1 to " + count + " bones, but was given " + given);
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
}
