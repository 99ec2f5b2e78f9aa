package org.fakefur.core.mesh;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Drops charts into a square, tallest first, each to where its outline sinks lowest: the horizon packing of Levy and
 * others, "Least Squares Conformal Maps" (2002).
 */
final class ChartPacker {
    private static final int SCALE_STEPS = 8;
    private static final int POSITIONS_TRIED = 96;

    /** Texels per unit of length, and where each chart's origin goes, as x, y pairs in texels. */
    record Layout(double scale, int[] origins) {}

    private final List<FlatChart> charts;
    private final int resolution;
    private final int gutter;

    private ChartPacker(List<FlatChart> charts, int resolution, int gutter) {
        this.charts = charts;
        this.resolution = resolution;
        this.gutter = gutter;
    }

    /** The layout at the largest scale that fits. {@code charts} must be sorted by falling height. */
    static Layout pack(List<FlatChart> charts, int resolution, int gutter) {
        if (charts.isEmpty()) {
            return new Layout(1, new int[0]);
        }
        ChartPacker packer = new ChartPacker(charts, resolution, gutter);
        double boxArea =
                charts.stream().mapToDouble(chart -> chart.width * chart.height).sum();
        double tooLarge = Math.min(1.4 * resolution / Math.sqrt(boxArea), resolution / charts.get(0).height);
        Layout best;
        while ((best = packer.tryScale(tooLarge / 2)) == null) {
            tooLarge /= 2;
            if (tooLarge * charts.get(0).height < 1) {
                throw new IllegalArgumentException("the mesh falls into " + charts.size() + " charts, too many for "
                        + resolution + " texels with a gutter of " + gutter + "; raise the resolution");
            }
        }
        for (int step = 0; step < SCALE_STEPS; step++) {
            double scale = (best.scale() + tooLarge) / 2;
            Layout layout = packer.tryScale(scale);
            best = layout == null ? best : layout;
            tooLarge = layout == null ? scale : tooLarge;
        }
        return best;
    }

    private @Nullable Layout tryScale(double scale) {
        int[] horizon = new int[resolution];
        int[] origins = new int[2 * charts.size()];
        int next = 0;
        for (int i = 0; i < charts.size(); i++) {
            Outline outline = new Outline(charts.get(i), scale, gutter);
            int width = outline.bottom.length;
            int positions = resolution - width + 1;
            int bestX = 0;
            int bestY = Integer.MAX_VALUE;
            // Right beside the last chart, which lays equal ones in rows, and then at even steps.
            for (int attempt = 0; attempt <= POSITIONS_TRIED && positions > 0; attempt++) {
                int x = attempt == 0
                        ? (next < positions ? next : 0)
                        : (attempt - 1) * (positions - 1) / (POSITIONS_TRIED - 1);
                int y = 0;
                for (int column = 0; column < width && y < bestY; column++) {
                    y = Math.max(y, horizon[x + column] - outline.bottom[column]);
                }
                if (y < bestY) {
                    bestY = y;
                    bestX = x;
                }
            }
            if (bestY > resolution - Arrays.stream(outline.top).max().orElse(0)) {
                return null;
            }
            for (int column = 0; column < width; column++) {
                horizon[bestX + column] = bestY + outline.top[column];
            }
            origins[2 * i] = bestX + gutter;
            origins[2 * i + 1] = bestY + gutter;
            next = bestX + width;
        }
        return new Layout(scale, origins);
    }

    /** The rows that a chart and its gutter take up in each column of texels. */
    private static final class Outline {
        final int[] bottom;
        final int[] top;

        Outline(FlatChart chart, double scale, int gutter) {
            int columns = (int) (chart.width * scale) + 1;
            int[] low = new int[columns];
            int[] high = new int[columns];
            Arrays.fill(low, Integer.MAX_VALUE / 2);
            double[] c = chart.corners;
            for (int i = 0; i < c.length; i += 6) {
                int left = (int) (scale * Math.min(c[i], Math.min(c[i + 2], c[i + 4])));
                int right = Math.min(columns - 1, (int) (scale * Math.max(c[i], Math.max(c[i + 2], c[i + 4]))));
                int floor = (int) (scale * Math.min(c[i + 1], Math.min(c[i + 3], c[i + 5])));
                int ceiling = (int) (scale * Math.max(c[i + 1], Math.max(c[i + 3], c[i + 5]))) + 1;
                for (int column = left; column <= right; column++) {
                    low[column] = Math.min(low[column], floor);
                    high[column] = Math.max(high[column], ceiling);
                }
            }
            bottom = new int[columns + 2 * gutter];
            top = new int[bottom.length];
            for (int column = 0; column < bottom.length; column++) {
                bottom[column] = Integer.MAX_VALUE / 2;
                for (int near = Math.max(0, column - 2 * gutter); near <= Math.min(columns - 1, column); near++) {
                    bottom[column] = Math.min(bottom[column], low[near]);
                    top[column] = Math.max(top[column], high[near] + 2 * gutter);
                }
            }
        }
    }
}
