package org.fakefur.examples.tools.patch;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.fitting.PolynomialCurveFitter;
import org.apache.commons.math3.fitting.WeightedObservedPoint;
import org.fakefur.examples.tools.patch.TuftPatches.Patch;

/** Fits the constants that balance the shells' shading against the far field. The twin of {@code fakefurTuftCover_}. */
public final class ShellFit {
    private static final int PATCHES = 400;

    /** Patches in which tufts have all but faded out say nothing about them. */
    private static final double LEAST_SHOWN = 0.05;

    private ShellFit() {}

    /** The constants, as lines of shells.glsl. They do not depend on the ones that ship. Needs a current context. */
    public static List<String> fit() {
        try (TuftPatches patches = new TuftPatches()) {
            List<Patch> dry = measure(patches, 0);
            List<Patch> wet = measure(patches, 1);
            double glint = wet.stream()
                            .mapToDouble(patch -> patch.share() * patch.glint())
                            .sum()
                    / wet.stream().mapToDouble(Patch::share).sum();
            return List.of(
                    "const vec4 FAKEFUR_DRY_TUFTS_ = " + fitCover(dry) + ";",
                    "const vec4 FAKEFUR_WET_TUFTS_ = " + fitCover(wet) + ";",
                    String.format(Locale.ROOT, "const float FAKEFUR_MEAN_GLINT_ = %.4f;", glint));
        }
    }

    private static List<Patch> measure(TuftPatches patches, float wetness) {
        return patches.measure(wetness, PATCHES, new Random(1)).stream()
                .filter(patch -> patch.shown() > LEAST_SHOWN)
                .toList();
    }

    /** Each error is scaled to what it does to the picture's mean. */
    private static String fitCover(List<Patch> patches) {
        double[] depth = line(
                patches,
                Patch::crowding,
                patch -> -Math.log1p(-patch.share()) / patch.shown(),
                patch -> patch.shown() * (1 - patch.share()));
        double[] shade = line(
                patches,
                patch -> -Math.expm1(-patch.shown() * (depth[0] + depth[1] * patch.crowding())),
                Patch::shade,
                Patch::share);
        return String.format(Locale.ROOT, "vec4(%.3f, %.3f, %.3f, %.3f)", depth[1], depth[0], shade[0], shade[1]);
    }

    /** The intercept and the slope, by least squares. */
    private static double[] line(
            List<Patch> patches,
            ToDoubleFunction<Patch> x,
            ToDoubleFunction<Patch> y,
            ToDoubleFunction<Patch> errorScale) {
        return PolynomialCurveFitter.create(1)
                .fit(patches.stream()
                        .map(patch -> new WeightedObservedPoint(
                                Math.pow(errorScale.applyAsDouble(patch), 2),
                                x.applyAsDouble(patch),
                                y.applyAsDouble(patch)))
                        .toList());
    }
}
