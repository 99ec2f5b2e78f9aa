package org.fakefur.examples.render;

import java.util.List;

/** Draws one model into the current framebuffer. */
public interface Painter extends AutoCloseable {
    /** Returns the number of shells. */
    float draw(Shot shot);

    /** Draws many animals, whose shots differ only in their poses and bodies. The bodies are posed already. */
    void draw(List<Shot> herd);

    /** Draws depth alone, with the light as the shot's camera. */
    void drawShadow(Shot shot);

    @Override
    void close();
}
