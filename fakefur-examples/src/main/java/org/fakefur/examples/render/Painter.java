package org.fakefur.examples.render;

/** Draws one model into the current framebuffer. */
public interface Painter extends AutoCloseable {
    void draw(Shot shot);

    @Override
    void close();
}
