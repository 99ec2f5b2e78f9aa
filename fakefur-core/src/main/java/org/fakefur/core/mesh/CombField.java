package org.fakefur.core.mesh;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A direction along the skin at each welded vertex, as it is being groomed. */
final class CombField {
    /** Chosen by eye. */
    private static final double WHORL_PULL = 1.2;

    final Vector3d[] points;
    final Vector3d[] directions;

    private final Topology mesh;
    private final Neighborhood around;
    private final Vector3d[] normals;

    CombField(Topology mesh) {
        this.mesh = mesh;
        around = new Neighborhood(mesh);
        points = mesh.points();
        normals = around.normals();
        directions = Stream.generate(Vector3d::new).limit(points.length).toArray(Vector3d[]::new);
    }

    /** Starts it as the way that leads away from the nose along the surface, which also runs down limbs and tails. */
    void flowFrom(Vector3dc nose) {
        double[] distances = SurfaceDistance.from(nose, mesh, around);
        vertices().forEach(vertex -> {
            around.forEachCorner(vertex, (next, previous) -> {
                Vector3d toNext = new Vector3d(points[next]).sub(points[vertex]);
                Vector3d toPrevious = new Vector3d(points[previous]).sub(points[vertex]);
                Vector3d normal = new Vector3d(toNext).cross(toPrevious);
                // The gradient of the distance over the triangle, times twice its area.
                directions[vertex].add(unit(normal)
                        .cross(toNext.mul(distances[previous] - distances[vertex])
                                .fma(distances[vertex] - distances[next], toPrevious)));
            });
            steer(vertex, directions[vertex], 0);
        });
    }

    /**
     * Starts it as one direction. Where that meets the normal it says nothing, and would part the hair along a whole ridge. There, hair leads away
     * from the one place that lies furthest upstream, or towards the one furthest downstream, which are the whorls.
     */
    void flowAlong(Vector3dc direction) {
        Vector3d source = furthest(direction.negate(new Vector3d()));
        Vector3d sink = furthest(direction);
        vertices().forEach(vertex -> {
            double facing = direction.dot(normals[vertex]);
            Vector3d whorl =
                    facing < 0 ? points[vertex].sub(source, new Vector3d()) : sink.sub(points[vertex], new Vector3d());
            unit(whorl.fma(-whorl.dot(normals[vertex]), normals[vertex]));
            directions[vertex].set(direction);
            steer(vertex, whorl, WHORL_PULL * Math.pow(facing, 8));
        });
    }

    /** The middle of the skin that lies furthest that way, which may be a whole ridge or face. */
    private Vector3d furthest(Vector3dc way) {
        double most =
                vertices().mapToDouble(vertex -> way.dot(points[vertex])).max().orElse(0);
        double margin = 1e-3 * size();
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        vertices().filter(vertex -> way.dot(points[vertex]) >= most - margin).forEach(vertex -> {
            low.min(points[vertex]);
            high.max(points[vertex]);
        });
        return low.lerp(high, 0.5);
    }

    /** Gives each vertex the mean of its own normal and direction and the mirror images of its twin's. */
    void makeSidesAlike(BodyPlan plan) {
        Vector3d[] twinNormals = images(normals, plan);
        Vector3d[] twinDirections = images(directions, plan);
        vertices().forEach(vertex -> {
            unit(normals[vertex].add(twinNormals[vertex]));
            steer(vertex, twinDirections[vertex], 1);
        });
    }

    private Vector3d[] images(Vector3d[] vectors, BodyPlan plan) {
        return IntStream.range(0, vectors.length)
                .map(plan.mirror::twin)
                .mapToObj(twin -> twin == Topology.NONE
                        ? new Vector3d()
                        : plan.axes.toMesh(plan.axes.toBody(vectors[twin]).mul(-1, 1, 1)))
                .toArray(Vector3d[]::new);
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
