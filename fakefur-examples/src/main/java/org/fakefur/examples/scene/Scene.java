package org.fakefur.examples.scene;

import org.fakefur.examples.image.Image;

/** A script that draws one frame after another, in the current context. */
public interface Scene extends AutoCloseable {
    int FRAMES_PER_SECOND = 20;

    /** Frames are asked for in order, from 0 to {@code count - 1}. */
    Image frame(int index, int count);

    @Override
    void close();
}
