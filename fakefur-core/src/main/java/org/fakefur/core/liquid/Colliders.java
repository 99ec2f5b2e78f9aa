package org.fakefur.core.liquid;

import org.fakefur.core.internal.Checks;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Still, solid shapes, in the world's space and unit. They copy their arguments, and are immutable. For something that moves, use a character. */
public final class Colliders {
    private Colliders() {}

    /** All that lies behind a plane, such as the ground. */
    public static Collider plane(Vector3fc point, Vector3fc normal) {
        Vector3fc on = checked("a point on the plane", point);
        double length = Checks.direction("the plane's normal", normal.x(), normal.y(), normal.z());
        Vector3fc out = new Vector3f().set(new Vector3d(normal).div(length));
        return (from, to, radius, hitNormal) -> {
            float end = out.dot(to.x() - on.x(), to.y() - on.y(), to.z() - on.z()) - radius;
            float start = out.dot(from.x() - on.x(), from.y() - on.y(), from.z() - on.z()) - radius;
            if (end > 0 || end >= start) {
                return Collider.MISS;
            }
            hitNormal.set(out);
            return Math.max(start, 0) / (start - end);
        };
    }

    /** A ball. */
    public static Collider sphere(Vector3fc center, float radius) {
        return capsule(center, center, radius);
    }

    /** All within {@code radius} of the line between two points. */
    public static Collider capsule(Vector3fc end, Vector3fc otherEnd, float radius) {
        Vector3fc first = checked("a collider's position", end);
        Vector3fc second = checked("a collider's position", otherEnd);
        Checks.positive("a collider's radius", radius);
        return new ConvexCollider(radius) {
            @Override
            Vector3f moveToCore(Vector3f point) {
                float x = point.x;
                float y = point.y;
                float z = point.z;
                second.sub(first, point);
                float share = point.dot(x - first.x(), y - first.y(), z - first.z())
                        / Math.max(point.lengthSquared(), 1e-30f);
                return point.mul(Math.max(0, Math.min(1, share))).add(first);
            }
        };
    }

    /** A box with those sides, turned about its centre. Its edges are rounded by a hundredth of its shortest side. */
    public static Collider box(Vector3fc center, Vector3fc size, Quaternionfc rotation) {
        Vector3fc middle = checked("a box's centre", center);
        for (int axis = 0; axis < 3; axis++) {
            Checks.positive("a box's size", size.get(axis));
        }
        Checks.positive("the length of a box's rotation", rotation.lengthSquared());
        Matrix3fc turn = new Matrix3f().rotation(rotation.normalize(new Quaternionf()));
        // Slightly rounded, so that a point that is just inside still has a way out.
        float rounding = 0.01f * size.get(size.minComponent());
        Vector3fc most = size.div(2, new Vector3f()).sub(rounding, rounding, rounding);
        Vector3fc least = most.negate(new Vector3f());
        return new ConvexCollider(rounding) {
            @Override
            Vector3f moveToCore(Vector3f point) {
                return point.sub(middle)
                        .mulTranspose(turn)
                        .min(most)
                        .max(least)
                        .mul(turn)
                        .add(middle);
            }
        };
    }

    private static Vector3fc checked(String name, Vector3fc point) {
        Checks.finite(name, point.x(), point.y(), point.z());
        return new Vector3f(point);
    }
}
