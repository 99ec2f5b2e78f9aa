package org.fakefur.core.liquid;

import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.internal.SkinSamples;
import org.joml.Vector3d;

/** Water that leaves a wet coat: it drips from underneath, and is thrown off by shaking. All numbers but the last are chosen by eye. */
final class Shedding {
    /** Sample points looked at in a step, for each character. */
    private static final int PROBES = 32;
    // Drops a second from a square metre of soaked coat, and the wetness at which they stop.
    private static final double DRIPS = 150;
    private static final double DRIPPING_WETNESS = 0.7;
    private static final double SPRAY = 7000;
    private static final double SPRAYING_WETNESS = 0.2;
    // The mean acceleration of the skin about the body's own at which shaking starts to throw water, and is in full
    // swing.
    private static final double LEAST_SHAKE = 5;
    private static final double FULL_SHAKE = 12;
    /** Hair and loose skin whip round this many times as fast as the bones. */
    private static final double WHIP = 2.5;
    /** Wetness lost in a second of full shaking. A dog loses 70% within a few seconds (Dickerson, Mills and Hu, 2012). */
    private static final double DRYING = 0.35;

    private static final Rheology MUD = new Rheology(Fluids.MUD);

    private final World world;
    private final Footing footing = new Footing();
    private final Vector3d meanVelocity = new Vector3d();
    private final Vector3d meanAcceleration = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final Vector3d center = new Vector3d();

    Shedding(World world) {
        this.world = world;
    }

    void step(Skin skin) {
        if (skin.body.seemsClean()) {
            skin.agitation = 0;
            return;
        }
        SkinSamples samples = skin.body.surface.samples;
        double shaking = shaking(skin, samples);
        boolean wet = false;
        for (int probe = 0; probe < PROBES; probe++) {
            int sample = world.random.nextInt(samples.count);
            double wetness = skin.body.value(sample, 0);
            double scale = skin.skeleton.boneOf(sample).scale;
            // What is sticky stays in the coat.
            if (wetness > SPRAYING_WETNESS && scale > 0 && skin.body.value(sample, 1) < 0.5) {
                wet = true;
                double radius = 0.0014 + 0.0018 * world.random.nextDouble();
                skin.settle(at(samples, sample), sample, radius, center);
                double spray = SPRAY * shaking * (wetness - SPRAYING_WETNESS);
                boolean underneath = footing.normal.dot(world.gravity) > 0.6 * world.gravity.length();
                double drips =
                        underneath ? DRIPS * Math.max(0, wetness - DRIPPING_WETNESS) / (1 - DRIPPING_WETNESS) : 0;
                double area = samples.areas[sample] * scale * scale * samples.count / PROBES;
                double roll = world.random.nextDouble() / (area * Liquid.STEP);
                if (roll < spray + drips) {
                    shed(skin, radius, roll < spray);
                }
            }
        }
        if (wet) {
            skin.body.shed(DRYING * shaking * Liquid.STEP);
        }
    }

    private void shed(Skin skin, double radius, boolean thrown) {
        Particle drop = world.particles.emit(
                skin.body.value(footing.sample, 2) > 0.5 ? MUD : Rheology.WATER, Particle.volumeOf(radius));
        drop.source = skin;
        drop.position.set(center);
        skin.velocity(footing, drop.velocity);
        if (thrown) {
            drop.velocity.sub(meanVelocity, scratch).mul(WHIP - 1);
            drop.velocity
                    .fma(Math.min(1, 3 / scratch.length()), scratch)
                    .fma(0.8 + 2.2 * world.random.nextDouble(), footing.normal);
        }
    }

    /** From 0 to 1. A body that jumps or rides as a whole does not shake. */
    private double shaking(Skin skin, SkinSamples samples) {
        int stride = Math.max(1, samples.count / PROBES);
        double area = 0;
        meanVelocity.zero();
        meanAcceleration.zero();
        for (int sample = stride / 2; sample < samples.count; sample += stride) {
            area += samples.areas[sample];
            meanVelocity.fma(samples.areas[sample], skin.velocity(at(samples, sample), scratch));
            meanAcceleration.fma(samples.areas[sample], skin.acceleration(footing, scratch));
        }
        meanVelocity.div(area);
        meanAcceleration.div(area);
        double agitation = 0;
        for (int sample = stride / 2; sample < samples.count; sample += stride) {
            agitation += samples.areas[sample]
                    / area
                    * skin.acceleration(at(samples, sample), scratch).distance(meanAcceleration);
        }
        // Over a tenth of a second, so that one jolt does not count and the turn of each swing does.
        skin.agitation += (Math.min(agitation, 3 * FULL_SHAKE) - skin.agitation) * Liquid.STEP / 0.1;
        return Math.max(0, Math.min(1, (skin.agitation - LEAST_SHAKE) / (FULL_SHAKE - LEAST_SHAKE)));
    }

    private Footing at(SkinSamples samples, int sample) {
        footing.sample = sample;
        footing.rest.set(
                samples.positions[3 * sample], samples.positions[3 * sample + 1], samples.positions[3 * sample + 2]);
        return footing;
    }
}
