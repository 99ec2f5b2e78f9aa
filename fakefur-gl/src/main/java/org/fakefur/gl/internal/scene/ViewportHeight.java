package org.fakefur.gl.internal.scene;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.internal.Checks;

/** The viewport's height, as the host states it or else as GL has it. */
public final class ViewportHeight {
    private final int[] viewport = new int[4];
    /** 0 to ask GL. */
    private int stated;

    public void state(int pixels) {
        Checks.inRange("the viewport's height", pixels, 0, Integer.MAX_VALUE);
        stated = pixels;
    }

    /** At least 1. */
    public int pixels() {
        if (stated > 0) {
            return stated;
        }
        glGetIntegerv(GL_VIEWPORT, viewport);
        return Math.max(1, viewport[3]);
    }
}
