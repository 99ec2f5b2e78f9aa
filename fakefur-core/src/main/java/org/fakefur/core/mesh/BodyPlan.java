package org.fakefur.core.mesh;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.fakefur.core.mesh.SurfaceSamples.Sample;
import org.fakefur.core.mesh.internal.BodyAxes;
import org.fakefur.core.mesh.internal.Mirror;
import org.fakefur.core.mesh.internal.Topology;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What kind of body a mesh is and where its face is, judged by its shape alone. Places are in the body's axes. */
final class BodyPlan {
    enum Kind {
        /** As on four legs, with the nose furthest forward. */
        LEVEL,
        /** With its head on top. */
        UPRIGHT,
        /** A ball, a cushion or a rug. */
        NO_ANIMAL
    }

    /** Of an upright body. {@code neck} is a height. */
    record Head(Vector3dc center, double radius, double neck) {}

    // Chosen, and tried on real and generated animals and on simple solids.
    private static final double MOST_UPRIGHT_DEPTH = 0.8;
    private static final double MOST_UPRIGHT_STANCE = 0.4;
    private static final double LEAST_NECK_NARROWING = 1.6;
    private static final double MOST_CONVEXITY = 0.9;
    private static final double MOST_LIKENESS_OF_ENDS = 0.93;
    private static final int SLICES = 32;

    final BodyAxes axes;
    final Vector3d[] points;
    final Mirror mirror;
    /** The diagonal. */
    final double size;

    final double ground;
    final double height;
    final double depth;
    final Kind kind;
    final Head head;
    final Vector3dc nose;

    private final SurfaceSamples samples;

    BodyPlan(Topology mesh, Vector3dc forward, Vector3dc up) {
        axes = new BodyAxes(forward, up);
        points = Arrays.stream(mesh.points()).map(axes::toBody).toArray(Vector3d[]::new);
        size = Math.max(mesh.diagonal(), 1e-30);
        mirror = new Mirror(mesh, points, size);
        samples = new SurfaceSamples(mesh, axes);
        DoubleSummaryStatistics heights =
                Arrays.stream(points).mapToDouble(point -> point.y).summaryStatistics();
        ground = heights.getMin();
        height = Math.max(heights.getMax() - ground, 1e-30);
        depth = Math.max(samples.range(2).getMax() - samples.range(2).getMin(), 1e-30);

        double[] sections = sections();
        int neck = neck(sections);
        head = head(sections, neck < 0 ? SLICES * 3 / 4 : neck);
        Vector3dc foremost = best(List.of(points), Vector3dc::z);
        kind = kind(foremost, neck >= 0 && !hasHole(neck));
        nose = kind == Kind.UPRIGHT ? face() : foremost;
    }

    /** From 0 at the ground to 1 at the top. */
    double level(Vector3dc point) {
        return (point.y() - ground) / height;
    }

    /** The distance from the plane between left and right. */
    double sideways(Vector3dc point) {
        return Math.abs(point.x() - mirror.middle);
    }

    private Kind kind(Vector3dc foremost, boolean hasNeck) {
        if (samples.all.isEmpty() || samples.convexity(0.02 * size) > MOST_CONVEXITY) {
            return Kind.NO_ANIMAL;
        }
        // A horse is as tall as it is long, but its feet are far apart. So are a sitting dog's, whose paws may then be
        // foremost.
        boolean upright = samples.spread(2, any -> true) < MOST_UPRIGHT_DEPTH * height
                && (samples.spread(2, point -> level(point) < 0.12) < MOST_UPRIGHT_STANCE * height
                        || level(foremost) < 0.4);
        if (upright && (hasNeck || hasTwoLegs())) {
            return Kind.UPRIGHT;
        }
        return samples.likenessOfEnds(0.01 * size) > MOST_LIKENESS_OF_ENDS
                ? Kind.NO_ANIMAL
                : upright ? Kind.UPRIGHT : Kind.LEVEL;
    }

    // As a wheel has, where it too is narrowest.
    private boolean hasHole(int slice) {
        return samples.all.stream()
                        .filter(sample -> slice(sample) == slice)
                        .mapToDouble(sample -> sideways(sample.point()))
                        .min()
                        .orElse(0)
                > 0.08 * height;
    }

