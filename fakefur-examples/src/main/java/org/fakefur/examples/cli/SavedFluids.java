package org.fakefur.examples.cli;

import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.core.paint.SnapshotException;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.gl.FurMaterial;
import org.joml.Matrix3f;

/** A save to start from. It is of the mesh as that was turned, and release 0.1.0 guessed otherwise which way some model files face. */
final class SavedFluids {
    private static final int FORMAT_OFFSET = 8;

    /** Written out, since a sine's rounding would change the vertices. */
    private static final Matrix3f QUARTER_TURN = new Matrix3f(0, 0, -1, 0, 1, 0, 1, 0, 0);

    /** A model and the mesh that is built from it. */
    record Prepared(Model model, FurMesh mesh) {}

    private final Path file;
    private final Snapshot snapshot;
    private final boolean ofFirstRelease;

    SavedFluids(Path file) {
        this.file = file;
        byte[] bytes = InputFiles.bytes(file);
        try {
            snapshot = Snapshot.fromBytes(bytes);
        } catch (SnapshotException e) {
            throw refusal(e);
        }
        ofFirstRelease = ByteBuffer.wrap(bytes).getInt(FORMAT_OFFSET) == 1;
    }

    /** A model that looks the same, and is stored as the save has it if any quarter turn does that. */
    Prepared fit(Model model) {
        Prepared usual = new Prepared(model, FurMeshes.of(model, true));
        // A file may have been renamed since.
        boolean mayBeItsOwn = FurMeshes.name(model).equals(snapshot.meshName())
                || !InputFiles.extension(model.name()).isEmpty();
        boolean mayTurn = mayBeItsOwn && model.skeleton().bones().size() < FurMaterial.MAX_BONES;
        Matrix3f turn = new Matrix3f();
        for (int quarters = 1;
                quarters < 4 && mayTurn && !snapshot.fits(usual.mesh().paintMesh());
                quarters++) {
            Model turned = model.storedTurned(turn.mul(QUARTER_TURN));
            FurMesh mesh = FurMeshes.of(turned, true);
            if (snapshot.fits(mesh.paintMesh())) {
                return new Prepared(turned, mesh);
            }
        }
        return usual;
    }

    void restore(Model model, FurCharacter character, boolean mayBeRough, PrintWriter notes) {
        boolean mayBeMisread = ofFirstRelease
                && InputFiles.extension(model.name()).startsWith("gl")
                && FurMeshes.name(model).equals(snapshot.meshName());
        try {
            if (snapshot.fits(character.mesh()) || !(mayBeRough || mayBeMisread)) {
                character.restore(snapshot);
                return;
            }
        } catch (SnapshotException e) {
            throw refusal(e);
        }
        character.restoreByBoneName(snapshot);
        if (!mayBeRough) {
            notes.println(
                    "fakefur: warning: " + file + ": restored roughly, by bone name, because release 0.1.0 misread "
                            + snapshot.meshName() + " or was given another --length");
        }
    }

    private BadInputException refusal(SnapshotException cause) {
        return new BadInputException(
                file,
                String.valueOf(cause.getMessage())
                        .replace("restore it by bone name instead", "add --by-bone-name for a rough restore"));
    }
}
