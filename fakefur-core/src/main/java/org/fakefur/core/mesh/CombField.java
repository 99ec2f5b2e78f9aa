package org.fakefur.core.mesh;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A direction along the skin at each welded vertex, as it is being groomed. */
final class CombField {
    final Vector3d[] points;
    final Vector3d[] directions;

    private final Topology mesh;
    private final Neighborhood around;
    private final Vector3d[] normals;

    /** Starts as the way that leads away from the nose along the surface, which also runs down limbs and tails. */
    CombField(Topology mesh, Vector3dc forward) {
        this.mesh = mesh;
        around = new Neighborhood(mesh);
        int count = mesh.vertexCount();
        points = mesh.points();
        normals = Stream.generate(Vector3d::new).limit(count).toArray(Vector3d[]::new);
        directions = Stream.generate(Vector3d::new).limit(count).toArray(Vector3d[]::new);
        Vector3d nose = Arrays.stream(points)
                .max(Comparator.comparingDouble(forward::dot))
                .orElse(new Vector3d());
        double[] distances = SurfaceDistance.from(nose, mesh, around);
        vertices().forEach(vertex -> {
            around.forEachCorner(vertex, (next, previous) -> {
                Vector3d toNext = new Vector3d(points[next]).sub(points[vertex]);
                Vector3d toPrevious = new Vector3d(points[previous]).sub(points[vertex]);
                Vector3d normal = new Vector3d(toNext).cross(toPrevious);
                normals[vertex].add(normal);
                // The gradient of the distance over the triangle, times twice its area.
                directions[vertex].add(unit(normal)
                        .cross(toNext.mul(distances[previous] - distances[vertex])
                                .fma(distances[vertex] - distances[next], toPrevious)));
            });
            unit(normals[vertex]);
            steer(vertex, directions[vertex], 0);
        });
    }

    IntStream vertices() {
        return IntStream.range(0, points.length).filter(vertex -> mesh.welded(vertex) == vertex);
    }

    double size() {
        return mesh.diagonal();
    }

    /** Adds a pull to a vertex's direction, and lays the result along the skin at unit length. */
    void steer(int vertex, Vector3dc pull, double strength) {
        Vector3d direction = directions[vertex].fma(strength, pull);
        unit(direction.fma(-direction.dot(normals[vertex]), normals[vertex]));
    }

    /** Turns each direction towards those of its neighbours within about {@code reach}. */
    void smooth(int rounds, double reach) {
        Vector3d[] pulls = Stream.generate(Vector3d::new).limit(points.length).toArray(Vector3d[]::new);
        for (int round = 0; round < rounds; round++) {
            vertices().forEach(vertex -> {
                Vector3d pull = pulls[vertex].zero();
                // Far neighbours count less, or a coarse mesh's legs would be combed like its back.
                around.forEachCorner(
                        vertex,
                        (next, previous) -> pull.fma(
                                1 / (1 + Math.pow(points[vertex].distanceSquared(points[next]) / (reach * reach), 2)),
                                directions[next]));
            });
            vertices().forEach(vertex -> steer(vertex, pulls[vertex], 0.25));
        }
    }

    /** Three floats for each of the mesh's own vertices. */
    float[] toArray() {
        float[] combs = new float[3 * points.length];
        for (int i = 0; i < combs.length; i++) {
            combs[i] = (float) directions[mesh.welded(i / 3)].get(i % 3);
        }
        return combs;
    }

    static Vector3d unit(Vector3d vector) {
        return vector.lengthSquared() > 1e-60 ? vector.normalize() : vector.zero();
    }
}
