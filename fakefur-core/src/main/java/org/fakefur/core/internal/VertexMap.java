package org.fakefur.core.internal;

/** A mesh's vertices as UV seams have split them. {@code sources} has, for each new vertex, the original one that it copies. */
public record VertexMap(int originalCount, int[] sources, int[] indices, float[] uvs) {}
