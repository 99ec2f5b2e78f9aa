package org.fakefur.core.mesh;

import java.util.HashMap;
import java.util.Map;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.RoundingMode;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.joml.Vector4d;

/** How thick a body is around a point: the normals nearby agree on a flank, and cancel on an ear. */
final class Bulk {
    private static final int MOST_STEPS = 64;

    private final double cell;
    /** The sum of area times normal, and in w the sum of area. */
    private final Map<Vector3i, Vector4d> sums = new HashMap<>();

    Bulk(Topology mesh, double cell) {
        this.cell = cell;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vector3d origin = mesh.position(mesh.vertex(triangle, 0), new Vector3d());
            Vector3d first =
                    mesh.position(mesh.vertex(triangle, 1), new Vector3d()).sub(origin);
            Vector3d second =
                    mesh.position(mesh.vertex(triangle, 2), new Vector3d()).sub(origin);
            int steps = (int) Math.min(MOST_STEPS, 1 + Math.max(first.length(), second.length()) / cell);
            Vector3d normal = mesh.areaNormal(triangle, new Vector3d()).div(steps * (steps + 1) / 2.0);
            for (int i = 0; i < steps; i++) {
                for (int j = 0; i + j < steps; j++) {
                    Vector3d sample = new Vector3d(origin)
                            .fma((i + 1 / 3.0) / steps, first)
                            .fma((j + 1 / 3.0) / steps, second);
                    sums.computeIfAbsent(
                                    new Vector3i(sample.div(cell), RoundingMode.HALF_UP), unused -> new Vector4d(0))
                            .add(normal.x, normal.y, normal.z, normal.length());
                }
            }
        }
    }

    /** From 0, where the body is thinner than a cell, to 1, where it is many cells thick. */
    double at(Vector3dc point) {
        Vector3d place = point.div(cell, new Vector3d());
        Vector3i middle = new Vector3i(place, RoundingMode.HALF_UP);
        Vector3i near = new Vector3i();
        Vector4d sum = new Vector4d(0);
        for (int i = 0; i < 125; i++) {
            Vector4d found = sums.get(middle.add(i % 5 - 2, i / 5 % 5 - 2, i / 25 - 2, near));
            if (found != null) {
                sum.fma(Math.max(0, 2.5 - place.distance(near.x, near.y, near.z)), found);
            }
        }
        return sum.w == 0 ? 1 : Vector3d.length(sum.x, sum.y, sum.z) / sum.w;
    }
}
