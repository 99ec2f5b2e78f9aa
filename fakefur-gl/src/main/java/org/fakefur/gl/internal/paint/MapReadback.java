package org.fakefur.gl.internal.paint;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.paint.internal.MapImage;
import org.jspecify.annotations.Nullable;

/** A copy of a fluid map on its way back from the GPU. */
public final class MapReadback {
    private final MapPainter painter;
    private final MapTexture map;
    private final @Nullable MapTexture colors;
    private final double clock;
    private final int buffer = glGenBuffers();
    private final long fence;

    MapReadback(MapPainter painter, MapTexture map, @Nullable MapTexture colors, double clock) {
        this.painter = painter;
        this.map = map;
        this.colors = colors;
        this.clock = clock;
        painter.guarded(guard -> {
            guard.plainPacking(buffer);
            glBufferData(GL_PIXEL_PACK_BUFFER, map.bytes(0) + (colors == null ? 0 : colors.bytes(0)), GL_STREAM_READ);
            painter.passes.read(map, 0);
            if (colors != null) {
                painter.passes.read(colors, map.bytes(0));
            }
        });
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
        short[] texels = new short[(int) (map.bytes(0) / 2)];
        MapImage.Colors layers =
                colors == null ? null : new MapImage.Colors(colors.size(), new short[(int) (colors.bytes(0) / 2)]);
        painter.guarded(guard -> {
            guard.plainPacking(buffer);
            glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, texels);
            if (layers != null) {
                glGetBufferSubData(GL_PIXEL_PACK_BUFFER, map.bytes(0), layers.texels());
            }
        });
        free();
        return new MapImage(map.size(), clock, texels, layers);
    }

    void free() {
        glDeleteSync(fence);
        glDeleteBuffers(buffer);
        painter.readbacks.remove(this);
    }
}
