package org.fakefur.examples.sculpt;

import org.fakefur.examples.model.Bounds;
import org.joml.Vector3f;

/** An ellipsoid along the axes. Its distance is the implicit function over the length of its gradient. */
public record Ellipsoid(double centerX, double centerY, double centerZ, double radiusX, double radiusY, double radiusZ)
        implements Shape {
    @Override
    public double distance(double x, double y, double z) {
        double u = (x - centerX) / radiusX;
        double v = (y - centerY) / radiusY;
        double w = (z - centerZ) / radiusZ;
        return estimate(u * u + v * v + w * w, u / radiusX, v / radiusY, w / radiusZ);
    }

    static double estimate(double radiusSquared, double slopeX, double slopeY, double slopeZ) {
        double radius = Math.sqrt(radiusSquared + 1e-12);
        return radius * (radius - 1) / Math.sqrt(slopeX * slopeX + slopeY * slopeY + slopeZ * slopeZ + 1e-12);
    }

    @Override
    public Bounds bounds() {
        return new Bounds(
                new Vector3f().set(centerX - radiusX, centerY - radiusY, centerZ - radiusZ),
                new Vector3f().set(centerX + radiusX, centerY + radiusY, centerZ + radiusZ));
    }
}
