package org.fakefur.examples.viewer;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.function.Consumer;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Studio;

/** A picture that is drawn in linear light with samples, and kept for copying into the window. */
final class WindowTarget implements AutoCloseable {
    private List<RenderTarget> sampledAndResolved = List.of();

    void redraw(int width, int height, Consumer<RenderTarget> draw) {
        if (sampledAndResolved.isEmpty() || !sampledAndResolved.get(0).hasSize(width, height)) {
            close();
            sampledAndResolved = List.of(
                    new RenderTarget(width, height, GL_SRGB8_ALPHA8, Studio.SAMPLES),
                    new RenderTarget(width, height, GL_SRGB8_ALPHA8, 0));
        }
        glEnable(GL_FRAMEBUFFER_SRGB);
        draw.accept(sampledAndResolved.get(0));
        sampledAndResolved.get(0).resolveTo(sampledAndResolved.get(1));
        glDisable(GL_FRAMEBUFFER_SRGB);
    }

    /** That many pixels from the window's left edge. */
    void show(int left) {
        sampledAndResolved.get(1).copyTo(0, left);
    }

    @Override
    public void close() {
        sampledAndResolved.forEach(RenderTarget::close);
    }
}
