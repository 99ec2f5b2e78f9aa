package org.fakefur.gl;

/** The textures that a material can read. All but {@link #COLOR} and {@link #ENVIRONMENT} are data, and must not have an sRGB format. */
public enum FurMap {
    /** The coat's colour, and that of bare parts such as eyes and nose. */
    COLOR,
    /** Red is the share of hairs that grow: black is bare and glossy, white is the full coat. */
    MASK,
    /** Red is the share of the hair's length. It is read at the vertices, and shapes only the shells. */
    LENGTH,
    /** A texel c combs the hair along 2c - 1. Any image is safe. */
    TANGENT,
    /** Red says which parts get wet first. Black is first. Without a drying map, they also dry last. */
    WETTING,
    /** Red says which parts stay wet longest. Black is longest. Without a wetting map, they also get wet first. */
    DRYING,
    /** Bumps in tangent space, with green along growing v. Blue is not read. */
    NORMAL,
    /** A cube map of the surroundings along the world's axes, for wet and bare parts to mirror. Give it mipmaps, and enable {@code GL_TEXTURE_CUBE_MAP_SEAMLESS}. */
    ENVIRONMENT,
    /** A depth texture drawn from a light. See {@link FurMaterial#setShadow}. */
    SHADOW
}
