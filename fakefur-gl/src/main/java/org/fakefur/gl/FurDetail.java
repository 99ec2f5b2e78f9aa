package org.fakefur.gl;

/** How much of the coat's structure is drawn. Every level has the same mean. */
public enum FurDetail {
    /** The smooth average, as a coat looks from far away. */
    FAR,
    /** Single hairs when dry and pointed locks when wet, flat on the skin. They fade into {@link #FAR} with distance. */
    STRANDS,
    /** A coat with depth and an outline over the strands, always with {@link FurMaterial#setMaxShells the most shells}. */
    SHELLS,
    /** For a body, {@link #HAIRS} where they show, thinning into strands and the far field. For the host's own mesh, as many shells as the hair's length in pixels needs, down to none. */
    AUTO,
    /** Real hairs on a body, always with {@link FurScene#setHairBudget the whole budget}. The host's own mesh gets {@link #SHELLS} instead. */
    HAIRS
}
