package org.fakefur.examples.sculpt;

import org.fakefur.examples.model.Bounds;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A solid. */
public interface Shape {
    /** Negative inside. Close to the true distance near the surface, and only roughly so further out. */
    double distance(double x, double y, double z);

    Bounds bounds();

    default double distance(Vector3fc point) {
        return distance(point.x(), point.y(), point.z());
    }

    /** This shape moved, turned and evenly scaled. */
    default Shape placed(Matrix4fc transform) {
        return new PlacedShape(this, transform);
    }

    /** The outward unit normal, averaged over {@code step}. */
    default Vector3f normal(Vector3fc point, double step, Vector3f dest) {
        double x = point.x();
        double y = point.y();
        double z = point.z();
        dest.set(
                distance(x + step, y, z) - distance(x - step, y, z),
                distance(x, y + step, z) - distance(x, y - step, z),
                distance(x, y, z + step) - distance(x, y, z - step));
        return dest.lengthSquared() > 0 ? dest.normalize() : dest.set(0, 1, 0);
    }

    /** The first point of the surface along a ray from inside. */
    default Vector3f exit(Vector3fc start, Vector3fc direction) {
        Vector3f step = direction.normalize(bounds().longestSide() / 4000, new Vector3f());
        Vector3f point = new Vector3f(start);
        while (distance(point) < 0) {
            point.add(step);
        }
        return point;
    }
}
