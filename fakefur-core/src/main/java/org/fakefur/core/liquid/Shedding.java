package org.fakefur.core.liquid;

import java.util.HashMap;
import java.util.Map;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.Drip;
import org.fakefur.core.paint.internal.SkinSamples;
import org.joml.Vector3d;

/** What leaves a coat: water and rivulets drip from underneath, and shaking throws off liquid and snow. All numbers but the last are chosen by eye. */
final class Shedding {
    /** Sample points looked at in a step, for each character. */
    private static final int PROBES = 32;
    // Drops a second from a square metre of soaked coat, and the wetness at which they stop.
    private static final double DRIPS = 150;
    private static final double DRIPPING_WETNESS = 0.7;
    private static final double SPRAY = 7000;
    private static final double SPRAYING_WETNESS = 0.2;
    /** Hair and loose skin whip round this many times as fast as the bones. */
    private static final double WHIP = 2.5;
    /** Wetness lost in a second of full shaking. A dog loses 70% within a few seconds (Dickerson, Mills and Hu, 2012). */
    private static final double DRYING = 0.35;

    /** A rivulet's drips can be larger, where it gushes, but are shown no larger than this many millilitres. */
    private static final double LARGEST_DRIP = 1.5;

    private static final int REMEMBERED_FLUIDS = 64;

    private final Map<Fluid, Rheology> rheologies = new HashMap<>();
    private final Drip drip = new Drip();

    private final World world;
    private final Footing footing = new Footing();
    private final Vector3d meanVelocity = new Vector3d();

    private final Vector3d scratch = new Vector3d();
    private final Vector3d center = new Vector3d();

    Shedding(World world) {
        this.world = world;
    }

    void step(Skin skin) {
        if (skin.body.seemsClean()) {
            skin.agitation.calm();
            return;
        }
        while (skin.body.takeDrip(drip)) {
            hang(skin);
        }
        SkinSamples samples = skin.body.surface.samples;
        double shaking = skin.agitation.advance(Liquid.STEP);
        if (shaking > 0) {
            measureVelocity(skin, samples);
        }
        boolean wet = false;
        for (int probe = 0; probe < PROBES; probe++) {
            int sample = world.random.nextInt(samples.count);
            double wetness = skin.body.value(sample, 0);
            double scale = skin.skeleton.boneOf(sample).scale;
            double snow = shaking > 0 && scale > 0 ? skin.body.snowAt(sample) : 0;
            double area = samples.areas[sample] * scale * scale * samples.count / PROBES;
            if (snow > 0 && world.random.nextDouble() < SPRAY * shaking * snow * area * Liquid.STEP) {
                double radius = 0.0015 + 0.003 * world.random.nextDouble();
                skin.settle(at(samples, sample), sample, radius, center);
                shed(skin, Fluids.SNOW, radius, true);
            }
            // What is sticky stays in the coat.
            if (wetness > SPRAYING_WETNESS && scale > 0 && skin.body.value(sample, 1) < 0.5) {
                wet = true;
                double radius = 0.0014 + 0.0018 * world.random.nextDouble();
                skin.settle(at(samples, sample), sample, radius, center);
                double spray = SPRAY * shaking * (wetness - SPRAYING_WETNESS);
                boolean underneath = footing.normal.dot(world.gravity) > 0.6 * world.gravity.length();
                double drips =
                        underneath ? DRIPS * Math.max(0, wetness - DRIPPING_WETNESS) / (1 - DRIPPING_WETNESS) : 0;
                double roll = world.random.nextDouble() / (area * Liquid.STEP);
                if (roll < spray + drips) {
                    shed(skin, fluidAt(skin.body, sample), radius, roll < spray);
                }
            }
        }
        if (wet) {
            skin.body.shed(DRYING * shaking * Liquid.STEP);
        }
    }

    /** It starts on the skin, so that thick liquid draws a thread as it lets go. */
    private void hang(Skin skin) {
        if (skin.skeleton.boneOf(drip.sample).scale > 0) {
            Particle drop = world.particles.emit(
                    rheologyOf(drip.fluid), Math.min(drip.milliliters, LARGEST_DRIP) * Liquid.MILLILITER);
            drop.footing.rest.set(drip.place);
            drop.footing.run.zero();
            drop.footing.strained = 0;
            skin.settle(drop.footing, drip.sample, drop.radius, drop.position);
            skin.velocity(drop.footing, drop.velocity);
            drop.source = skin;
            drop.on = skin;
        }
    }

    private static Fluid fluidAt(Body body, int sample) {
        Fluid colored = body.coloringAt(sample);
        return colored != null ? colored : body.value(sample, 2) > 0.5 ? Fluids.MUD : Fluids.WATER;
    }

    private Rheology rheologyOf(Fluid fluid) {
        if (rheologies.size() > REMEMBERED_FLUIDS) {
            rheologies.clear();
        }
        return rheologies.computeIfAbsent(fluid, Rheology::new);
    }

    private void shed(Skin skin, Fluid fluid, double radius, boolean thrown) {
        Particle drop = world.particles.emit(rheologyOf(fluid), Particle.volumeOf(radius));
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

    private void measureVelocity(Skin skin, SkinSamples samples) {
        int stride = skin.agitation.stride();
        double area = 0;
        meanVelocity.zero();
        for (int sample = stride / 2; sample < samples.count; sample += stride) {
            area += samples.areas[sample];
            meanVelocity.fma(samples.areas[sample], skin.velocity(at(samples, sample), scratch));
        }
        meanVelocity.div(area);
    }

    private Footing at(SkinSamples samples, int sample) {
        footing.sample = sample;
        footing.rest.set(
                samples.positions[3 * sample], samples.positions[3 * sample + 1], samples.positions[3 * sample + 2]);
        return footing;
    }
}
