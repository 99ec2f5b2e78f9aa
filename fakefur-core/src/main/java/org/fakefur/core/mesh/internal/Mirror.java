package org.fakefur.core.mesh.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.fakefur.core.internal.PointTree;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Pairs the vertices of a body's left and right, so that how each side is cut into triangles cannot make them differ. */
public final class Mirror {
    // Chosen.
    private static final double TOLERANCE = 0.002;
    private static final double LEAST_PAIRED_SHARE = 0.6;
    private static final int PROBES = 500;

    /** The x of the plane between the sides. */
    public final double middle;

    private final Vector3d[] points;
    private final double tolerance;
    private final PointTree tree;
    private final int[] twins;

    /** {@code points} are in the body's axes, and {@code size} is the diagonal. */
    public Mirror(Topology mesh, Vector3d[] points, double size) {
        this.points = points;
        tolerance = TOLERANCE * size;
        float[] packed = new float[3 * points.length];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = (float) points[i / 3].get(i % 3);
        }
        tree = new PointTree(packed);
        double[] sorted = IntStream.range(0, points.length)
                .filter(vertex -> mesh.welded(vertex) == vertex)
                .mapToDouble(vertex -> points[vertex].x)
                .sorted()
                .toArray();
        // A bent tail moves the middle of the box, and a detailed earring the median.
        double ofBox = sorted.length == 0 ? 0 : (sorted[0] + sorted[sorted.length - 1]) / 2;
        double median = sorted.length == 0 ? 0 : (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
        middle = pairedShare(ofBox) >= Math.max(pairedShare(median), LEAST_PAIRED_SHARE) ? ofBox : median;
        twins = new int[points.length];
        boolean symmetric = pairedShare(middle) >= LEAST_PAIRED_SHARE;
        Arrays.setAll(twins, vertex -> {
            int twin = symmetric ? across(vertex, middle) : Topology.NONE;
            return twin == Topology.NONE ? twin : mesh.welded(twin);
        });
    }

    /** The welded vertex across from one, or {@link Topology#NONE}. */
    public int twin(int vertex) {
        return twins[vertex];
    }

    private double pairedShare(double plane) {
        return IntStream.range(0, points.length == 0 ? 0 : PROBES)
                        .filter(probe -> across((int) ((long) probe * points.length / PROBES), plane) != Topology.NONE)
                        .count()
                / (double) PROBES;
    }

    private int across(int vertex, double plane) {
        Vector3d image = new Vector3d(2 * plane - points[vertex].x, points[vertex].y, points[vertex].z);
        int nearest = tree.nearest(new Vector3f(image), 1, any -> true)[0];
        return points[nearest].distance(image) <= tolerance ? nearest : Topology.NONE;
    }
}
