package org.fakefur.examples.sculpt;

import java.util.Arrays;
import org.fakefur.examples.model.Bounds;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Ellipses strung along an axis and joined by a smooth curve, with rounded ends. A table of them reads like a drawing of
 * the shape from the side.
 */
public final class Loft implements Shape {
    private static final int SAMPLES = 256;
    private static final int CHANNELS = 4;

    private final double first;
    private final double last;
    private final double start;
    private final double end;
    private final double startCap;
    private final double endCap;
    private final double keel;
    private final double curl;
    private final double[] table = new double[2 * CHANNELS * (SAMPLES + 1)];
    private final Bounds bounds;

    /**
     * A loft along z.
     *
     * @param sections rows of z, rising; the two edges in y; the centre in x; and the half-width in x
     * @param keel how much wider the top is than the bottom: 0 for an ellipse, 0.2 for a rib cage
     * @param curl how far the edges bend towards -x, per square unit of y
     */
    public Loft(double[][] sections, double startCap, double endCap, double keel, double curl) {
        first = sections[0][0];
        last = sections[sections.length - 1][0];
        start = first - startCap;
        end = last + endCap;
        this.startCap = startCap;
        this.endCap = endCap;
        this.keel = keel;
        this.curl = curl;
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        for (int i = 0; i <= SAMPLES; i++) {
            double z = start + (end - start) * i / SAMPLES;
            double[] here = ellipse(sections, z);
            double[] ahead = ellipse(sections, z + 1e-4);
            for (int channel = 0; channel < CHANNELS; channel++) {
                table[2 * CHANNELS * i + channel] = here[channel];
                table[2 * CHANNELS * i + CHANNELS + channel] = (ahead[channel] - here[channel]) / 1e-4;
            }
            double reach = here[2] * (1 + Math.abs(keel)) + Math.abs(curl) * here[3] * here[3];
            min.min(new Vector3f().set(here[0] - reach, here[1] - here[3], start));
            max.max(new Vector3f().set(here[0] + reach, here[1] + here[3], end));
        }
        bounds = new Bounds(min, max);
    }

    /** A loft that hangs down, from rows of y, falling; the front and back in z; the centre in x; and the half-width. */
    public static Shape hanging(double[][] sections, double topCap, double bottomCap, double curl) {
        double[][] alongZ = Arrays.stream(sections)
                .map(row -> new double[] {-row[0], row[1], row[2], row[3], row[4]})
                .toArray(double[][]::new);
        return new Loft(alongZ, topCap, bottomCap, 0, curl).placed(new Matrix4f().rotateX((float) Math.PI / 2));
    }

    /** A tube in the middle plane, from rows of z, y, the radius in that plane, and the half-width in x. */
    public static Shape tube(double[][] path) {
        int last = path.length - 1;
        Matrix4f frame =
                new Matrix4f().rotateX((float) -Math.atan2(path[last][1] - path[0][1], path[last][0] - path[0][0]));
        Vector3f[] local = Arrays.stream(path)
                .map(row -> new Vector3f().set(0, row[1], row[0]).mulTransposeDirection(frame))
                .toArray(Vector3f[]::new);
        double[][] sections = new double[path.length][];
        for (int i = 0; i <= last; i++) {
            // A slanted cut through a tube is longer than its diameter.
            Vector3f heading = i == 0 || i == last
                    ? new Vector3f(0, 0, 1)
                    : new Vector3f(local[i + 1]).sub(local[i - 1]).normalize();
            double radius = path[i][2] / heading.z;
            sections[i] = new double[] {local[i].z, local[i].y + radius, local[i].y - radius, 0, path[i][3]};
        }
        return new Loft(sections, 0.7 * path[0][2], 1.2 * path[last][2], 0, 0).placed(frame);
    }

    @Override
    public double distance(double x, double y, double z) {
        double along = Math.max(start, Math.min(end, z));
        double position = (along - start) / (end - start) * SAMPLES;
        int sample = Math.min((int) position, SAMPLES - 1);
        int at = 2 * CHANNELS * sample;
        double share = position - sample;

        double offsetY = y - read(at + 1, share);
        double perRadiusY = 1 / read(at + 3, share);
        double v = offsetY * perRadiusY;
        double perRadiusX = 1 / (read(at + 2, share) * (1 + keel * v / Math.sqrt(1 + 0.5 * v * v)));
        double u = (x - read(at, share) + curl * offsetY * offsetY) * perRadiusX;
        double perCap = 1 / (z < first ? startCap : endCap);
        double w = (z - Math.max(first, Math.min(last, z))) * perCap;
        double slant = u * perRadiusX * (read(at + 4, share) + Math.max(-1, Math.min(1, u)) * read(at + 6, share))
                + v * perRadiusY * (read(at + 5, share) + Math.max(-1, Math.min(1, v)) * read(at + 7, share));
        return Ellipsoid.estimate(u * u + v * v + w * w, u * perRadiusX, v * perRadiusY, w * perCap - slant);
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    private double read(int at, double share) {
        return table[at] + share * (table[at + 2 * CHANNELS] - table[at]);
    }

    /** The centre and the radii, each in x and y. */
    private static double[] ellipse(double[][] sections, double z) {
        double one = spline(sections, 1, z);
        double other = spline(sections, 2, z);
        return new double[] {
            spline(sections, 3, z), (one + other) / 2, spline(sections, 4, z), Math.abs(one - other) / 2
        };
    }

    // Cubic Hermite.
    private static double spline(double[][] rows, int column, double z) {
        int edge = z < rows[0][0] ? 0 : rows.length - 1;
        if (edge == 0 || z > rows[edge][0]) {
            // Into a cap the curve runs on without a crease, and soon levels out.
            double ease = Math.abs(rows[edge][0] - rows[edge == 0 ? 1 : edge - 1][0]) * (column == 4 ? 0.25 : 0.5);
            return rows[edge][column] + slope(rows, column, edge) * ease * Math.tanh((z - rows[edge][0]) / ease);
        }
        int i = 0;
        while (i < rows.length - 2 && z > rows[i + 1][0]) {
            i++;
        }
        double span = rows[i + 1][0] - rows[i][0];
        double t = (z - rows[i][0]) / span;
        double rise = rows[i + 1][column] - rows[i][column];
        double leaving = span * slope(rows, column, i) - rise;
        double arriving = span * slope(rows, column, i + 1) - rise;
        return rows[i][column] + t * (rise + (1 - t) * ((1 - t) * leaving - t * arriving));
    }

    private static double slope(double[][] rows, int column, int i) {
        double[] before = rows[Math.max(i - 1, 0)];
        double[] after = rows[Math.min(i + 1, rows.length - 1)];
        // Gentler at the ends, where a steep slope would run on through the cap.
        return (i == 0 || i == rows.length - 1 ? 0.6 : 1) * (after[column] - before[column]) / (after[0] - before[0]);
    }
}
