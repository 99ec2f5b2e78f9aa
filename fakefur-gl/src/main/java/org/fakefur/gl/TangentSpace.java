package org.fakefur.gl;

/** The space in which a {@link FurMap#TANGENT tangent map} gives its directions. */
public enum TangentSpace {
    /** x along growing u, y along growing v, z along the normal. */
    TANGENT,
    /** The axes of the mesh at rest. Unsuited to mirrored UVs, where both flanks read one texel. */
    OBJECT
}