    // Near the ground, much of the skin then faces the middle.
    private boolean hasTwoLegs() {
        return samples.all.stream()
                        .filter(sample -> level(sample.point()) < 0.12)
                        .mapToDouble(sample ->
                                sample.normal().x() * Math.signum(sample.point().x() - mirror.middle) < -0.5 ? 1 : 0)
                        .average()
                        .orElse(0)
                > 0.12;
    }

    /** The area of each level cut, by the divergence theorem. */
    private double[] sections() {
        double[] sections = new double[SLICES];
        double[] centers = new double[SLICES];
        int[] counts = new int[SLICES];
        for (Sample sample : samples.all) {
            centers[slice(sample)] += sample.point().z();
            counts[slice(sample)]++;
        }
        for (Sample sample : samples.all) {
            // Along z alone, over which spread arms stay thin and their far ends add no noise.
            double lever = sample.point().z() - centers[slice(sample)] / counts[slice(sample)];
            sections[slice(sample)] += lever * sample.normal().z() * samples.area * SLICES / height;
        }
        return Arrays.stream(sections).map(Math::abs).toArray();
    }

    private int slice(Sample sample) {
        return Math.max(0, Math.min(SLICES - 1, (int) (level(sample.point()) * SLICES)));
    }

    /** The slice that is narrowest for what lies above and below it, or -1. Ears are too thin to pass for a head. */
    private static int neck(double[] sections) {
        int neck = -1;
        double most = LEAST_NECK_NARROWING;
        for (int slice = SLICES * 3 / 8; slice < SLICES - 2; slice++) {
            double below = widest(sections, 0, slice);
            double above = widest(sections, slice + 1, SLICES);
            double narrowing = Math.min(above, below) / (sections[slice] + 0.02 * below);
            if (above > 0.12 * below && narrowing > most) {
                most = narrowing;
                neck = slice;
            }
        }
        return neck;
    }

    private static double widest(double[] sections, int from, int to) {
        return Arrays.stream(sections, from, to).max().orElse(0);
    }

    private Head head(double[] sections, int neck) {
        double total = Arrays.stream(sections, neck, SLICES).sum() + 1e-60;
        double middle = IntStream.range(neck, SLICES)
                        .mapToDouble(slice -> (slice + 0.5) * sections[slice])
                        .sum()
                / total;
        double radius = Math.max(Math.sqrt(widest(sections, neck + 1, SLICES) / Math.PI), 0.04 * height);
        double z = samples.all.stream()
                .filter(sample -> slice(sample) > neck && sideways(sample.point()) < 2 * radius)
                .mapToDouble(sample -> sample.point().z())
                .average()
                .orElse(0);
        return new Head(
                new Vector3d(mirror.middle, ground + Math.max(middle, neck) / SLICES * height, z),
                radius,
                ground + (neck + 0.5) / SLICES * height);
    }

    // The front of the head, and not a belly, a toe or a hand that reaches further.
    private Vector3dc face() {
        List<Vector3dc> onHead = samples.all.stream()
                .map(Sample::point)
                .filter(point -> point.y() > head.neck())
                .toList();
        Vector3dc front = best(
                onHead,
                point -> point.z()
                        - 0.3 * Math.abs(point.y() - head.center().y())
                        - 0.3 * sideways(point)
                        - 3 * Math.max(0, sideways(point) - head.radius()));
        return sideways(front) < head.radius() / 2 ? new Vector3d(mirror.middle, front.y(), front.z()) : front;
    }

    /** The mean of those that score highest. On a blunt muzzle there are several, and its middle is meant. */
    private Vector3dc best(List<? extends Vector3dc> candidates, ToDoubleFunction<Vector3dc> score) {
        Vector3dc top = candidates.stream()
                .map(Vector3dc.class::cast)
                .max(Comparator.comparingDouble(score))
                .orElse(new Vector3d());
        Vector3d least = new Vector3d(top);
        Vector3d most = new Vector3d(top);
        candidates.stream()
                .filter(point -> score.applyAsDouble(point) > score.applyAsDouble(top) - 1e-4 * size)
                .forEach(point -> {
                    least.min(point);
                    most.max(point);
                });
        return least.lerp(most, 0.5);
    }
}
