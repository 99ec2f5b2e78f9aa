package org.fakefur.core.mesh;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Distances along a mesh's surface, by fast marching (Kimmel and Sethian) with each front unfolded as a circle. */
final class SurfaceDistance {
    private record Arrival(int vertex, double distance) {}

    private final Topology mesh;
    private final Neighborhood around;
    private final double[] distances;
    private final BitSet settled = new BitSet();
    private final PriorityQueue<Arrival> front = new PriorityQueue<>(Comparator.comparingDouble(Arrival::distance));

    private SurfaceDistance(Topology mesh, Neighborhood around) {
        this.mesh = mesh;
        this.around = around;
        distances = new double[mesh.vertexCount()];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
    }

    /** For each welded vertex. Each separate shell starts from its own vertices nearest to the origin. */
    static double[] from(Vector3dc origin, Topology mesh, Neighborhood around) {
        SurfaceDistance march = new SurfaceDistance(mesh, around);
        double[] direct = IntStream.range(0, mesh.vertexCount())
                .mapToDouble(vertex -> mesh.position(vertex, new Vector3d()).distance(origin))
                .toArray();
        IntStream.range(0, direct.length)
                .filter(vertex -> mesh.welded(vertex) == vertex)
                .boxed()
                .sorted(Comparator.comparingDouble(vertex -> direct[vertex]))
                .forEach(vertex -> {
                    march.offer(vertex, direct[vertex]);
                    // With its neighbours, or hair would flow from one corner of a coarse face and not from its middle.
                    around.forEachCorner(vertex, (next, previous) -> {
                        march.offer(next, direct[next]);
                        march.offer(previous, direct[previous]);
                    });
                    march.run();
                });
        return march.distances;
    }

    private void run() {
        while (!front.isEmpty()) {
            int vertex = front.remove().vertex();
            if (!settled.get(vertex)) {
                settled.set(vertex);
                around.forEachCorner(vertex, (next, previous) -> {
                    offer(next, through(vertex, previous, next));
                    offer(previous, through(vertex, next, previous));
                });
            }
        }
    }

    private void offer(int vertex, double distance) {
        if (!settled.get(vertex) && distance < distances[vertex]) {
            distances[vertex] = distance;
            front.add(new Arrival(vertex, distance));
        }
    }

    /** The distance to a triangle's third corner, along an edge from the first or across the edge to the second. */
    private double through(int first, int second, int target) {
        Vector3d origin = mesh.position(first, new Vector3d());
        Vector3d toTarget = mesh.position(target, new Vector3d()).sub(origin);
        Vector3d edge = mesh.position(second, new Vector3d()).sub(origin);
        double alongEdge = distances[first] + toTarget.length();
        double length = edge.length();
        if (!settled.get(second) || length == 0) {
            return alongEdge;
        }
        double x = toTarget.dot(edge) / length;
        double y = Math.sqrt(Math.max(toTarget.lengthSquared() - x * x, 0));
        double sourceX =
                (Math.pow(distances[first], 2) - Math.pow(distances[second], 2) + length * length) / (2 * length);
        double sourceY = -Math.sqrt(Math.pow(distances[first], 2) - sourceX * sourceX);
        double crossing = sourceX + (x - sourceX) * sourceY / (sourceY - y);
        // NaN, where the two distances fit no circle, fails this test too.
        return crossing >= 0 && crossing <= length
                ? Math.min(alongEdge, Math.hypot(x - sourceX, y - sourceY))
                : alongEdge;
    }
}
