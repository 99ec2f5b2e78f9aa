package org.fakefur.gl.engine.internal;

/** What becomes of a material that the engine blends, since fur is opaque. */
public enum Blending {
    OPAQUE,
    /** Only its map has holes, as for lashes or a fringe. They are cut out at {@link #CUTOFF}. */
    CUT_OUT,
    /** All of it is see-through, as a cornea is. The engine goes on drawing it, unless the model has nothing else to dress. */
    SEE_THROUGH;

    /** glTF's default. */
    public static final float CUTOFF = 0.5f;

    /** Chosen: exporters write a little under 1 for what is meant to be solid. */
    private static final float SOLID = 0.9f;

    /** For a blended material whose colour has that alpha. */
    public static Blending ofAlpha(float alpha) {
        return alpha < SOLID ? SEE_THROUGH : CUT_OUT;
    }
}
