package org.fakefur.gl.internal.body;

import java.lang.ref.WeakReference;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.material.PackedCoat;
import org.jspecify.annotations.Nullable;

/** How one body's long hairs are moving, for one part and one coat. Each pass reads one buffer of chains and writes the other. */
final class Swing {
    /** In place of the seconds: the chains start at rest. */
    static final float AT_REST = -1;

    /** Weakly, since an engine's bodies are dropped without being closed. */
    final WeakReference<BodyState> body;

    final HairBuffers hairs;
    Records latest;
    Records earlier;
    private @Nullable PackedCoat coat;
    private double clock;

    Swing(BodyState body, HairBuffers hairs) {
        this.body = new WeakReference<>(body);
        this.hairs = hairs;
        try (GlStateGuard guard = new GlStateGuard(true)) {
            latest = new Records(guard);
            earlier = new Records(guard);
        }
    }

    /** Swaps the buffers, and returns the seconds since the last time. */
    float advance(double now, PackedCoat next) {
        float seconds = coat != null && coat.reach == next.reach ? (float) (now - clock) : AT_REST;
        coat = next;
        clock = now;
        Records free = earlier;
        earlier = latest;
        latest = free;
        return seconds;
    }

    void delete() {
        latest.delete();
        earlier.delete();
    }
}
