package org.fakefur.examples.render;

/** Draws one model into the current framebuffer. */
public interface Painter extends AutoCloseable {
    /** Returns the number of shells. */
    float draw(Shot shot);

    /** Draws depth alone, with the light as the shot's camera. */
    void drawShadow(Shot shot);

    @Override
    void close();
}
