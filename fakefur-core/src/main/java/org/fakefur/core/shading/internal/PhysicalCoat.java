package org.fakefur.core.shading.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;

/**
 * All that physical shading reads of a coat, when dry or when soaked. In between, each number is interpolated.
 *
 * @param diffuse the dry Kd at any wetness: the film takes the place of the wet one
 * @param filmEscape 1 when dry
 * @param wrap how far in N.L the hairs' tips catch light beyond the skin's terminator
 * @param highlight the height of the fibre highlight's peak
 */
public record PhysicalCoat(
        CoatOptics optics,
        double diffuse,
        double filmEscape,
        double wrap,
        double translucency,
        double straightness,
        double highlight,
        double highlightSharpness,
        double skinDiffuse) {
    /** Dry and soaked, for coats in use: the means over directions cost a thousand times more than shading a point. */
    private static final Map<FurParameters, double[][]> ENDS = Collections.synchronizedMap(new WeakHashMap<>());

    public static PhysicalCoat of(FurParameters coat, int wetness) {
        double heightInMetres = Slab.at(coat, wetness).height() / 1000;
        // Derived: from a height h above a ball of radius R, the horizon dips by the root of 2 h / R.
        double wrap = Math.min(Math.sqrt(2 * heightInMetres * coat.get(FurParameter.CURVATURE)), 0.6) + 1e-3;
        double film = wetness == 0 ? 1 : coat.get(FurParameter.FILM_ESCAPE);
        // Chosen: Goldman's p gives a lobe about twice as wide as a real hair's.
        double sharpness = 1.6 * coat.exponent(wetness);
        // Derived: 1 / (1 + k s^2)^2 has an area of pi / (2 sqrt k). Chosen: the film weakens the reflection off the
        // fibre, too.
        double highlight = coat.specular(wetness) * film * film * 2 * Math.sqrt(sharpness) / Math.PI;
        return new PhysicalCoat(
                CoatOptics.of(coat, wetness),
                coat.diffuse(0),
                film,
                wrap,
                coat.get(FurParameter.TRANSLUCENCY) * (1 - 0.7 * wetness),
                CoatOptics.straightness(coat),
                highlight,
                sharpness,
                coat.get(FurParameter.SKIN_DIFFUSE));
    }

    /** In the order that coat.glsl reads. */
    public double[] toArray() {
        double[] later = optics.later();
        double[] sheen = optics.sheen();
        return new double[] {
            optics.depth(),
            optics.spread(),
            optics.bend(),
            optics.hotSpotWidth(),
            later[0],
            later[1],
            later[2],
            later[3],
            later[4],
            sheen[0],
            sheen[1],
            sheen[2],
            diffuse,
            filmEscape,
            wrap,
            translucency,
            straightness,
            highlight,
            highlightSharpness,
            skinDiffuse
        };
    }

    public static PhysicalCoat at(FurParameters coat, double wetness) {
        double[][] ends = ENDS.computeIfAbsent(coat, unused ->
                new double[][] {of(coat, 0).toArray(), of(coat, 1).toArray()});
        double[] dry = ends[0];
        double[] wet = ends[1];
        double[] v = IntStream.range(0, dry.length)
                .mapToDouble(i -> dry[i] + wetness * (wet[i] - dry[i]))
                .toArray();
        CoatOptics optics =
                new CoatOptics(v[0], v[1], v[2], v[3], Arrays.copyOfRange(v, 4, 9), Arrays.copyOfRange(v, 9, 12));
        return new PhysicalCoat(optics, v[12], v[13], v[14], v[15], v[16], v[17], v[18], v[19]);
    }
}
