package org.fakefur.gl.internal.paint;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.paint.internal.MapImage;

/** A copy of a fluid map on its way back from the GPU. */
public final class MapReadback {
    private final MapPainter painter;
    private final int resolution;
    private final double clock;
    private final int buffer = glGenBuffers();
    private final long fence;

    MapReadback(MapPainter painter, int texture, int resolution, double clock) {
        this.painter = painter;
        this.resolution = resolution;
        this.clock = clock;
        painter.guarded(guard -> painter.passes.read(texture, resolution, buffer, guard));
        fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        painter.readbacks.add(this);
    }

    public boolean hasArrived() {
        painter.owner.check();
        return glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL_TIMEOUT_EXPIRED;
    }

    /** Waits for it if need be, and frees the GPU's copy. */
    public MapImage finish() {
        painter.owner.check();
        short[] texels = new short[4 * resolution * resolution];
        painter.guarded(guard -> {
            guard.plainPacking(buffer);
            glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, texels);
        });
        free();
        return new MapImage(resolution, clock, texels);
    }

    void free() {
        glDeleteSync(fence);
        glDeleteBuffers(buffer);
        painter.readbacks.remove(this);
    }
}
