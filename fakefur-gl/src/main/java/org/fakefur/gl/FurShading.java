package org.fakefur.gl;

/** The shading models. Both read the same coat. */
public enum FurShading {
    /** Predicts what real hairs would do, and mirrors light when wet. */
    PHYSICAL,
    /** Goldman's "Fake Fur Rendering", exactly, with the wetness of Santiago and Walter. */
    GOLDMAN
}
