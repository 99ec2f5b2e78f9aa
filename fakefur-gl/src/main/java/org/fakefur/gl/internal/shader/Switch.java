package org.fakefur.gl.internal.shader;

/** The features that a variant has or lacks. {@code TWO_SIDED} is {@code FAKEFUR_TWO_SIDED} in GLSL. */
public enum Switch {
    GOLDMAN,
    STRANDS,
    ENCODE_OUTPUT,
    PER_PIXEL_SHELLS,
    SKIN_COLOR,
    FLIP_GREEN,
    TWO_SIDED,
    ALPHA_CUTOFF,
    OBJECT_SPACE_TANGENTS,
    INTEGER_JOINTS,
    COLOR_MAP,
    MASK_MAP,
    LENGTH_MAP,
    TANGENT_MAP,
    WETTING_MAP,
    DRYING_MAP,
    NORMAL_MAP,
    ENVIRONMENT_MAP,
    SHADOW_MAP,
    DECODE_COLOR_MAP,
    DECODE_ENVIRONMENT_MAP,
    DECODE_VERTEX_COLOR,
    UV_TRANSFORM,
    EVEN_SKY,
    /** The coat has real hairs wherever they show, so the strands on its skin are only its finest. */
    HAIRS,
    /** Its paint may have a colour map. */
    COLORED_FLUIDS,

    /** Its hairs may change colour along their length. */
    HAIR_COLORS,
    /** Its real hairs have curls, waves, frizz or guard hairs. */
    STYLED,
    /** Its guides are chains, which drape and swing. */
    LONG_HAIR,
    TOUCHED,

    /** Its skin is lit at the vertices. */
    VERTEX_LIT,

    /** Each instance is a body. Only for a skin with nothing over it, lit at the vertices. */
    INSTANCED,
    /** The host's chunk says what wet fur mirrors. */
    HOST_MIRROR,
    /** The shadow map holds each depth in four bytes of colour. */
    PACKED_SHADOW
}
