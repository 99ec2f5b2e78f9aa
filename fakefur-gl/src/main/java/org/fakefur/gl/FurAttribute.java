package org.fakefur.gl;

/** The vertex attributes that a material can read. The host chooses their locations. */
public enum FurAttribute {
    /** {@code vec3}. Always read; at location 0 by default. */
    POSITION,
    /** {@code vec3}. Always read; at location 1 by default. */
    NORMAL,
    /** {@code vec2}. Read if there is a map other than the environment and the shadow, at location 2 by default, or if given a location. */
    UV,
    /**
     * {@code vec4}, with the handedness in w. Read only if given a location; without it, tangent space comes from the
     * UVs, triangle by triangle.
     */
    TANGENT,
    /** Four bone indices. Read by a skinned material; at location 4 by default. */
    JOINTS,
    /** Four weights, which need not sum to 1. Read by a skinned material; at location 5 by default. */
    WEIGHTS,
    /** {@code vec3}: the way that hair is combed on the mesh at rest, such as a {@code Groom} gives. Read only if given a location. */
    COMB,
    /** {@code vec2}: the share of the hair's length and the share of hairs that grow, such as a {@code Trim} gives. Read only if given a location. */
    TRIM,
    /** {@code vec2}: where the vertex lies in the fluid map, from {@code PaintMesh.layout}. Giving it a location, which may be the UVs', lets the material show fluids. */
    PAINT_UV
}
