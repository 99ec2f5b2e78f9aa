package org.fakefur.core.mesh.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Checks;
import org.joml.Vector3d;

/** How a mesh's triangles meet. Vertices in one place count as one, so UV seams and hard edges do not cut it. */
public final class Topology {
    public static final int NONE = -1;

    private final float[] positions;
    private final int[] indices;
    private final int[] welded;
    private final int[] neighbors;

    public Topology(float[] positions, int[] indices) {
        Checks.mesh(positions, indices);
        this.positions = positions;
        this.indices = indices;
        welded = weld(positions);
        neighbors = new int[indices.length];
        Arrays.fill(neighbors, NONE);
        pairEdges();
    }

    public int vertexCount() {
        return welded.length;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    public int vertex(int triangle, int corner) {
        return indices[3 * triangle + corner];
    }

    /** The first vertex in the same place. */
    public int welded(int vertex) {
        return welded[vertex];
    }

    /** The triangle across the edge that starts at a corner, or {@link #NONE}. */
    public int neighbor(int triangle, int corner) {
        return neighbors[3 * triangle + corner];
    }

    public Vector3d position(int vertex, Vector3d dest) {
        return dest.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    public Vector3d[] points() {
        return IntStream.range(0, vertexCount())
                .mapToObj(vertex -> position(vertex, new Vector3d()))
                .toArray(Vector3d[]::new);
    }

    /** Of the box around all vertices. */
    public double diagonal() {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Vector3d point : points()) {
            min.min(point);
            max.max(point);
        }
        return vertexCount() == 0 ? 0 : min.distance(max);
    }

    /** For each vertex, one vertex that stands for all that triangles join it to. */
    public int[] pieces() {
        int[] leaders = welded.clone();
        for (int edge = 0; edge < indices.length; edge++) {
            leaders[leader(leaders, start(edge))] = leader(leaders, end(edge));
        }
        return IntStream.range(0, leaders.length)
                .map(vertex -> leader(leaders, vertex))
                .toArray();
    }

    /** At the vertex that stands for each of {@link #pieces}, its share of the whole area. */
    public double[] areaShares(int[] pieces) {
        double[] areas = new double[pieces.length];
        for (int triangle = 0; triangle < triangleCount(); triangle++) {
            areas[pieces[vertex(triangle, 0)]] +=
                    areaNormal(triangle, new Vector3d()).length();
        }
        double total = Math.max(Arrays.stream(areas).sum(), Double.MIN_NORMAL);
        return Arrays.stream(areas).map(area -> area / total).toArray();
    }

    private static int leader(int[] leaders, int vertex) {
        int at = vertex;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }

    /** The normal, twice as long as the triangle's area. Zero for a triangle that is thinner than rounding. */
    public Vector3d areaNormal(int triangle, Vector3d dest) {
        Vector3d origin = position(vertex(triangle, 0), new Vector3d());
        Vector3d first = position(vertex(triangle, 1), new Vector3d()).sub(origin);
        Vector3d second = position(vertex(triangle, 2), new Vector3d()).sub(origin);
        first.cross(second, dest);
        return dest.length() > 1e-7 * Math.max(first.lengthSquared(), second.lengthSquared()) ? dest : dest.zero();
    }

    // An edge pairs with one that runs the other way. Any further triangles on it stay open, and so do flipped ones.
    private void pairEdges() {
        IndexTable open = new IndexTable(indices.length);
        for (int edge = 0; edge < indices.length; edge++) {
            int from = start(edge);
            int to = end(edge);
            int other = open.find(31L * Integer.MAX_VALUE * to + from, each -> start(each) == to && end(each) == from);
            if (other != NONE && neighbors[other] == NONE && other / 3 != edge / 3) {
                neighbors[other] = edge / 3;
                neighbors[edge] = other / 3;
            } else {
                open.findOrAdd(
                        31L * Integer.MAX_VALUE * from + to, edge, each -> start(each) == from && end(each) == to);
            }
        }
    }

    private int start(int edge) {
        return welded[indices[edge]];
    }

    private int end(int edge) {
        return welded[indices[edge % 3 == 2 ? edge - 2 : edge + 1]];
    }

    private static int[] weld(float[] positions) {
        int[] first = new int[positions.length / 3];
        IndexTable places = new IndexTable(first.length);
        for (int vertex = 0; vertex < first.length; vertex++) {
            // Adding zero makes -0 hash like 0.
            float x = positions[3 * vertex] + 0f;
            float y = positions[3 * vertex + 1] + 0f;
            float z = positions[3 * vertex + 2] + 0f;
            long hash = (Float.floatToIntBits(x) * 1_000_003L + Float.floatToIntBits(y)) * 1_000_003L
                    + Float.floatToIntBits(z);
            first[vertex] = places.findOrAdd(
                    hash,
                    vertex,
                    each -> positions[3 * each] == x && positions[3 * each + 1] == y && positions[3 * each + 2] == z);
        }
        return first;
    }
}
