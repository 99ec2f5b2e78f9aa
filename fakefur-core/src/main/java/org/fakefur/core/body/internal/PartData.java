package org.fakefur.core.body.internal;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Morph;

/** One part's arrays, as the host gave them or as they have been prepared. Once its mesh is built, nothing changes them. */
public final class PartData {
    private static final float[] NONE = {};

    public final Map<VertexData, float[]> arrays = new EnumMap<>(VertexData.class);
    /** As given: three floats of offset for each vertex, by the target's place in the mesh's list. */
    public final Map<Integer, float[]> offsets = new TreeMap<>();
    /** As prepared. */
    public final List<Morph> morphs = new ArrayList<>();

    public final int[] indices;
    /** For each vertex, the one of the host's that it copies. */
    public int[] sources = {};

    public String name = "";
    public boolean leftToHost;
    public boolean hasOwnTangents;

    public PartData(float[] positions, int[] indices) {
        arrays.put(VertexData.POSITIONS, positions);
        this.indices = indices;
    }

    /** Empty if it has none. */
    public float[] get(VertexData data) {
        return arrays.getOrDefault(data, NONE);
    }

    public boolean has(VertexData data) {
        return get(data).length > 0;
    }

    public int vertexCount() {
        return get(VertexData.POSITIONS).length / 3;
    }

    public int[] joints() {
        float[] joints = get(VertexData.JOINTS);
        return IntStream.range(0, joints.length).map(slot -> (int) joints[slot]).toArray();
    }
}
