package org.fakefur.gl;

/** How much of the coat's structure is drawn. Every level has the same mean, and takes one draw. */
public enum FurDetail {
    /** The smooth average, as a coat looks from far away. */
    FAR,
    /** Single hairs when dry and pointed locks when wet, which fade into {@link #FAR} with distance. */
    STRANDS
}
