package org.fakefur.core.body.internal;

/** The arrays that a part can have, with the floats that each holds for a vertex. */
public enum VertexData {
    POSITIONS(3),
    NORMALS(3),
    UVS(2),
    TANGENTS(4),
    COLORS(3),
    /** Whole numbers. */
    JOINTS(4),
    WEIGHTS(4),
    COMBS(3),
    TRIMS(2),
    PAINT_UVS(2),
    SKY(1),
    /** The weight of each of the mesh's regions. */
    REGIONS(4);

    public final int width;

    VertexData(int width) {
        this.width = width;
    }
}
