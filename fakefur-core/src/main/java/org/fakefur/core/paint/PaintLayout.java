package org.fakefur.core.paint;

import org.fakefur.core.internal.Remapping;

/**
 * Where one part of a character lies in the fluid map. A generated atlas splits vertices along its seams, so the host rebuilds
 * the part's buffers with {@link #remap}. Under the mesh's own UVs, that changes nothing. Immutable.
 */
public final class PaintLayout {
    private final int originalVertexCount;
    private final int[] sourceVertices;
    private final int[] indices;
    private final float[] uvs;

    PaintLayout(int originalVertexCount, int[] sourceVertices, int[] indices, float[] uvs) {
        this.originalVertexCount = originalVertexCount;
        this.sourceVertices = sourceVertices;
        this.indices = indices;
        this.uvs = uvs;
    }

    /** Two floats for each new vertex, for the material's paint UV attribute. A copy. */
    public float[] uvs() {
        return uvs.clone();
    }

    /** The triangles, in their original order and winding, over the new vertices. A copy. */
    public int[] indices() {
        return indices.clone();
    }

    /** For each new vertex, the original one that it copies. A copy. */
    public int[] sourceVertices() {
        return sourceVertices.clone();
    }

    /** An attribute of the original vertices, with any number of floats each, for the new vertices. */
    public float[] remap(float[] attribute) {
        return Remapping.apply(attribute, originalVertexCount, sourceVertices);
    }

    /** As {@link #remap(float[])}, for integers such as joints. */
    public int[] remap(int[] attribute) {
        return Remapping.apply(attribute, originalVertexCount, sourceVertices);
    }
}
