package org.fakefur.core.mesh;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector2d;

/** A chart's triangles on the plane, turned into their smallest box, which starts at the origin. */
final class FlatChart {
    private static final int TURNS_TRIED = 16;

    final List<Integer> triangles;

    /** Six coordinates for each triangle. */
    final double[] corners;

    final double width;
    final double height;

    FlatChart(Chart chart) {
        triangles = chart.triangles();
        double[] projected = triangles.stream()
                .map(chart::project)
                .flatMapToDouble(Arrays::stream)
                .toArray();
        double bestAngle = 0;
        double[] best = box(projected, 0);
        for (int turn = 1; turn < TURNS_TRIED; turn++) {
            double angle = turn * Math.PI / 2 / TURNS_TRIED;
            double[] box = box(projected, angle);
            if (box[2] * box[3] < best[2] * best[3]) {
                best = box;
                bestAngle = angle;
            }
        }
        // Standing up, since the packer fills narrow gaps more easily than wide ones.
        bestAngle += best[2] > best[3] ? Math.PI / 2 : 0;
        best = box(projected, bestAngle);
        width = best[2];
        height = best[3];
        corners = new double[projected.length];
        double cos = Math.cos(bestAngle);
        double sin = Math.sin(bestAngle);
        for (int i = 0; i < corners.length; i += 2) {
            corners[i] = cos * projected[i] - sin * projected[i + 1] - best[0];
            corners[i + 1] = sin * projected[i] + cos * projected[i + 1] - best[1];
        }
    }

    /** The least u and v, the width and the height, after a turn. */
    private static double[] box(double[] points, double angle) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        Vector2d min = new Vector2d(Double.POSITIVE_INFINITY);
        Vector2d max = new Vector2d(Double.NEGATIVE_INFINITY);
        Vector2d point = new Vector2d();
        for (int i = 0; i < points.length; i += 2) {
            min.min(point.set(cos * points[i] - sin * points[i + 1], sin * points[i] + cos * points[i + 1]));
            max.max(point);
        }
        return new double[] {min.x, min.y, max.x - min.x, max.y - min.y};
    }
}
