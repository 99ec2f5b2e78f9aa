package org.fakefur.core.mesh;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the inside of a mouth, open or shut: the skin near the nose that has a jaw both above and below it. */
final class Mouth {
    // Chosen. Distances are shares of the face's reach.
    private static final double JAW_REACH = 0.55;
    private static final double MOST_ABOVE_NOSE = 0.08;
    private static final double MOST_BELOW_NOSE = 0.8;
    private static final double MIDDLE = 0.06;
    private static final double LIFT = 0.004;
    private static final int CELLS = 24;
    /** Of the body's area. A smaller piece, such as a whisker, is no jaw. */
    private static final double LEAST_JAW_SHARE = 0.002;
    /** Of a separate piece's vertices, for all of it to be teeth, gums or tongue. */
    private static final double LEAST_COVERED_SHARE = 0.7;

    private final Topology mesh;
    private final BodyPlan plan;
    private final double reach;
    private final int[] pieces;
    /** The triangles near the nose, by the columns that they cross. */
    private final Map<Vector2i, List<Integer>> columns = new HashMap<>();

    /** The pieces that a ray from a point, up or down, goes into and out of. */
    private static final class Cover {
        final Set<Integer> entered = new HashSet<>();
        final Set<Integer> left = new HashSet<>();

        /** Skin that is only sunk in another piece, as a snout's is in its head, has no jaw there. */
        boolean isJawFor(int ownPiece) {
            return left.contains(ownPiece) || !Collections.disjoint(entered, left);
        }
    }

    private Mouth(Topology mesh, BodyPlan plan, double reach) {
        this.mesh = mesh;
        this.plan = plan;
        this.reach = reach;
        pieces = mesh.pieces();
        double[] shares = mesh.areaShares(pieces);
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            if (shares[pieces[mesh.vertex(triangle, 0)]] < LEAST_JAW_SHARE) {
                continue;
            }
            Vector3dc one = corner(triangle, 0);
            Vector3d least = one.min(corner(triangle, 1), new Vector3d()).min(corner(triangle, 2));
            Vector3d most = one.max(corner(triangle, 1), new Vector3d()).max(corner(triangle, 2));
            Vector2i from = column(least).max(new Vector2i(-CELLS));
            Vector2i to = column(most).min(new Vector2i(CELLS));
            for (int x = from.x; x <= to.x; x++) {
                for (int z = from.y; z <= to.y; z++) {
                    columns.computeIfAbsent(new Vector2i(x, z), unused -> new ArrayList<>())
                            .add(triangle);
                }
            }
        }
    }

    /** The vertices inside. {@code reach} is how far from the nose the mouth may go. */
    static BitSet inside(Topology mesh, BodyPlan plan, double reach) {
        return new Mouth(mesh, plan, reach).find();
    }

    private BitSet find() {
        Neighborhood around = new Neighborhood(mesh);
        Vector3d[] normals = around.normals();
        BitSet enclosed = new BitSet();
        int[] counts = new int[pieces.length];
        int[] covered = new int[pieces.length];
        for (int vertex = 0; vertex < pieces.length; vertex++) {
            Vector3dc point = plan.points[vertex];
            counts[pieces[vertex]] += mesh.welded(vertex) == vertex ? 1 : 0;
            if (mesh.welded(vertex) == vertex
                    && point.distance(plan.nose) < reach
                    && point.y() < plan.nose.y() + MOST_ABOVE_NOSE * reach) {
                Cover[] covers = covers(
                        plan.axes.toBody(normals[vertex]).mul(LIFT * reach).add(point));
                enclosed.set(vertex, covers[0].isJawFor(pieces[vertex]) && covers[1].isJawFor(pieces[vertex]));
                covered[pieces[vertex]] += covers[0].left.isEmpty() || covers[1].left.isEmpty() ? 0 : 1;
            }
        }
        BitSet cavity = joinedToMiddle(enclosed, around);
        BitSet inside = new BitSet();
        for (int vertex = 0; vertex < pieces.length; vertex++) {
            int twin = plan.mirror.twin(vertex);
            inside.set(
                    vertex,
                    cavity.get(mesh.welded(vertex))
                            || (twin != Topology.NONE && cavity.get(twin))
                            || covered[pieces[vertex]] > LEAST_COVERED_SHARE * counts[pieces[vertex]]);
        }
        return inside;
    }

    // A mouth crosses the middle of the face, which a fold of an ear or a cheek does not.
    private BitSet joinedToMiddle(BitSet enclosed, Neighborhood around) {
        BitSet joined = new BitSet();
        Deque<Integer> pending = new ArrayDeque<>();
        enclosed.stream()
                .forEach(vertex -> around.forEachCorner(vertex, (next, previous) -> {
                    double own = plan.points[vertex].x - plan.nose.x();
                    if (Math.abs(own) < MIDDLE * reach
                            || (enclosed.get(next) && own * (plan.points[next].x - plan.nose.x()) < 0)) {
                        pending.add(vertex);
                    }
                }));
        while (!pending.isEmpty()) {
            int vertex = pending.remove();
            if (enclosed.get(vertex) && !joined.get(vertex)) {
                joined.set(vertex);
                around.forEachCorner(vertex, (next, previous) -> pending.addAll(List.of(next, previous)));
            }
        }
        return joined;
    }

    /** Above, and below. */
    private Cover[] covers(Vector3dc point) {
        Cover[] covers = {new Cover(), new Cover()};
        for (int triangle : columns.getOrDefault(column(point), List.of())) {
            Vector3dc a = corner(triangle, 0);
            Vector3dc b = corner(triangle, 1);
            Vector3dc c = corner(triangle, 2);
            double upwards = area(a, b, c);
            double first = area(point, b, c) / upwards;
            double second = area(a, point, c) / upwards;
            double rise = first * a.y() + second * b.y() + (1 - first - second) * c.y() - point.y();
            // With a margin, since the middle of the mouth lies right under the edges along the middle of the muzzle.
            if (Math.min(Math.min(first, second), 1 - first - second) > -1e-6
                    && Math.abs(rise) < JAW_REACH * reach
                    && point.y() + rise > plan.nose.y() - MOST_BELOW_NOSE * reach) {
                Cover cover = covers[rise > 0 ? 0 : 1];
                (rise * upwards > 0 ? cover.left : cover.entered).add(pieces[mesh.vertex(triangle, 0)]);
            }
        }
        return covers;
    }

    /** Seen from above, and doubled. */
    private static double area(Vector3dc a, Vector3dc b, Vector3dc c) {
        return (b.z() - a.z()) * (c.x() - a.x()) - (b.x() - a.x()) * (c.z() - a.z());
    }

    private Vector3dc corner(int triangle, int corner) {
        return plan.points[mesh.vertex(triangle, corner)];
    }

    private Vector2i column(Vector3dc point) {
        return new Vector2i((int) Math.floor((point.x() - plan.nose.x()) / reach * CELLS), (int)
                Math.floor((point.z() - plan.nose.z()) / reach * CELLS));
    }
}
