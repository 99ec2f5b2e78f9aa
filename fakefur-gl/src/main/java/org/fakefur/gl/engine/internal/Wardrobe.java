package org.fakefur.gl.engine.internal;

import static org.lwjgl.opengl.GL33C.*;

import java.util.EnumMap;
import java.util.Map;
import org.fakefur.core.paint.PaintPolicy;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.gl.ColorEncoding;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurHook;
import org.fakefur.gl.FurShaders;
import org.fakefur.gl.LiquidRenderer;
import org.fakefur.gl.internal.ShaderSource;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/**
 * What all the fur in one engine shares: the paint queue, its painter, the liquid's renderer and the hair's patterns. GL objects are made at
 * first use, and again if the engine replaces its context.
 */
public final class Wardrobe {
    private static final int MAP_SIZE = 1024;
    private static final int MOST_HITS = 8192;

    public final PaintQueue queue = new PaintQueue(MOST_HITS, PaintPolicy.BATCH);

    private final Map<ColorEncoding, LiquidRenderer> liquidRenderers = new EnumMap<>(ColorEncoding.class);
    private @Nullable GLCapabilities context;
    private @Nullable FluidPainter painter;
    private boolean hasPainted;
    private boolean tended;
    private int strands;
    private int tufts;

    public FluidPainter painter() {
        followContext();
        if (painter == null) {
            painter = FluidPainter.create(queue, MAP_SIZE);
            hasPainted = true;
        }
        return painter;
    }

    /** The engine calls it once a frame. */
    public void paint() {
        tended = true;
        paintWaiting();
    }

    /** For a host that has not set the engine up to call {@link #paint}. */
    public void paintIfNeglected() {
        if (!tended) {
            paintWaiting();
        }
    }

    private void paintWaiting() {
        if (hasPainted || queue.waiting() > 0) {
            painter().paint();
        }
    }

    public int strandTexture() {
        followContext();
        if (strands == 0) {
            strands = FurShaders.createStrandTexture();
        }
        return strands;
    }

    public int tuftTexture() {
        followContext();
        if (tufts == 0) {
            tufts = FurShaders.createTuftTexture();
        }
        return tufts;
    }

    /** {@code hostChunk} is the engine's side of the shader, as a resource. */
    public LiquidRenderer liquidRenderer(String hostChunk, ColorEncoding output) {
        followContext();
        LiquidRenderer renderer = liquidRenderers.get(output);
        if (renderer == null) {
            renderer = LiquidRenderer.builder()
                    .output(output)
                    .hook(
                            FurHook.FINAL_COLOR,
                            new ShaderSource().addResource(hostChunk).text())
                    .build();
            liquidRenderers.put(output, renderer);
        }
        return renderer;
    }

    public void free() {
        if (context != null) {
            followContext();
            if (painter != null) {
                painter.close();
            }
            liquidRenderers.values().forEach(LiquidRenderer::close);
            glDeleteTextures(new int[] {strands, tufts});
            forget();
        }
        hasPainted = false;
        tended = false;
    }

    // The old context took its objects with it.
    private void followContext() {
        GLCapabilities current = GL.getCapabilities();
        if (!current.equals(context)) {
            context = current;
            forget();
        }
    }

    private void forget() {
        painter = null;
        liquidRenderers.clear();
        strands = 0;
        tufts = 0;
    }
}
