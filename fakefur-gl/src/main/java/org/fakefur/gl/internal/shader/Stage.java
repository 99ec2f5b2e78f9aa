package org.fakefur.gl.internal.shader;

/** What a program draws. */
public enum Stage {
    SKIN,
    /** Each vertex also works out how much of the skin the shells hide. */
    SKIN_UNDER_SHELLS,
    SKIN_DEPTH,
    SHELLS,
    SHELLS_DEPTH,
    SKIN_UNDER_HAIRS,
    /** Poses, bends and lights the guides, into a buffer. */
    GUIDES,
    GUIDES_DEPTH,
    /** Places and shades the points along each ribbon, into a buffer. */
    HAIR_POINTS,
    HAIR_POINTS_DEPTH,
    RIBBONS,
    RIBBONS_DEPTH,
    LIQUID;

    public boolean isDepthOnly() {
        return this == SKIN_DEPTH
                || this == SHELLS_DEPTH
                || this == GUIDES_DEPTH
                || this == HAIR_POINTS_DEPTH
                || this == RIBBONS_DEPTH;
    }

    public boolean isShells() {
        return this == SHELLS || this == SHELLS_DEPTH;
    }
}
