package org.fakefur.core.liquid;

import org.joml.Vector3dc;

/** An axis-aligned box, for ruling collisions out. Its numbers are its own fields, since every particle reads them at every step. */
final class Box {
    private double leastX;
    private double leastY;
    private double leastZ;
    private double mostX;
    private double mostY;
    private double mostZ;

    Box() {
        clear();
    }

    void clear() {
        leastX = leastY = leastZ = Double.POSITIVE_INFINITY;
        mostX = mostY = mostZ = Double.NEGATIVE_INFINITY;
    }

    void add(Vector3dc center, double radius) {
        lower(center.x() - radius, center.y() - radius, center.z() - radius);
        raise(center.x() + radius, center.y() + radius, center.z() + radius);
    }

    void add(Box other) {
        lower(other.leastX, other.leastY, other.leastZ);
        raise(other.mostX, other.mostY, other.mostZ);
    }

    boolean meets(Box other) {
        return leastY <= other.mostY
                && mostY >= other.leastY
                && leastX <= other.mostX
                && mostX >= other.leastX
                && leastZ <= other.mostZ
                && mostZ >= other.leastZ;
    }

    private void lower(double x, double y, double z) {
        leastX = Math.min(leastX, x);
        leastY = Math.min(leastY, y);
        leastZ = Math.min(leastZ, z);
    }

    private void raise(double x, double y, double z) {
        mostX = Math.max(mostX, x);
        mostY = Math.max(mostY, y);
        mostZ = Math.max(mostZ, z);
    }
}
