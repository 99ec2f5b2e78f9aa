package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.core.paint.internal.SaveFile;
import org.fakefur.core.paint.internal.SavedState;
import org.fakefur.gl.internal.paint.MapReadback;
import org.fakefur.gl.internal.paint.PaintedMap;
import org.jspecify.annotations.Nullable;

/** A snapshot whose map is on its way back from the GPU. For the painter's thread; the snapshot itself is for any. Closing the painter
 * cancels one that has not come: its methods then throw {@link IllegalStateException}. */
public final class PendingSnapshot {

    private final SavedState state;
    private final @Nullable MapReadback map;
    private @Nullable Snapshot snapshot;

    PendingSnapshot(PaintedMap.Capture capture) {
        state = capture.state();
        map = capture.map();
    }

    /** The snapshot, or null if the GPU has not finished. It never waits. Ask each frame until it comes, which frees the GPU's copy. */
    public @Nullable Snapshot poll() {
        if (snapshot == null && map != null) {

            return map.hasArrived() ? await() : null;
        }
        return await();
    }

    /** The snapshot, after waiting for the GPU if need be. */
    public Snapshot await() {
        if (snapshot == null) {

            snapshot = Opener.wrap(Snapshot.class, new SaveFile(state, map == null ? null : map.finish()));
        }
        return snapshot;
    }
}
