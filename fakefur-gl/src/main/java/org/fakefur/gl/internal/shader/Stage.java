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
    /** Drapes and swings long guides, into a buffer. */
    CHAINS,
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
                || this == CHAINS
                || this == GUIDES_DEPTH
                || this == HAIR_POINTS_DEPTH
                || this == RIBBONS_DEPTH;
    }

    public boolean isLitSkin() {
        return this == SKIN || this == SKIN_UNDER_SHELLS || this == SKIN_UNDER_HAIRS;
    }

    public boolean isShells() {
        return this == SHELLS || this == SHELLS_DEPTH;
    }

    public boolean isGuides() {
        return this == CHAINS || this == GUIDES || this == GUIDES_DEPTH;
    }

    public boolean isHairs() {
        return compareTo(CHAINS) >= 0 && this != LIQUID;
    }
}
