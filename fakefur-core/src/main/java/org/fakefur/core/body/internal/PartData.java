package org.fakefur.core.body.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Morph;
import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;

/** One part's arrays, as the host gave them or as they have been prepared. Once its mesh is built, nothing changes them. */
public final class PartData {
    private static final float[] NONE = {};

    public final Map<VertexData, float[]> arrays = new EnumMap<>(VertexData.class);
    /** As given: three floats of offset for each vertex, by the target's place in the mesh's list. */
    public final Map<Integer, float[]> offsets = new TreeMap<>();
    /** As prepared. */
    public final List<Morph> morphs = new ArrayList<>();

    public final int[] indices;

    /** In order of their errors. */
    public final List<IndexList> coarser = new ArrayList<>();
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

    /** The morphs and attributes at points inside its triangles: each has a triangle, and the shares of that one's second and third corner. */
    PartData atPoints(int[] triangles, float[] shares) {
        PartData points =
                new PartData(NONE, IntStream.range(0, triangles.length).toArray());
        arrays.forEach((data, values) -> points.arrays.put(data, interpolated(values, triangles, shares)));
        for (Morph morph : morphs) {
            float[] all = new float[Morph.FLOATS * vertexCount()];
            morph.addTo(all, 0, 1);
            points.morphs.add(Morph.of(morph.target(), interpolated(all, triangles, shares)));
        }
        for (int point = 0; point < triangles.length && has(VertexData.WEIGHTS); point++) {
            blendSkin(triangles[point], shares, point, points);
        }
        return points;
    }

    /** As {@link HairRoots#pivots}, for what {@link #atPoints} made of the same triangles and shares. */
    float[] pivotsOf(PartData points, int[] triangles, float[] shares) {
        float[] pivots = new float[16 * points.vertexCount()];
        Vector3f place = new Vector3f();
        Vector3f offset = new Vector3f();
        for (int point = 0; point < points.vertexCount(); point++) {
            Triples.get(points.get(VertexData.POSITIONS), point, place);
            for (int slot = 0; slot < 12; slot++) {
                int vertex = indices[3 * triangles[point] + slot / 4];
                int at = 4 * vertex + slot % 4;
                // A bone that the point has lost gives its offset to the strongest, so that all still add up to nothing
                // at rest.
                int kept = 3;
                while (kept > 0 && points.get(VertexData.JOINTS)[4 * point + kept] != get(VertexData.JOINTS)[at]) {
                    kept--;
                }
                Triples.get(get(VertexData.POSITIONS), vertex, offset)
                        .sub(place)
                        .mul(share(shares, point, slot / 4) * get(VertexData.WEIGHTS)[at]);
                for (int axis = 0; axis < 3; axis++) {
                    pivots[16 * point + 4 * kept + axis] += offset.get(axis);
                }
            }
        }
        return pivots;
    }

    float[] interpolated(float[] attribute, int[] triangles, float[] shares) {
        int width = attribute.length / vertexCount();
        float[] values = new float[width * triangles.length];
        for (int point = 0; point < triangles.length; point++) {
            for (int corner = 0; corner < 3; corner++) {
                int first = width * indices[3 * triangles[point] + corner];
                float share = share(shares, point, corner);
                for (int i = 0; i < width; i++) {
                    values[width * point + i] += share * attribute[first + i];
                }
            }
        }
        return values;
    }

    // The four strongest of the corners' twelve.
    private void blendSkin(int triangle, float[] shares, int point, PartData points) {
        Map<Float, Float> sums = new TreeMap<>();
        for (int slot = 0; slot < 12; slot++) {
            int at = 4 * indices[3 * triangle + slot / 4] + slot % 4;
            sums.merge(
                    get(VertexData.JOINTS)[at],
                    share(shares, point, slot / 4) * get(VertexData.WEIGHTS)[at],
                    Float::sum);
        }
        for (int slot = 4 * point; slot < 4 * point + 4; slot++) {
            float joint = sums.isEmpty()
                    ? 0
                    : Collections.max(sums.entrySet(), Map.Entry.comparingByValue())
                            .getKey();
            points.get(VertexData.JOINTS)[slot] = joint;
            points.get(VertexData.WEIGHTS)[slot] = Objects.requireNonNullElse(sums.remove(joint), 0f);
        }
    }

    private static float share(float[] shares, int point, int corner) {
        return corner == 0 ? 1 - shares[2 * point] - shares[2 * point + 1] : shares[2 * point + corner - 1];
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
