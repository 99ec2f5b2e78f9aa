package org.fakefur.gl.internal.material;

/** {@code FurPass}, which documents them. */
public enum Pass {
    SKIN,
    SHELLS,
    DEPTH,
    SHADOW
}
