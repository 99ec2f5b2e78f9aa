package org.fakefur.core.mesh;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.RoundingMode;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;

/** The distance to the nearest of many points, up to a reach, and good to a tenth of that. */
final class NearestPoint {
    private static final int THINNING = 20;

    private final double reach;
    private final Map<Vector3i, List<Vector3dc>> cells = new HashMap<>();

    NearestPoint(List<Vector3d> points, double reach) {
        this.reach = reach;
        // Thinning bounds the work for each question, however dense the points.
        Set<Vector3i> taken = new HashSet<>();
        for (Vector3d point : points) {
            if (taken.add(cell(point, reach / THINNING))) {
                cells.computeIfAbsent(cell(point, reach), unused -> new ArrayList<>())
                        .add(point);
            }
        }
    }

    double distance(Vector3dc point) {
        Vector3i middle = cell(point, reach);
        Vector3i near = new Vector3i();
        double least = reach * reach;
        for (int i = 0; i < 27; i++) {
            for (Vector3dc other :
                    cells.getOrDefault(middle.add(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1, near), List.of())) {
                least = Math.min(least, other.distanceSquared(point));
            }
        }
        return Math.sqrt(least);
    }

    private static Vector3i cell(Vector3dc point, double size) {
        return new Vector3i(point.div(size, new Vector3d()), RoundingMode.FLOOR);
    }
}
