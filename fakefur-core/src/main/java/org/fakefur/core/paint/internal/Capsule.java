package org.fakefur.core.paint.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Triples;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A capsule on one bone, in the space of the mesh at rest. */
public record Capsule(int bone, Vector3fc from, Vector3fc to, float radius) {
    // Chosen: a capsule holds this share of its skin, and is split while its skin is further from it than this share of
    // the body.
    private static final double HELD = 0.93;
    private static final double TOLERANCE = 0.012;
    private static final int MOST_SPLITS = 6;
    private static final int LEAST_POINTS = 24;

    /** One for each bone that has skin, or several where one would fit badly, as on a mesh with no bones. */
    static List<Capsule> fit(SkinSamples samples, float size) {
        List<Capsule> capsules = new ArrayList<>();
        for (int bone = 0; bone + 1 < samples.firstOfBone.length; bone++) {
            List<Vector3f> points = IntStream.range(samples.firstOfBone[bone], samples.firstOfBone[bone + 1])
                    .mapToObj(i -> Triples.get(samples.positions, i, new Vector3f()))
                    .toList();
            fit(bone, points, size, MOST_SPLITS, capsules);
        }
        return List.copyOf(capsules);
    }

    private static void fit(int bone, List<Vector3f> points, float size, int splitsLeft, List<Capsule> capsules) {
        if (points.isEmpty()) {
            return;
        }
        Vector3f center = points.stream()
                .reduce(new Vector3f(), (sum, point) -> new Vector3f(sum).add(point))
                .div((float) points.size());
        Vector3f axis = longestAxis(points, center);
        double[] along = points.stream()
                .mapToDouble(point -> new Vector3f(point).sub(center).dot(axis))
                .toArray();
        double[] out = IntStream.range(0, along.length)
                .mapToDouble(i -> Math.sqrt(Math.max(0, points.get(i).distanceSquared(center) - along[i] * along[i])))
                .toArray();
        double radius = Math.max(Arrays.stream(out).sorted().toArray()[(int) (HELD * (out.length - 1))], 1e-3 * size);
        // Each end comes in until its cap just holds the skin.
        double low = 0;
        double high = 0;
        for (int i = 0; i < along.length; i++) {
            double cap = Math.sqrt(Math.max(radius * radius - out[i] * out[i], 0.1 * radius * radius));
            low = Math.min(low, along[i] + cap);
            high = Math.max(high, along[i] - cap);
        }
        Capsule capsule = new Capsule(
                bone, new Vector3f(center).fma((float) low, axis), new Vector3f(center).fma((float) high, axis), (float)
                        radius);
        double gap = points.stream()
                .mapToDouble(point -> Math.abs(nearestOnAxis(capsule.from, capsule.to, point, new Vector3f())
                                .distance(point)
                        - radius))
                .average()
                .orElse(0);
        if (gap < TOLERANCE * size || splitsLeft == 0 || points.size() < 2 * LEAST_POINTS) {
            capsules.add(capsule);
            return;
        }
        points.stream()
                .collect(Collectors.partitioningBy(
                        point -> new Vector3f(point).sub(center).dot(axis) < 0))
                .values()
                .forEach(half -> fit(bone, half, size, splitsLeft - 1, capsules));
    }

    // Power iteration on the covariance.
    private static Vector3f longestAxis(List<Vector3f> points, Vector3fc center) {
        Vector3d axis = new Vector3d(0.48, 0.6, 0.64);
        Vector3d offset = new Vector3d();
        for (int round = 0; round < 24; round++) {
            Vector3d next = new Vector3d();
            for (Vector3f point : points) {
                next.fma(offset.set(point).sub(center).dot(axis), offset);
            }
            if (next.lengthSquared() > 0) {
                axis.set(next).normalize();
            }
        }
        return new Vector3f().set(axis);
    }

    public static Vector3f nearestOnAxis(Vector3fc from, Vector3fc to, Vector3fc point, Vector3f dest) {
        to.sub(from, dest);
        float share = dest.dot(point.x() - from.x(), point.y() - from.y(), point.z() - from.z())
                / Math.max(dest.lengthSquared(), 1e-30f);
        return dest.mul(Math.max(0, Math.min(1, share))).add(from);
    }

    /** How far a unit ray goes before it enters a capsule: 0 from inside, and infinity for a miss. */
    static double entry(Vector3fc from, Vector3fc to, double radius, Vector3fc origin, Vector3fc direction) {
        if (nearestOnAxis(from, to, origin, new Vector3f()).distance(origin) <= radius) {
            return 0;
        }
        Vector3d way = new Vector3d(direction);
        Vector3d start = new Vector3d(origin).sub(from);
        Vector3d axis = new Vector3d(to).sub(from);
        double nearest = Math.min(entry(start, way, radius), entry(new Vector3d(start).sub(axis), way, radius));
        double length = axis.length();
        if (length > 0) {
            axis.div(length);
            double side = entry(
                    new Vector3d(start).fma(-start.dot(axis), axis),
                    new Vector3d(way).fma(-way.dot(axis), axis),
                    radius);
            double along = start.dot(axis) + side * way.dot(axis);
            nearest = along >= 0 && along <= length ? Math.min(nearest, side) : nearest;
        }
        return nearest;
    }

    // Into a ball at the origin.
    private static double entry(Vector3dc start, Vector3dc way, double radius) {
        double approach = -start.dot(way);
        double distance = (approach
                        - Math.sqrt(
                                approach * approach - way.lengthSquared() * (start.lengthSquared() - radius * radius)))
                / way.lengthSquared();
        return distance >= 0 ? distance : Double.POSITIVE_INFINITY;
    }
}
