package org.fakefur.gl;

import org.fakefur.gl.internal.material.Pass;

/** One part of drawing a coat, for {@link FurMaterial#draw(FurPass, java.util.function.IntConsumer)}. */
public enum FurPass {
    /** The opaque body, shaded for the shells that follow. One draw. */
    SKIN,
    /** The blended shells. Draw them after the sky and all that is opaque, far bodies first. One draw, or none. */
    SHELLS,
    /** Depth alone, for a pre-pass: the body, and all of the coat that hides what is behind it. One or two draws. */
    DEPTH,
    /** Depth alone, for a shadow map: as {@link #DEPTH}, but also the fringe that hides about half. One or two draws. */
    SHADOW;

    Pass inside() {
        return Pass.valueOf(name());
    }
}
