package org.fakefur.examples.viewer;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.function.Consumer;
import org.fakefur.examples.render.RenderTarget;

/** A picture that is drawn in linear light with samples, and kept for copying into the window. */
final class WindowTarget implements AutoCloseable {
    private List<RenderTarget> sampledAndResolved = List.of();

    private int samples;

    void redraw(int width, int height, int newSamples, Consumer<RenderTarget> draw) {
        if (sampledAndResolved.isEmpty()
                || !sampledAndResolved.get(0).hasSize(width, height)
                || samples != newSamples) {
            close();
            samples = newSamples;
            sampledAndResolved = List.of(
                    new RenderTarget(width, height, GL_SRGB8_ALPHA8, samples),
                    new RenderTarget(width, height, GL_SRGB8_ALPHA8, 0));
        }
        glEnable(GL_FRAMEBUFFER_SRGB);
        draw.accept(sampledAndResolved.get(0));
        sampledAndResolved.get(0).resolveTo(sampledAndResolved.get(1));
        glDisable(GL_FRAMEBUFFER_SRGB);
    }

    /** That many pixels from the window's left edge, and at that size. */
    void show(int left, int width, int height) {
        sampledAndResolved.get(1).stretchTo(0, left, width, height);
    }

    @Override
    public void close() {
        sampledAndResolved.forEach(RenderTarget::close);
    }
}
