package org.fakefur.examples.tools.patch;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.fitting.leastsquares.LeastSquaresBuilder;
import org.apache.commons.math3.fitting.leastsquares.LevenbergMarquardtOptimizer;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.Pair;
import org.fakefur.core.FurParameters;
import org.fakefur.core.shading.internal.CoatOptics;
import org.fakefur.core.shading.internal.Scattering;
import org.joml.Vector3f;

/**
 * Fits the constants of physical shading to traced patches, under the sun and under the sky together. This is the one
 * place where the examples reach into the core's internals, so that what is fitted is the very code that ships.
 */
public final class ModelFit {
    private static final double[] ALBEDOS = {0.1, 0.3, 0.5, 0.7, 0.82, 0.9};
    private static final double STEP = 1e-6;

    private final List<TracedPatch> truth;
    private final List<FurParameters> coats;

    private ModelFit(List<TracedPatch> truth) {
        this.truth = truth;
        coats = truth.stream().map(traced -> traced.patch().coat()).toList();
    }

    /** Levenberg-Marquardt, from the constants that ship. */
    public static double[] fit(List<TracedPatch> truth) {
        ModelFit fit = new ModelFit(truth);
        double[] start = CoatOptics.fittedConstants();
        return new LevenbergMarquardtOptimizer()
                .withCostRelativeTolerance(1e-5)
                .optimize(new LeastSquaresBuilder()
                        .start(start)
                        .target(new double[fit.residuals(start).length])
                        .model(fit::valueAndSlopes)
                        .maxEvaluations(500)
                        .maxIterations(500)
                        .build())
                .getPoint()
                .toArray();
    }

    private Pair<RealVector, RealMatrix> valueAndSlopes(RealVector point) {
        double[] here = residuals(point.toArray());
        double[][] slopes = IntStream.range(0, point.getDimension())
                .parallel()
                .mapToObj(constant -> {
                    double[] moved = point.toArray();
                    moved[constant] += STEP;
                    double[] there = residuals(moved);
                    return IntStream.range(0, here.length)
                            .mapToDouble(i -> (there[i] - here[i]) / STEP)
                            .toArray();
                })
                .toArray(double[][]::new);
        return Pair.create(new ArrayRealVector(here, false), new Array2DRowRealMatrix(slopes, false).transpose());
    }

    private double[] residuals(double[] constants) {
        DoubleStream.Builder residuals = DoubleStream.builder();
        for (int i = 0; i < truth.size(); i++) {
            TracedPatch traced = truth.get(i);
            PatchCase patch = traced.patch();
            Vector3f hair = coats.get(i).overcoat().hair(0).baseDirection(new Vector3f());
            CoatOptics optics = CoatOptics.of(coats.get(i), 0, constants);
            Scattering.Ray eye = Scattering.Ray.of(patch.toEye().z, hair.dot(patch.toEye()), 1);
            Scattering.Ray light = Scattering.Ray.of(patch.toLight().z, hair.dot(patch.toLight()), 1);
            Scattering scattering = Scattering.of(
                    optics,
                    coats.get(i).overcoat().hairArea(0),
                    eye,
                    light,
                    patch.toEye().dot(patch.toLight()));
            for (double albedo : ALBEDOS) {
                double color = optics.colorOf(albedo);
                // Relative to a typical radiance at that albedo, so that dark coats count as much as light ones.
                double typical = albedo * (0.3 + 0.5 * albedo * albedo);
                residuals.add(softened((scattering.radiance(optics, color) - traced.radiance(albedo)) / typical));
                residuals.add(0.5
                        * softened((Scattering.underSky(optics, eye, hair.z, color) - traced.skyRadiance(albedo))
                                / typical));
            }
        }
        return residuals.build().toArray();
    }

    /** Its square grows like the absolute error, which is how accuracy is stated. */
    private static double softened(double error) {
        return error / Math.pow(error * error + 0.03 * 0.03, 0.25);
    }
}
