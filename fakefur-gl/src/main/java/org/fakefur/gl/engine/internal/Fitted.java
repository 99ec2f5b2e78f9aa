package org.fakefur.gl.engine.internal;

import org.joml.Matrix4fc;

/**
 * What an adapter rebuilds one patch's buffers from. All but the source vertices and the indices are in the mesh's own space.
 *
 * @param sourceVertices for each new vertex, the old one that it copies
 * @param extras four floats a vertex: the trim and the paint UV
 * @param skinScale how much the bones enlarge the mesh, since they can carry a change of units
 */
public record Fitted(
        int[] sourceVertices,
        int[] indices,
        float[] normals,
        float[] combs,
        float[] extras,
        Matrix4fc bodyFromMesh,
        float skinScale) {}
