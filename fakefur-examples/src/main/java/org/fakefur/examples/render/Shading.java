package org.fakefur.examples.render;

/** The ways that the examples can draw a model. */
public enum Shading {
    PHYSICAL,
    GOLDMAN,
    /** Not fur: the baseline. */
    PHONG
}
