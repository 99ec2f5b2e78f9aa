package org.fakefur.gl.internal.shader;

/** What a program draws. */
public enum Stage {
    SKIN,
    /** Each vertex also works out how much of the skin the shells hide. */
    SKIN_UNDER_SHELLS,
    SKIN_DEPTH,
    SHELLS,
    SHELLS_DEPTH,
    LIQUID;

    public boolean isDepthOnly() {
        return this == SKIN_DEPTH || this == SHELLS_DEPTH;
    }

    public boolean isShells() {
        return this == SHELLS || this == SHELLS_DEPTH;
    }
}
