package org.fakefur.gl.internal.material;

/** {@code FurDetail}, which documents them. */
public enum Detail {
    FAR,
    STRANDS,
    SHELLS,
    AUTO;

    public boolean hasShells() {
        return this == SHELLS || this == AUTO;
    }
}
