package org.fakefur.gl.internal.shader;

/** What a vertex shader can read. {@code TRIM}'s location is {@code FAKEFUR_TRIM} in GLSL. */
public enum Attribute {
    POSITION,
    NORMAL,
    UV,
    TANGENT,
    JOINTS,
    WEIGHTS,
    COMB,
    TRIM,
    PAINT_UV,
    VERTEX_COLOR,
    SKY_SEEN,
    MORPH_POSITION,
    MORPH_NORMAL,
    REGIONS,

    /** The nearest sample points, for the fluids of {@link Switch#INSTANCED} bodies. */
    SAMPLES
}
