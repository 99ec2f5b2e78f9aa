package org.fakefur.gl;

import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.gl.internal.paint.MapPainter;

/**
 * Paints a queue's hits onto its characters' fluid maps. One serves all characters, on the context's thread.
 *
 * <pre>{@code
 * FluidPainter painter = FluidPainter.create(queue, 1024);
 * // each frame, before drawing:
 * painter.paint();
 * fur.setFluids(painter.mapOf(dog)).bind(0);
 * }</pre>
 *
 * <p>It leaves GL's state as it found it. With nothing waiting it draws nothing, however many characters are drying; it only deletes
 * the maps of those that have become clean.
 */
public final class FluidPainter implements AutoCloseable {
    final MapPainter painter;

    FluidPainter(MapPainter painter) {
        this.painter = painter;
    }

    /**
     * A painter in the current context. It takes the queue over from any earlier one, with all its paint. If that one's context is lost,
     * its maps are rebuilt, more softly, from the characters' own state.
     *
     * @param resolution the side of a character's map: a power of two from 128 to 4,096. A mesh whose charts would run together at that size gets more.
     * @throws IllegalStateException if no context is current, or it is older than OpenGL 3.3
     */
    public static FluidPainter create(PaintQueue queue, int resolution) {
        return FurShaderException.translating(() -> new FluidPainter(new MapPainter(Opener.open(queue), resolution)));
    }

    /** The character's map, always the same object. It has no texture until something is painted. */
    public FluidMap mapOf(FurCharacter character) {
        return FluidMap.of(painter.mapFor(Opener.open(character)));
    }

    /** Flattens a mesh now, such as behind a loading screen. Otherwise its first hit does, which can take a second. */
    public void prepare(PaintMesh mesh) {
        painter.prepare(Opener.open(mesh));
    }

    /** Frees a flattened mesh, such as when a level is unloaded. Maps keep their paint, and a later hit flattens it again. */
    public void forget(PaintMesh mesh) {
        painter.forget(Opener.open(mesh));
    }

    /** Paints up to 1,024 hits, which keeps up with a hose at 30 frames a second. */
    public void paint() {
        painter.paint(MapPainter.DEFAULT_BUDGET);
    }

    /**
     * Restores the maps of restored characters, paints waiting hits, and frees the maps of characters that are clean or closed.
     *
     * @param budget in hits, 0 or more, for all characters together; a dose of rain or immersion counts as 8
     */
    public void paint(int budget) {
        painter.paint(budget);
    }

    /** A host that tracks GL state itself can turn off its saving. What a pass changed is then left at GL's default, and the viewport is undefined. */
    public FluidPainter setSaveState(boolean save) {
        painter.setSaveState(save);
        return this;
    }

    /** The GPU memory that it holds, give or take a few small tables: maps, flattened meshes and scratch space. */
    public long bytes() {
        return painter.bytes();
    }

    /**
     * Frees all its GL objects, and cancels captures. The maps of characters that are still open are read back and compressed, for the queue's
     * next painter; close the characters first to skip that. Closing twice is harmless.
     */
    @Override
    public void close() {
        painter.close();
    }
}
