package org.fakefur.core.shading.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The numbers that sum up how a whole coat scatters light. They depend on no direction or colour, so the CPU works them
 * out once and the shader only reads them. Each term is scaled by its own mean over directions, which is what makes a
 * coat show the colour that was painted.
 *
 * @param depth with {@code spread} and {@code bend}, shapes the curve from colour to fibre albedo; 0 for bare skin, 1 for a deep coat
 *
 * @param hotSpotWidth in units of 1 - cos
 * @param later the weights of the five terms of {@link Scattering#later}
 * @param sheen the weights of 1, {@link Scattering#grazing} and {@link Scattering#skyward}, which have no mean together
 */
public record CoatOptics(
        double depth, double spread, double bend, double hotSpotWidth, double[] later, double[] sheen) {
    /** Fitted to traced hair by the examples' command {@code fit --count 600}. */
    private static final double[] FITTED = {
        1.502, 0.069, -1.042, -0.007, 0.847, -0.418, 0.164, -1.262, 3.231, 0.199, -0.048, 0.423, -3.359, 6.280, 0.218,
        0.593, 0.649, 0.140
    };

    /** A pair of directions to the eye and the light. */
    private record Pair(Vector3dc eye, Vector3dc light) {}

    /** Cosine-weighted, from a four-dimensional lattice that spreads them evenly. */
    private static final List<Pair> PAIRS = IntStream.range(0, 1597)
            .mapToObj(i -> new Pair(
                    direction((i + 0.5) / 1597, i * 0.8191725134),
                    direction((0.5 + i * 0.6710436067) % 1, i * 0.5497004779)))
            .toList();

    public static double[] fittedConstants() {
        return FITTED.clone();
    }

    public static CoatOptics of(FurParameters coat, double wetness) {
        return of(coat, wetness, FITTED);
    }

    /** Each weight is a line or parabola in how full the coat is: its hair area A as A / (A + a constant). */
    public static CoatOptics of(FurParameters coat, double wetness, double[] c) {
        Slab slab = Slab.at(coat, wetness);
        double area = slab.hairArea();
        double depth = area * area / (area * area + c[0] * c[0]);
        double hotSpotWidth = 1e-4 + Math.abs(c[1]) * slab.crossSection();
        double full = area / (area + 3);
        // Only their ratios matter, since they are scaled to a mean of 1 below.
        double[] later = IntStream.range(0, 5)
                .mapToDouble(i -> (i == 0 ? 1 : c[1 + 2 * i]) + c[2 + 2 * i] * full)
                .toArray();
        double fullForSheen = area / (area + c[11]);
        double[] sheen = {
            0, fullForSheen * (c[12] + c[13] * fullForSheen), fullForSheen * (c[14] + c[15] * fullForSheen)
        };

        Vector3d means = new CoatOptics(depth, 0, 0, hotSpotWidth, later, sheen)
                .means(area, Math.atan2(slab.leanSine(), slab.leanCosine()), straightness(coat));
        double spread = Math.max(0, 1 / means.x - 1 - depth);
        double bend = spread * Math.max(0, c[16] + c[17] * spread);
        return new CoatOptics(
                depth,
                spread,
                bend,
                hotSpotWidth,
                Arrays.stream(later)
                        .map(weight -> weight / Math.max(means.y, 0.05))
                        .toArray(),
                new double[] {-means.z, sheen[1], sheen[2]});
    }

    /** What is left of a squared cosine to the hair once the hairs' own scatter is averaged over. */
    public static double straightness(FurParameters coat) {
        return Math.pow(Math.cos(Math.toRadians(coat.get(FurParameter.TOUSLE))), 2);
    }

    /** The share of a white sky that comes back after one bounce, for an albedo of 1. */
    public double firstEscape() {
        return 1 / (1 + depth + spread);
    }

    /** The fibre albedo that gives a colour under a white sky. For a deep coat it has the form of Hapke's solution. */
    public double fiberAlbedo(double color) {
        return 1 - (1 - color) * (1 - depth * color) / (1 + color * (spread + bend * color));
    }

    /** The inverse of {@link #fiberAlbedo}. */
    public double colorOf(double albedo) {
        double linear = spread * (1 - albedo) + 1 + depth;
        double square = (1 - albedo) * bend - depth;
        return Math.min(1, 2 * albedo / (linear + Math.sqrt(Math.max(0, linear * linear + 4 * square * albedo))));
    }

    /** Of the first bounce, the later bounces and the sheen, under a white sky. */
    private Vector3d means(double area, double lean, double straightness) {
        Vector3dc hair = new Vector3d(Math.sin(lean), 0, Math.cos(lean));
        Vector3d sum = new Vector3d();
        for (Pair pair : PAIRS) {
            Scattering.Ray eye = Scattering.Ray.of(pair.eye().z(), hair.dot(pair.eye()), straightness);
            Scattering.Ray light = Scattering.Ray.of(pair.light().z(), hair.dot(pair.light()), straightness);
            Scattering each = Scattering.of(this, area, eye, light, pair.eye().dot(pair.light()));
            sum.add(
                    (each.onHair() + each.onSkin()) / light.up(),
                    each.later() / light.up(),
                    sheen[1] * Scattering.grazing(eye) + sheen[2] * Scattering.skyward(eye, hair.z()));
        }
        return sum.div(PAIRS.size());
    }

    private static Vector3dc direction(double sineSquared, double turns) {
        return new Vector3d(Math.sqrt(sineSquared), 0, Math.sqrt(1 - sineSquared)).rotateZ(2 * Math.PI * (turns % 1));
    }
}
