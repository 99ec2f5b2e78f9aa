package org.fakefur.core.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.fakefur.core.internal.PointTree;
import org.fakefur.core.mesh.internal.BodyAxes;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Points spread evenly over a surface, in the body's axes. They show its shape however coarsely or unevenly it is meshed. */
final class SurfaceSamples {
    private static final int COUNT = 6000;
    private static final int PROBES = 300;

    record Sample(Vector3dc point, Vector3dc normal) {}

    /** Empty if the mesh has no area. */
    final List<Sample> all = new ArrayList<>();
    /** Of the skin that one stands for. */
    final double area;

    SurfaceSamples(Topology mesh, BodyAxes axes) {
        double[] areas = IntStream.range(0, mesh.triangleCount())
                .mapToDouble(
                        triangle -> mesh.areaNormal(triangle, new Vector3d()).length() / 2)
                .toArray();
        area = Arrays.stream(areas).sum() / COUNT;
        Random random = new Random(1);
        double owed = area / 2;
        for (int triangle = 0; triangle < areas.length && area > 0; triangle++) {
            for (owed += areas[triangle]; owed >= area; owed -= area) {
                Vector3d point = mesh.position(mesh.vertex(triangle, 1), new Vector3d())
                        .lerp(mesh.position(mesh.vertex(triangle, 2), new Vector3d()), random.nextDouble())
                        .lerp(
                                mesh.position(mesh.vertex(triangle, 0), new Vector3d()),
                                1 - Math.sqrt(random.nextDouble()));
                all.add(new Sample(
                        axes.toBody(point), axes.toBody(CombField.unit(mesh.areaNormal(triangle, new Vector3d())))));
            }
        }
    }

    DoubleSummaryStatistics range(int axis) {
        return all.stream().mapToDouble(sample -> sample.point().get(axis)).summaryStatistics();
    }

    /** How far those that pass reach along an axis, but for a twentieth at each end, such as a thin tail. */
    double spread(int axis, Predicate<Vector3dc> where) {
        double[] sorted = all.stream()
                .map(Sample::point)
                .filter(where)
                .mapToDouble(point -> point.get(axis))
                .sorted()
                .toArray();
        return sorted.length == 0 ? 0 : sorted[sorted.length - 1 - sorted.length / 20] - sorted[sorted.length / 20];
    }

    /** The share of the surface that has all the rest on one side of it. It is 1 for a ball, a box or a sheet. */
    double convexity(double tolerance) {
        return share(probe -> {
            DoubleSummaryStatistics heights = all.stream()
                    .mapToDouble(sample ->
                            sample.point().dot(probe.normal()) - probe.point().dot(probe.normal()))
                    .summaryStatistics();
            return Math.min(heights.getMax(), -heights.getMin()) < tolerance;
        });
    }

    /** The share of the surface that stays in place when front and back are swapped. */
    double likenessOfEnds(double tolerance) {
        double middle = (range(2).getMin() + range(2).getMax()) / 2;
        Vector3dc origin = all.get(0).point();
        float[] points = new float[3 * all.size()];
        for (int i = 0; i < points.length; i++) {
            points[i] = (float) (all.get(i / 3).point().get(i % 3) - origin.get(i % 3));
        }
        PointTree tree = new PointTree(points);
        return share(probe -> {
            Vector3d swapped = new Vector3d(
                    probe.point().x(),
                    probe.point().y(),
                    2 * middle - probe.point().z());
            Sample nearest =
                    all.get(tree.nearest(new Vector3f(swapped.sub(origin, new Vector3d())), 1, any -> true)[0]);
            Vector3d gap = swapped.sub(nearest.point());
            // Along the surface, the gap is only that between samples.
            return Math.abs(gap.dot(nearest.normal())) < tolerance && gap.length() < tolerance + 2 * Math.sqrt(area);
        });
    }

    private double share(Predicate<Sample> passes) {
        return (double) IntStream.range(0, PROBES)
                        .filter(probe -> passes.test(all.get(probe * all.size() / PROBES)))
                        .count()
                / PROBES;
    }
}
