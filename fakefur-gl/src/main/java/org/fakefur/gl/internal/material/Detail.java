package org.fakefur.gl.internal.material;

/** {@code FurDetail}, which documents them. */
public enum Detail {
    FAR,
    STRANDS,
    SHELLS,
    AUTO,
    HAIRS;

    public boolean hasShells() {
        return this == SHELLS || hasHairs();
    }

    public boolean hasHairs() {
        return this == AUTO || this == HAIRS;
    }
}
