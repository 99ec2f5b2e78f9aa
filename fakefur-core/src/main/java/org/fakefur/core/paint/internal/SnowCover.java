package org.fakefur.core.paint.internal;

import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.internal.PoseRates;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/** Takes snow off one body, by melting and by shaking. Each is gathered into a few doses, since a dose paints the whole map. */
final class SnowCover {
    /** Of the deepest snow: the least and the most that one dose melts. */
    private static final double LEAST_MELT = 1 / 512.0;

    static final double MOST_MELT = 1 / 32.0;

    /** Chosen: the wetness that all of the deepest snow gives a coat, beyond what dries meanwhile. */
    private static final double WETTING = 6;

    // Chosen: a second of full shaking leaves 5% of the snow.
    private static final double THROWING = 3;
    private static final double LEAST_THROW = 0.15;

    /** Chosen, in seconds: longer than for water, since a body that is turned at a stroke must keep its snow. */
    private static final double SHAKE_MEMORY = 0.35;

    /** A map rounds each dose, so it is melted for this much longer. */
    private static final double MARGIN = 0.01;

    private static final Fluid NOTHING = Fluid.named("thaw");
    private static final float[] THROW = {0, 1, 0, 0};

    /** No snow is deeper than this. */
    double deepest;

    /** What has melted since the last dose. */
    double owedMelt;

    private double owedThrow;
    private float[] melt = {1, 0, 0, 0};
    private final Body body;
    private final PoseRates rates;
    private final Agitation agitation;
    private final Matrix4x3d matrix = new Matrix4x3d();

    SnowCover(Body body) {
        this.body = body;
        rates = new PoseRates(body.surface.boneNames.size());
        agitation = new Agitation(body.surface.samples, this::acceleration, SHAKE_MEMORY);
    }

    /** Some has landed, at most that deep. */
    void add(double depth) {
        if (deepest == 0) {
            rates.restart();
            agitation.calm();
        }
        deepest = Math.min(Math.max(deepest, MARGIN) + depth, 1 + MARGIN);
    }

    /** Melts that share of the deepest snow. {@code drying} is how much wetness dries while all of it melts. */
    void melt(double share, double drying) {
        owedMelt += share;
        double dose = LEAST_MELT * Math.floor(owedMelt / LEAST_MELT + 1e-6);
        if (dose > 0) {
            owedMelt = Math.max(0, owedMelt - dose);
            deepest = Math.max(0, deepest - dose);
            float wetting = (float) Math.min(WETTING + drying, 1e6);
            // Jobs share it, so it must not change.
            melt = melt[2] == wetting ? melt : new float[] {1, 0, wetting, 0};
            body.apply(Job.Shape.THAW, NOTHING, (float) dose, melt, null);
        }
    }

    /** Follows the body's pose, that many seconds after the last. */
    void shake(double seconds) {
        for (int bone = 0; bone < body.surface.boneNames.size(); bone++) {
            body.pose.bone(bone, matrix).get(rates.pose, PoseRates.ELEMENTS * bone);
        }
        rates.advance(seconds);
        owedThrow += THROWING * agitation.advance(seconds) * Math.min(seconds, PoseRates.SLOWEST_STEP);
        if (owedThrow >= LEAST_THROW) {
            body.apply(Job.Shape.THAW, NOTHING, (float) owedThrow, THROW, null);
            owedThrow = 0;
        }
    }

    private Vector3d acceleration(int sample, Vector3d dest) {
        SkinSamples samples = body.surface.samples;
        dest.set(samples.positions[3 * sample], samples.positions[3 * sample + 1], samples.positions[3 * sample + 2]);
        return matrix.set(rates.acceleration, PoseRates.ELEMENTS * samples.joints[4 * sample])
                .transformPosition(dest)
                .div(body.unitsPerMeter());
    }
}
