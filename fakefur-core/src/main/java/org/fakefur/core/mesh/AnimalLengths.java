package org.fakefur.core.mesh;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How much of its length an animal's hair has at each vertex: little on the face, ears and paws. The numbers are chosen by eye. */
final class AnimalLengths {
    private static final double FACE = 0.12;
    private static final double PAW = 0.15;
    private static final double EAR = 0.2;

    private AnimalLengths() {}

    static double[] of(Topology mesh, BodyPlan plan) {
        double[] lengths = IntStream.range(0, plan.points.length)
                .mapToDouble(plan.kind == BodyPlan.Kind.UPRIGHT ? upright(mesh, plan) : level(mesh, plan))
                .toArray();
        double[] alike = new double[lengths.length];
        Arrays.setAll(alike, vertex -> {
            int twin = plan.mirror.twin(vertex);
            return twin == Topology.NONE ? lengths[vertex] : (lengths[vertex] + lengths[twin]) / 2;
        });
        return alike;
    }

    /** How far the face goes from the nose. */
    static double faceReach(BodyPlan plan) {
        return plan.kind == BodyPlan.Kind.UPRIGHT
                ? 1.3 * Math.max(plan.nose.distance(plan.head.center()), plan.head.radius())
                : 0.17 * plan.size;
    }

    /** From {@code share} where the growth is 0 or less, to 1 where it is 1 or more. */
    static double regrown(double share, double growth) {
        double t = Math.max(0, Math.min(1, growth));
        return share + (1 - share) * t * t * (3 - 2 * t);
    }

    private static IntToDoubleFunction level(Topology mesh, BodyPlan plan) {
        Bulk bulk = new Bulk(mesh, 0.02 * plan.size);
        return vertex -> {
            Vector3dc point = plan.points[vertex];
            double fromNose = point.distance(plan.nose) / plan.size;
            // Thin parts far from the nose are the tail, which is long-haired.
            return Math.min(
                    Math.min(regrown(FACE, (fromNose - 0.07) / 0.2), regrown(PAW, (plan.level(point) - 0.05) / 0.27)),
                    ear(bulk, plan, point, (fromNose - 0.4) / 0.15));
        };
    }

    private static IntToDoubleFunction upright(Topology mesh, BodyPlan plan) {
        Bulk bulk = new Bulk(mesh, Math.max(0.2 * plan.head.radius(), 0.01 * plan.size));
        double reach = faceReach(plan);
        double[] fromHands = fromHands(mesh, plan, bulk);
        return vertex -> {
            Vector3dc point = plan.points[vertex];
            double fromHand = fromHands[vertex] / plan.height;
            double offHead = Math.max(plan.head.neck() - point.y(), plan.sideways(point) - 2.5 * plan.head.radius());
            return Math.min(
                    Math.min(
                            regrown(FACE, point.distance(plan.nose) / reach - 0.45),
                            regrown(PAW, (Math.min(plan.level(point), fromHand) - 0.04) / 0.14)),
                    // A raised arm is as thin as an ear.
                    fromHand < 0.4 ? 1 : ear(bulk, plan, point, 1 + offHead / (0.5 * plan.head.radius())));
        };
    }

    private static double ear(Bulk bulk, BodyPlan plan, Vector3dc point, double awayFromHead) {
        return awayFromHead >= 1
                ? 1
                : regrown(EAR, Math.max((bulk.at(plan.axes.toMesh(point)) - 0.5) / 0.42, awayFromHead));
    }

    // Along the skin, since a hand may hang beside a thigh.
    private static double[] fromHands(Topology mesh, BodyPlan plan, Bulk bulk) {
        double[] nearest = new double[plan.points.length];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
        int[] pieces = mesh.pieces();
        Neighborhood around = new Neighborhood(mesh);
        Stream.of(-1, 1).flatMap(side -> hand(plan, bulk, side).stream()).forEach(hand -> {
            double[] distances = SurfaceDistance.from(mesh.position(hand, new Vector3d()), mesh, around);
            Arrays.setAll(
                    nearest,
                    vertex -> pieces[vertex] == pieces[hand]
                            ? Math.min(nearest[vertex], distances[mesh.welded(vertex)])
                            : nearest[vertex]);
        });
        return nearest;
    }

    // Of what lies furthest out to one side, the end that is furthest from the neck. A flank is too thick to be one.
    private static Optional<Integer> hand(BodyPlan plan, Bulk bulk, int side) {
        Vector3d[] points = plan.points;
        List<Integer> offGround = IntStream.range(0, points.length)
                .filter(vertex ->
                        plan.level(points[vertex]) > 0.2 && side * (points[vertex].x - plan.mirror.middle) > 0)
                .filter(vertex ->
                        points[vertex].y < plan.head.neck() || plan.sideways(points[vertex]) > 2 * plan.head.radius())
                .boxed()
                .toList();
        double span = offGround.stream()
                .mapToDouble(vertex -> plan.sideways(points[vertex]))
                .max()
                .orElse(0);
        Vector3d neck = new Vector3d(plan.head.center()).setComponent(1, plan.head.neck());
        return offGround.stream()
                .filter(vertex -> plan.sideways(points[vertex]) > 0.85 * span)
                .max(Comparator.comparingDouble(vertex -> points[vertex].distance(neck)))
                .filter(tip -> bulk.at(plan.axes.toMesh(points[tip])) < 0.85);
    }
}
