package org.fakefur.examples.cli;

import java.nio.ByteBuffer;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.gl.FurMaterial;
import org.joml.Matrix3f;
import org.jspecify.annotations.Nullable;

/** Fits a model file to a save of release 0.1.0, which guessed otherwise which way some models face. A save is of the mesh as it was turned. */
final class ReleasedSaves {
    private static final int FORMAT_OFFSET = 8;

    /** Written out, since a sine's rounding would change the vertices. */
    private static final Matrix3f QUARTER_TURN = new Matrix3f(0, 0, -1, 0, 1, 0, 1, 0, 0);

    private ReleasedSaves() {}

    /** The bytes are a sound snapshot's. */
    static boolean isOne(byte[] save) {
        return ByteBuffer.wrap(save).getInt(FORMAT_OFFSET) == 1;
    }

    /** A model that looks the same and that the save fits, or null. */
    static @Nullable Model fit(Model model, Snapshot save) {
        Matrix3f turn = new Matrix3f();
        for (int quarters = 0; quarters < (model.skeleton().bones().size() < FurMaterial.MAX_BONES ? 4 : 1); quarters++) {
            Model turned = quarters == 0 ? model : model.storedTurned(turn.mul(QUARTER_TURN));
            if (save.fits(FurMeshes.of(turned, true).paintMesh())) {
                return turned;
            }
        }
        return null;
    }
}
