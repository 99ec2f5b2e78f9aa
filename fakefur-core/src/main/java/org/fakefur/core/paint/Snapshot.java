package org.fakefur.core.paint;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.fakefur.core.internal.Handle;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.internal.PaintSurface;
import org.fakefur.core.paint.internal.SaveFile;
import org.fakefur.core.paint.internal.SavedState;
import org.jspecify.annotations.Nullable;

/**
 * One character's fluids, for a host to put inside its own save: the per-bone state and, if it was captured with one, the map
 * and the hits that were waiting. Immutable, and for any thread: writing it is what compresses it.
 */
public final class Snapshot extends Handle<SaveFile> {
    static {
        Opener.register(Snapshot.class, SaveFile.class, Snapshot::new);
    }

    Snapshot(SaveFile file) {
        super(file);
    }

    /**
     * Reads what {@link #toBytes()} wrote.
     *
     * @throws SnapshotException if the bytes are cut short, corrupted or from a newer release
     */
    public static Snapshot fromBytes(byte[] bytes) throws SnapshotException {
        try {
            return read(new ByteArrayInputStream(bytes));
        } catch (SnapshotException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Reads one snapshot and not a byte more, and leaves the stream open.
     *
     * @throws SnapshotException if it is cut short, corrupted or from a newer release
     */
    public static Snapshot read(InputStream in) throws IOException {
        try {
            return new Snapshot(SaveFile.read(in));
        } catch (IllegalArgumentException e) {
            throw new SnapshotException(e);
        }
    }

    /** Versioned, checksummed and compressed. */
    public byte[] toBytes() {
        return file().toBytes();
    }

    /** Writes {@link #toBytes()}, and leaves the stream open. */
    public void write(OutputStream out) throws IOException {
        out.write(toBytes());
    }

    /** The name of the mesh that it belongs to. */
    public String meshName() {
        return file().state.meshName();
    }

    /** Whether it can be restored exactly on a character with this mesh. If not, it still can by bone name. */
    public boolean fits(PaintMesh mesh) {
        return misfit(Opener.open(mesh)) == null;
    }

    @Nullable
    String misfit(PaintSurface surface) {
        SavedState state = file().state;
        if (state.meshHash() != surface.meshHash || state.boneNames().size() != surface.boneNames.size()) {
            return "it belongs to the mesh \"" + state.meshName()
                    + "\", whose vertices or bones differ from those of this \"" + surface.name + "\"";
        }
        if (state.layoutVersion() != PaintSurface.LAYOUT_VERSION) {
            return "it has another paint atlas (version " + state.layoutVersion() + ") than this \"" + surface.name
                    + "\" (version " + PaintSurface.LAYOUT_VERSION + ")";
        }
        return state.atlasHash() == surface.atlasHash
                ? null
                : "it belongs to \"" + state.meshName() + "\", which has the shape of this \"" + surface.name
                        + "\" but other paint UVs";
    }

    SaveFile file() {
        return Opener.open(this);
    }
}
