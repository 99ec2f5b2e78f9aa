package org.fakefur.core.mesh;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Combs an animal that has no tangent map: from the nose to the tail and down the limbs, on four legs or upright. A shape that is no animal is combed backwards and down. The result is one direction for
 * each vertex, for the material's comb attribute. Vertices in one place get the same one, so seams do not show.
 *
 * <pre>{@code
 * float[] combs = new Groom(positions, indices).axes(forward, up).toArray();
 * }</pre>
 *
 * <p>All points and directions are in the space of the mesh at rest. Arguments are copied. Not thread-safe.
 */
public final class Groom {
    // Chosen by eye.
    private static final double GRAVITY = 0.35;
    private static final double BONE_PULL = 0.8;
    private static final double SMOOTHING_REACH = 0.02;
    private static final int SMOOTHING_ROUNDS = 24;

    private record Segment(Vector3dc from, Vector3dc run) {
        double distanceSquared(Vector3dc point) {
            double x = point.x() - from.x();
            double y = point.y() - from.y();
            double z = point.z() - from.z();
            double along = Math.max(0, Math.min(1, run.dot(x, y, z) / run.lengthSquared()));
            return Vector3d.lengthSquared(x - along * run.x(), y - along * run.y(), z - along * run.z());
        }

        Vector3d direction() {
            return run.normalize(new Vector3d());
        }
    }

    private record Stroke(List<Segment> path, double radius) {}

    private final Topology mesh;
    private final Vector3d forward = new Vector3d(0, 0, 1);
    private final Vector3d up = new Vector3d(0, 1, 0);
    private final List<Segment> bones = new ArrayList<>();
    private final List<Stroke> strokes = new ArrayList<>();
    private @Nullable Vector3d direction;

    /**
     * For an animal that faces +z with +y up, as glTF's do.
     *
     * @throws IllegalArgumentException if the arrays are not a mesh
     */
    public Groom(float[] positions, int[] indices) {
        mesh = new Topology(positions.clone(), indices.clone());
    }

    /** Sets the animal's axes. Its nose is looked for at the front, and hair sags a little away from up. */
    public Groom axes(Vector3fc forwardAxis, Vector3fc upAxis) {
        double forwardLength = Checks.direction("forward", forwardAxis.x(), forwardAxis.y(), forwardAxis.z());
        double upLength = Checks.direction("up", upAxis.x(), upAxis.y(), upAxis.z());
        forward.set(forwardAxis).div(forwardLength);
        up.set(upAxis).div(upLength);
        return this;
    }

    /** Combs all hair one way instead, whatever the shape and its skeleton. Where that way meets the normal, hair forms a whorl. Strokes still apply. */
    public Groom along(Vector3fc way) {
        direction = new Vector3d(way).div(Checks.direction("the way to comb", way.x(), way.y(), way.z()));
        return this;
    }

    /**
     * Lines hair up with a skeleton's bones. Which end of a bone is its parent does not matter.
     *
     * @param positions three floats for each joint's position
     * @param parents each joint's parent, or -1
     */
    public Groom skeleton(float[] positions, int[] parents) {
        if (positions.length != 3 * parents.length) {
            throw new IllegalArgumentException(parents.length + " joints need " + 3 * parents.length
                    + " floats, but there are " + positions.length);
        }
        List<Segment> found = new ArrayList<>();
        for (int joint = 0; joint < parents.length; joint++) {
            Checks.inRange("a joint's parent", parents[joint], -1, parents.length - 1);
            addSegment(found, positions, parents[joint] < 0 ? joint : parents[joint], joint);
        }
        bones.clear();
        bones.addAll(found);
        return this;
    }

    /**
     * Brushes hair along a path. Later strokes go over earlier ones.
     *
     * @param points three floats each, at least two, on or near the skin
     * @param radius within which hair follows the path; the effect fades out by twice this
     */
    public Groom stroke(float[] points, float radius) {
        Checks.positive("a stroke's radius", radius);
        List<Segment> path = new ArrayList<>();
        for (int point = 1; point < points.length / 3; point++) {
            addSegment(path, points, point - 1, point);
        }
        if (path.isEmpty() || points.length % 3 != 0) {
            throw new IllegalArgumentException("a stroke needs at least two different points of three floats each");
        }
        strokes.add(new Stroke(path, radius));
        return this;
    }

    /**
     * Three floats for each vertex: a unit direction along the skin, or zero where there is none, as on a vertex that no
     * triangle uses.
     */
    public float[] toArray() {
        CombField field = new CombField(mesh);
        if (direction != null) {
            field.flowAlong(direction);
        } else {
            followBody(field, new BodyPlan(mesh, forward, up));
        }
        strokes.forEach(stroke -> brush(field, stroke));
        return field.toArray();
    }

    private void followBody(CombField field, BodyPlan plan) {
        if (plan.kind == BodyPlan.Kind.NO_ANIMAL) {
            // Down a post, back along a rug, and between the two on a ball.
            field.flowAlong(plan.axes.toMesh(new Vector3d(0, -plan.height, -plan.depth).normalize()));
            followBones(field);
        } else {
            field.flowFrom(plan.axes.toMesh(plan.nose));
            field.makeSidesAlike(plan);
            followBones(field);
            field.vertices().forEach(vertex -> field.steer(vertex, up, -GRAVITY));
        }
        field.smooth(SMOOTHING_ROUNDS, SMOOTHING_REACH * plan.size);
        field.makeSidesAlike(plan);
    }

    // A bone pulls as strongly as the skin around it already agrees, so one that only drives a rig does nothing.
    private void followBones(CombField field) {
        if (!bones.isEmpty()) {
            field.vertices()
                    .boxed()
                    .collect(Collectors.groupingBy(vertex -> nearest(bones, field.points[vertex])))
                    .forEach((bone, skin) -> {
                        Vector3d axis = bone.direction();
                        double agreement = skin.stream()
                                .mapToDouble(vertex -> field.directions[vertex].dot(axis))
                                .average()
                                .orElse(0);
                        skin.forEach(vertex -> field.steer(vertex, axis, BONE_PULL * agreement * Math.abs(agreement)));
                    });
        }
    }

    private static void brush(CombField field, Stroke stroke) {
        field.vertices().forEach(vertex -> {
            Vector3d point = field.points[vertex];
            double t =
                    Math.min(1, 2 - Math.sqrt(nearest(stroke.path(), point).distanceSquared(point)) / stroke.radius());
            if (t > 0) {
                Vector3d heading = new Vector3d();
                stroke.path()
                        .forEach(segment -> heading.fma(
                                Math.exp(-segment.distanceSquared(point) / Math.pow(stroke.radius(), 2)),
                                segment.run()));
                double share = t * t * (3 - 2 * t);
                field.directions[vertex].mul(1 - share);
                field.steer(vertex, CombField.unit(heading), share);
            }
        });
    }

    private static Segment nearest(List<Segment> segments, Vector3dc point) {
        return Collections.min(segments, Comparator.comparingDouble(segment -> segment.distanceSquared(point)));
    }

    private static void addSegment(List<Segment> segments, float[] points, int from, int to) {
        Vector3d start = point(points, from);
        Vector3d run = point(points, to).sub(start);
        if (run.lengthSquared() > 0) {
            segments.add(new Segment(start, run));
        }
    }

    private static Vector3d point(float[] points, int index) {
        Checks.finite("a point", points[3 * index], points[3 * index + 1], points[3 * index + 2]);
        return new Vector3d(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }
}
