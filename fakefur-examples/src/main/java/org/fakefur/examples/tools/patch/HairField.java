package org.fakefur.examples.tools.patch;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Poisson-planted, parallel, uncapped cones on endless flat skin, for rays to hit. Sliding a point down the hairs'
 * direction onto the skin makes every hair a small disc there, so a 2D grid finds them.
 */
final class HairField {
    private static final int CELLS = 256;

    /** What {@link #trace} met. */
    enum Hit {
        HAIR,
        SKIN,
        SKY
    }

    private final PatchCase patch;
    private final double sin;
    private final double cos;
    private final double taper;
    private final double cell;

    /** For each cell, the x and y from its corner of every root whose hair reaches into it. */
    private final double[][] roots = new double[CELLS * CELLS][0];

    HairField(PatchCase patch, SplittableRandom random) {
        this.patch = patch;
        sin = Math.sin(Math.toRadians(patch.lean()));
        cos = Math.cos(Math.toRadians(patch.lean()));
        taper = (patch.tipRadius() - patch.baseRadius()) / patch.length();
        double radius = Math.max(patch.baseRadius(), patch.tipRadius());
        cell = Math.max(1 / Math.sqrt(Math.max(patch.density(), 1e-6)), radius);
        for (long hair = Math.round(patch.density() * Math.pow(CELLS * cell, 2)); hair > 0; hair--) {
            plant(random.nextDouble(CELLS * cell), random.nextDouble(CELLS * cell), radius / cos, radius);
        }
    }

    /** A random point just above the coat. */
    Vector3d above(SplittableRandom random) {
        return new Vector3d(random.nextDouble(CELLS * cell), random.nextDouble(CELLS * cell), top());
    }

    /** Moves {@code point} along a unit direction to what it meets first, and sets the normal there. */
    Hit trace(Vector3d point, Vector3dc direction, Vector3d normal) {
        double end = (direction.z() < 0 ? point.z : top() - point.z) / Math.max(Math.abs(direction.z()), 1e-4);
        double x = (point.x - point.z * sin / cos) / cell;
        double y = point.y / cell;
        double speedX = (direction.x() - direction.z() * sin / cos) / cell;
        double speedY = direction.y() / cell;
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double nextX = speedX == 0 ? Double.POSITIVE_INFINITY : ((speedX > 0 ? column + 1 : column) - x) / speedX;
        double nextY = speedY == 0 ? Double.POSITIVE_INFINITY : ((speedY > 0 ? row + 1 : row) - y) / speedY;

        double nearest = end;
        for (double entered = 0; entered < nearest; ) {
            double[] here = roots[index(column, row)];
            for (int i = 0; i < here.length; i += 2) {
                nearest = hitCone(
                        point.x - column * cell - here[i],
                        point.y - row * cell - here[i + 1],
                        point.z,
                        direction,
                        nearest,
                        normal);
            }
            entered = Math.min(nextX, nextY);
            if (nextX < nextY) {
                column += speedX > 0 ? 1 : -1;
                nextX += 1 / Math.abs(speedX);
            } else {
                row += speedY > 0 ? 1 : -1;
                nextY += 1 / Math.abs(speedY);
            }
        }
        point.fma(nearest, direction);
        if (nearest < end) {
            normal.normalize(-Math.copySign(1, normal.dot(direction)));
            return Hit.HAIR;
        }
        normal.set(0, 0, 1);
        return direction.z() < 0 ? Hit.SKIN : Hit.SKY;
    }

    private double top() {
        return patch.length() * cos + Math.max(patch.baseRadius(), patch.tipRadius());
    }

    /** The distance to one hair, from an origin measured from its root, if that is below {@code nearest}. */
    private double hitCone(double x, double y, double z, Vector3dc direction, double nearest, Vector3d normal) {
        double along = x * sin + z * cos;
        double across = x * cos - z * sin;
        double speedAlong = direction.x() * sin + direction.z() * cos;
        double speedAcross = direction.x() * cos - direction.z() * sin;
        double radius = patch.baseRadius() + taper * along;
        double growth = taper * speedAlong;
        double a = speedAcross * speedAcross + direction.y() * direction.y() - growth * growth;
        double b = across * speedAcross + y * direction.y() - radius * growth;
        double discriminant = b * b - a * (across * across + y * y - radius * radius);
        double best = nearest;
        for (int root = -1; root <= 1 && discriminant > 0; root += 2) {
            double t = (-b + root * Math.sqrt(discriminant)) / a;
            double height = along + t * speedAlong;
            if (t > 1e-7 && t < best && height >= 0 && height <= patch.length()) {
                best = t;
                double outwards = across + t * speedAcross;
                double upwards = -taper * (radius + t * growth);
                normal.set(outwards * cos + upwards * sin, y + t * direction.y(), upwards * cos - outwards * sin);
            }
        }
        return best;
    }

    private void plant(double x, double y, double reachX, double reachY) {
        for (int column = (int) Math.floor((x - reachX) / cell); column * cell < x + reachX; column++) {
            for (int row = (int) Math.floor((y - reachY) / cell); row * cell < y + reachY; row++) {
                double[] grown = Arrays.copyOf(roots[index(column, row)], roots[index(column, row)].length + 2);
                grown[grown.length - 2] = x - column * cell;
                grown[grown.length - 1] = y - row * cell;
                roots[index(column, row)] = grown;
            }
        }
    }

    private static int index(int column, int row) {
        return (row & (CELLS - 1)) * CELLS + (column & (CELLS - 1));
    }
}
