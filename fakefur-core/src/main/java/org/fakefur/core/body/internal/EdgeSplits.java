package org.fakefur.core.body.internal;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Morph;
import org.fakefur.core.internal.Triples;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Halves a part's edges, the longest first, until none is left that a test picks. The test sees only an edge's two ends, so the triangles on both sides of it,
 * even across a seam or in another part, split it alike and leave no crack.
 */
final class EdgeSplits {
    /** With its shares of the second and third corner of the triangle that is being split. */
    private record Corner(int vertex, Vector3fc place, Vector2fc shares) {}

    private record Added(Corner corner, int triangle, int neighbor) {}

    private final PartData part;
    private final BiPredicate<Vector3fc, Vector3fc> splits;
    private final int budget;
    private final Map<List<Integer>, Integer> midpoints = new HashMap<>();
    private final List<Added> added = new ArrayList<>();
    private IntBuffer indices;
    private int gain;

    /** It gives up once it has gained more than {@code budget} triangles. */
    EdgeSplits(PartData part, BiPredicate<Vector3fc, Vector3fc> splits, int budget) {
        this.part = part;
        this.splits = splits;
        this.budget = budget;
        Vector2fc[] shares = {new Vector2f(), new Vector2f(1, 0), new Vector2f(0, 1)};
        float[] positions = part.get(VertexData.POSITIONS);
        Vector3f[] places = {new Vector3f(), new Vector3f(), new Vector3f()};
        int[] given = part.indices;
        indices = IntBuffer.allocate(given.length);
        for (int at = 0; at < given.length; at += 3) {
            for (int i = 0; i < 3; i++) {
                Triples.get(positions, given[at + i], places[i]);
            }
            // Most are far from the stroke, and cost no allocation.
            if (edgeToSplit(places[0], places[1], places[2]) < 0) {
                keep(given[at], given[at + 1], given[at + 2]);
            } else {
                int first = at;
                split(
                        at / 3,
                        IntStream.range(0, 3)
                                .mapToObj(i -> new Corner(given[first + i], places[i], shares[i]))
                                .toArray(Corner[]::new));
            }
        }
    }

    /** In triangles. */
    int gain() {
        return gain;
    }

    /** The part with the new vertices after its own. It shares no array that a stroke changes. Call it once. */
    PartData result() {
        float[] shares = new float[2 * added.size()];
        for (int i = 0; i < added.size(); i++) {
            shares[2 * i] = added.get(i).corner.shares.x();
            shares[2 * i + 1] = added.get(i).corner.shares.y();
        }
        PartData points = added.isEmpty()
                ? new PartData(new float[0], new int[0])
                : part.atPoints(added.stream().mapToInt(Added::triangle).toArray(), shares);
        for (int i = 0; i < added.size(); i++) {
            // The very same bits on both sides of a seam.
            Triples.put(added.get(i).corner.place, points.get(VertexData.POSITIONS), i);
        }
        points.arrays.put(VertexData.NORMALS, Triples.changed(points.get(VertexData.NORMALS), Triples::unit));
        PartData whole = new PartData(new float[0], Arrays.copyOf(indices.array(), indices.position()));
        part.arrays.forEach((data, own) -> whole.arrays.put(data, joined(own, points.get(data))));
        for (int i = 0; i < part.morphs.size(); i++) {
            whole.morphs.add(added.isEmpty() ? part.morphs.get(i) : joined(part.morphs.get(i), points.morphs.get(i)));
        }
        whole.sources = Arrays.copyOf(part.sources, whole.vertexCount());
        added.forEach(each -> whole.sources[each.corner.vertex] = whole.sources[each.neighbor]);
        whole.coarser.addAll(part.coarser);
        whole.name = part.name;
        whole.leftToHost = part.leftToHost;
        whole.hasOwnTangents = part.hasOwnTangents;
        return whole;
    }

    /** The corner at which it starts, or -1. */
    private int edgeToSplit(Vector3fc first, Vector3fc second, Vector3fc third) {
        float one = lengthIfSplit(first, second);
        float two = lengthIfSplit(second, third);
        float three = lengthIfSplit(third, first);
        float longest = Math.max(one, Math.max(two, three));
        return longest == 0 ? -1 : longest == one ? 0 : longest == two ? 1 : 2;
    }

    private float lengthIfSplit(Vector3fc from, Vector3fc to) {
        return gain <= budget && splits.test(from, to) ? from.distance(to) : 0;
    }

    private void keep(int first, int second, int third) {
        if (indices.remaining() < 3) {
            indices = IntBuffer.allocate(2 * indices.capacity()).put(indices.flip());
        }
        indices.put(first).put(second).put(third);
    }

    private void split(int triangle, Corner... corners) {
        int chosen = edgeToSplit(corners[0].place, corners[1].place, corners[2].place);
        if (chosen < 0) {
            keep(corners[0].vertex, corners[1].vertex, corners[2].vertex);
            return;
        }
        gain++;
        Corner from = corners[chosen];
        Corner to = corners[(chosen + 1) % 3];
        Corner across = corners[(chosen + 2) % 3];
        Corner middle = middle(triangle, from, to);
        split(triangle, from, middle, across);
        split(triangle, middle, to, across);
    }

    private Corner middle(int triangle, Corner from, Corner to) {
        int next = part.vertexCount() + added.size();
        Corner middle = new Corner(
                midpoints.computeIfAbsent(
                        List.of(Math.min(from.vertex, to.vertex), Math.max(from.vertex, to.vertex)), unused -> next),
                from.place.add(to.place, new Vector3f()).mul(0.5f),
                from.shares.add(to.shares, new Vector2f()).mul(0.5f));
        if (middle.vertex == next) {
            added.add(new Added(middle, triangle, from.vertex));
        }
        return middle;
    }

    private Morph joined(Morph own, Morph ofAdded) {
        return new Morph(
                own.target(),
                IntStream.concat(
                                Arrays.stream(own.points()),
                                Arrays.stream(ofAdded.points()).map(point -> part.vertexCount() + point))
                        .toArray(),
                joined(own.changes(), ofAdded.changes()));
    }

    private static float[] joined(float[] first, float[] second) {
        float[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
