package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.paint.internal.SaveFile;
import org.fakefur.core.paint.internal.SavedState;
import org.jspecify.annotations.Nullable;

/** A snapshot whose map is on its way back from the GPU. For the painter's thread; the snapshot itself is for any. Closing the painter
 * cancels one that has not come: its methods then throw {@link IllegalStateException}. */
public final class PendingSnapshot {
    private final FluidPainter painter;
    private final SavedState state;
    private final int resolution;
    private final double clock;
    private int buffer;
    private long fence;
    private @Nullable Snapshot snapshot;

    PendingSnapshot(FluidPainter painter, SavedState state, int texture, int resolution, double clock) {
        this.painter = painter;
        this.state = state;
        this.resolution = resolution;
        this.clock = clock;
        if (texture == 0) {
            snapshot = Opener.wrap(Snapshot.class, new SaveFile(state, null));
            return;
        }
        buffer = glGenBuffers();
        painter.guarded(guard -> painter.passes.read(texture, resolution, buffer, guard));
        fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        painter.captures.add(this);
    }

    /** The snapshot, or null if the GPU has not finished. It never waits. Ask each frame until it comes, which frees the GPU's copy. */
    public @Nullable Snapshot poll() {
        if (snapshot == null) {
            painter.owner.check();
            return glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, 0) == GL_TIMEOUT_EXPIRED ? null : await();
        }
        return snapshot;
    }

    /** The snapshot, after waiting for the GPU if need be. */
    public Snapshot await() {
        if (snapshot == null) {
            painter.owner.check();
            short[] texels = new short[4 * resolution * resolution];
            painter.guarded(guard -> {
                guard.plainPacking(buffer);
                glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, texels);
            });
            free();
            snapshot = Opener.wrap(Snapshot.class, new SaveFile(state, new MapImage(resolution, clock, texels)));
        }
        return snapshot;
    }

    void free() {
        glDeleteSync(fence);
        glDeleteBuffers(buffer);
        painter.captures.remove(this);
    }
}
