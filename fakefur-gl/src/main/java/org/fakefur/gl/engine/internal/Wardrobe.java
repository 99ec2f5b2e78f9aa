package org.fakefur.gl.engine.internal;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.paint.PaintQueue;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurShaders;
import org.jspecify.annotations.Nullable;

/** What all the fur in one engine's context shares: the paint queue, its painter, and the hair's patterns. GL objects are made at first use. */
public final class Wardrobe {
    private static final int MAP_SIZE = 1024;

    public final PaintQueue queue = new PaintQueue();
    private @Nullable FluidPainter painter;
    private int strands;
    private int tufts;

    public FluidPainter painter() {
        if (painter == null) {
            painter = FluidPainter.create(queue, MAP_SIZE);
        }
        return painter;
    }

    public void paint() {
        if (painter != null || queue.waiting() > 0) {
            painter().paint();
        }
    }

    public int strandTexture() {
        if (strands == 0) {
            strands = FurShaders.createStrandTexture();
        }
        return strands;
    }

    public int tuftTexture() {
        if (tufts == 0) {
            tufts = FurShaders.createTuftTexture();
        }
        return tufts;
    }

    public void free() {
        if (painter != null) {
            painter.close();
            painter = null;
        }
        if (strands != 0 || tufts != 0) {
            glDeleteTextures(new int[] {strands, tufts});
            strands = 0;
            tufts = 0;
        }
    }
}
