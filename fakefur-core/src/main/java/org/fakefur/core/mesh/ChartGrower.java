package org.fakefur.core.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Cuts a mesh into charts by growing each from a seed for as long as the surface faces the seed's way. */
final class ChartGrower {
    // Chosen: texels are at most 1.8 times too long in the body of a chart, and 3.3 times in scraps at its rim.
    private static final double FACING = 0.55;
    private static final double FACING_FOR_SCRAPS = 0.3;
    private static final int SMALLEST_CHART = 24;

    private final Topology mesh;
    private final Vector3d[] normals;
    private final double[] areas;
    private final @Nullable Chart[] owners;
    private final double cellSize;

    private ChartGrower(Topology mesh) {
        this.mesh = mesh;
        normals = new Vector3d[mesh.triangleCount()];
        areas = new double[normals.length];
        owners = new Chart[normals.length];
        double squaredEdges = 0;
        Vector3d from = new Vector3d();
        Vector3d to = new Vector3d();
        for (int triangle = 0; triangle < normals.length; triangle++) {
            normals[triangle] = mesh.areaNormal(triangle, new Vector3d());
            areas[triangle] = normals[triangle].length();
            normals[triangle].div(areas[triangle] > 0 ? areas[triangle] : 1);
            for (int corner = 0; corner < 3; corner++) {
                squaredEdges += mesh.position(mesh.vertex(triangle, corner), from)
                        .distanceSquared(mesh.position(mesh.vertex(triangle, (corner + 1) % 3), to));
            }
        }
        cellSize = Math.sqrt(squaredEdges / Math.max(normals.length, 1));
    }

    /** Every triangle with an area is in exactly one of the charts. */
    static List<Chart> charts(Topology mesh) {
        return new ChartGrower(mesh).grow();
    }

    private List<Chart> grow() {
        // Large triangles lie in flat regions, so they make the best seeds.
        int[] seeds = IntStream.range(0, areas.length)
                .filter(triangle -> areas[triangle] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(triangle -> -areas[triangle]))
                .mapToInt(Integer::intValue)
                .toArray();
        List<Chart> charts = growFrom(seeds, FACING);

        // Each chart costs a seam and a gutter, so the neighbours of a scrap take what they can of it.
        Predicate<Chart> isScrap = chart -> chart.triangles().size() < SMALLEST_CHART;
        charts.stream()
                .filter(isScrap)
                .forEach(scrap -> scrap.triangles().forEach(triangle -> owners[triangle] = null));
        charts.removeIf(isScrap);
        charts.forEach(chart -> spread(chart, FACING_FOR_SCRAPS));
        charts.addAll(growFrom(seeds, FACING));
        return charts;
    }

    private List<Chart> growFrom(int[] seeds, double facing) {
        List<Chart> charts = new ArrayList<>();
        for (int seed : seeds) {
            if (owners[seed] == null) {
                Chart chart = new Chart(mesh, seed, normals[seed], cellSize);
                chart.add(seed, this::isEnclosed);
                owners[seed] = chart;
                spread(chart, facing);
                charts.add(chart);
            }
        }
        return charts;
    }

    private void spread(Chart chart, double facing) {
        for (int next = 0; next < chart.triangles().size(); next++) {
            for (int corner = 0; corner < 3; corner++) {
                int other = mesh.neighbor(chart.triangles().get(next), corner);
                if (other != Topology.NONE
                        && owners[other] == null
                        && normals[other].dot(chart.axis()) >= facing
                        && chart.add(other, this::isEnclosed)) {
                    owners[other] = chart;
                }
            }
        }
    }

    private boolean isEnclosed(int triangle) {
        for (int corner = 0; corner < 3; corner++) {
            int other = mesh.neighbor(triangle, corner);
            if (other == Topology.NONE || !Objects.equals(owners[other], owners[triangle])) {
                return false;
            }
        }
        return true;
    }
}
