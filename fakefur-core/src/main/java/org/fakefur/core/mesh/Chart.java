package org.fakefur.core.mesh;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Connected triangles that lie side by side, without overlap, when seen along one axis. */
final class Chart {
    private final Topology mesh;
    private final double cellSize;
    private final Vector3dc axis;
    private final Vector3d alongU = new Vector3d();
    private final Vector3d alongV = new Vector3d();
    private final Vector3dc origin;
    private final List<Integer> triangles = new ArrayList<>();
    private final Map<Long, List<Integer>> rimByCell = new HashMap<>();

    Chart(Topology mesh, int seed, Vector3dc axis, double cellSize) {
        this.mesh = mesh;
        this.axis = axis;
        this.cellSize = cellSize;
        origin = mesh.position(mesh.vertex(seed, 0), new Vector3d());
        alongU.set(0).setComponent(axis.minComponent(), 1).cross(axis).normalize();
        axis.cross(alongU, alongV);
    }

    Vector3dc axis() {
        return axis;
    }

    List<Integer> triangles() {
        return triangles;
    }

    /** A triangle's corners on the chart's plane, as u, v, u, v, u, v. */
    double[] project(int triangle) {
        double[] corners = new double[6];
        Vector3d point = new Vector3d();
        for (int corner = 0; corner < 3; corner++) {
            mesh.position(mesh.vertex(triangle, corner), point).sub(origin);
            corners[2 * corner] = point.dot(alongU);
            corners[2 * corner + 1] = point.dot(alongV);
        }
        return corners;
    }

    /**
     * Adds a triangle that faces the axis and borders the chart, unless it would cover part of it, as a spiral does. To
     * do so it must cross the rim, so triangles that are {@code enclosed} are forgotten.
     */
    boolean add(int triangle, IntPredicate enclosed) {
        double[] corners = project(triangle);
        List<List<Integer>> cells = new ArrayList<>();
        for (long u = cell(corners, 0, -1); u <= cell(corners, 0, 1); u++) {
            for (long v = cell(corners, 1, -1); v <= cell(corners, 1, 1); v++) {
                List<Integer> rim = rimByCell.computeIfAbsent(u * 2_654_435_761L + v, unused -> new ArrayList<>());
                rim.removeIf(enclosed::test);
                for (int other : rim) {
                    double[] otherCorners = project(other);
                    if (!separates(corners, otherCorners) && !separates(otherCorners, corners)) {
                        return false;
                    }
                }
                cells.add(rim);
            }
        }
        cells.forEach(rim -> rim.add(triangle));
        triangles.add(triangle);
        return true;
    }

    private long cell(double[] corners, int coordinate, int side) {
        double extreme = Math.max(
                side * corners[coordinate], Math.max(side * corners[2 + coordinate], side * corners[4 + coordinate]));
        return (long) Math.floor(side * extreme / cellSize);
    }

    /** Whether an edge of one counter-clockwise triangle has all of the other outside it, or on it. */
    private static boolean separates(double[] one, double[] other) {
        for (int i = 0; i < 6; i += 2) {
            double edgeU = one[(i + 2) % 6] - one[i];
            double edgeV = one[(i + 3) % 6] - one[i + 1];
            double deepest = Double.NEGATIVE_INFINITY;
            for (int j = 0; j < 6; j += 2) {
                deepest = Math.max(deepest, edgeU * (other[j + 1] - one[i + 1]) - edgeV * (other[j] - one[i]));
            }
            if (deepest <= 1e-9 * (edgeU * edgeU + edgeV * edgeV)) {
                return true;
            }
        }
        return false;
    }
}
