package org.fakefur.gl;

import org.fakefur.core.paint.Snapshot;
import org.fakefur.gl.internal.paint.PaintedMap;

/**
 * One character's fluids on the GPU: a 16-bit texture over its paint UVs. Give it to {@link FurMaterial#setFluids}, or read it in
 * your own shader through {@code fakefurFluids}. It belongs to its painter, and to that one's thread.
 */
public final class FluidMap {
    final PaintedMap map;

    private FluidMap(PaintedMap map) {
        this.map = map;
    }

    static FluidMap of(PaintedMap map) {
        if (map.face instanceof FluidMap known) {
            return known;
        }
        FluidMap made = new FluidMap(map);
        map.face = made;
        return made;
    }

    /**
     * Gives this character another resolution than the painter's: a power of two from 128 to 4,096.
     *
     * @throws IllegalStateException if it has paint; capture and clean it first, and restore it afterwards
     */
    public FluidMap setResolution(int side) {
        map.setResolution(side);
        return this;
    }

    /** The {@code GL_TEXTURE_2D}, with its filtering set, or 0 while the character is clean. Ask again after each {@code paint}. */
    public int texture() {
        return map.texture();
    }

    /** The {@code GL_TEXTURE_2D_ARRAY} for {@code fakefurFluidColorTexels}, or 0 until it has a fluid with a colour of its own, or snow. Ask again after each {@code paint}. */
    public int colorTexture() {
        return map.colorTexture();
    }

    /** The drying that the texture does not hold yet, for {@code fakefurFluids}. */
    public float owedDrying() {
        return map.owedDrying();
    }

    /** The character's state, its map and its waiting hits. It waits for the GPU. */
    public Snapshot capture() {
        return captureLater().await();
    }

    /** As {@link #capture()}, of this same moment, without waiting. */
    public PendingSnapshot captureLater() {
        return new PendingSnapshot(map.capture());
    }
}
