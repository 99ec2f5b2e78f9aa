package org.fakefur.core.liquid;

import org.joml.Vector3d;

/** Particles on a surface: they run, soak in, drip, and string across to whatever else they touch. */
final class Clinging {
    /** Chosen: a drop runs on round the body until gravity, at this share or more, pulls it straight off. */
    private static final double LEAST_PULL = 0.8 * 9.81;
    /** Chosen: the root of a thread holds until this. */
    private static final double ROOTED_PULL = 3 * 9.81;
    /** Chosen: the share of its radius that a running drop leaves behind in a metre, as its trail. */
    private static final double TRAIL_LOSS = 1.2;
    /** Chosen: a drop that runs at this speed soaks in half as fast. */
    private static final double HURRY = 0.1;
    /** No part of a body throws a drop faster, whatever its animation does. */
    static final double FASTEST_THROW = 60;

    private static final double FASTEST_RUN = 5;

    private final World world;
    private final Impact impact = new Impact();
    private final Footing footingAtStart = new Footing();
    private final Vector3d drive = new Vector3d();
    private final Vector3d before = new Vector3d();

    Clinging(World world) {
        this.world = world;
    }

    /** If a host's collider throws, the particle is left as it was. */
    void move(Particle particle, Obstacle obstacle) {
        before.set(particle.position);
        footingAtStart.set(particle.footing);
        float strained = particle.footing.strained;
        boolean moved = false;
        try {
            run(particle, obstacle);
            moved = true;
        } finally {
            if (!moved) {
                particle.position.set(before);
                particle.footing.set(footingAtStart);
                particle.footing.strained = strained;
            }
        }
    }

    private void run(Particle particle, Obstacle obstacle) {
        Footing footing = particle.footing;
        Rheology rheology = particle.rheology;
        world.gravity.sub(obstacle.acceleration(footing, drive), drive);
        double pull = drive.dot(footing.normal);
        footing.run.fma(Liquid.STEP, drive).div(1 + Liquid.STEP / rheology.runTime(particle.radius));
        footing.run.fma(-footing.run.dot(footing.normal), footing.normal);
        footing.run.mul(Math.min(1, FASTEST_RUN / footing.run.length()));
        boolean supported = obstacle.carry(particle);
        obstacle.velocity(footing, particle.velocity).add(footing.run);
        if (meetsAnother(particle, obstacle)) {
            pull = 0;
        } else if (supported) {
            obstacle.paint(particle);
        } else {
            release(particle);
        }
        double speed = footing.run.length();
        world.particles.shrink(
                particle,
                particle.radius * (1 - TRAIL_LOSS * speed * Liquid.STEP)
                        - rheology.soaking * Liquid.STEP / (1 + speed / HURRY));
        // Tate's law: weight grows with the cube of the radius, and what holds it only with the rim.
        double size = particle.radius / rheology.hanging;
        if (!particle.alive || particle.on == null) {
            return;
        }
        footing.strained = pull * Math.min(size * size, 1) > (particle.isLinked() ? ROOTED_PULL : LEAST_PULL)
                ? footing.strained + (float) Liquid.STEP
                : 0;
        if (footing.strained > rheology.lettingGo) {
            footing.strained = 0;
            drip(particle);
        }
    }

    static void release(Particle particle) {
        particle.on = null;
        particle.flown = 0;
    }

    private void drip(Particle particle) {
        if (!particle.rheology.stringy || particle.isLinked() || world.particles.isFull()) {
            release(particle);
            return;
        }
        Particle drop = world.particles.split(particle, 0.6 * particle.volume);
        drop.position.fma(drop.radius, particle.footing.normal);
        Strands.join(particle, drop);
    }

    /** A runny drop crosses to what it meets; a stringy one stops, and gives it half. */
    private boolean meetsAnother(Particle particle, Obstacle own) {
        boolean stringy = particle.rheology.stringy;
        if (own.hasJumped() || (!stringy && before.distanceSquared(particle.position) < 1e-12)) {
            return false;
        }
        Obstacle touched = impact.find(world.obstacles, own, before, particle.position, particle.radius);
        if (touched == null) {
            return false;
        }
        if (!stringy) {
            cross(particle, touched);
            return true;
        }
        particle.footing.set(footingAtStart);
        particle.footing.run.zero();
        particle.position.set(before);
        if (!particle.isLinked() && particle.radius > 4 * Particle.LEAST_RADIUS && !world.particles.isFull()) {
            Particle twin = world.particles.split(particle, particle.volume / 2);
            cross(twin, touched);
            Strands.join(particle, twin);
        }
        return true;
    }

    private void cross(Particle particle, Obstacle touched) {
        particle.on = touched;
        particle.footing.set(impact.footing);
        particle.position.set(impact.position);
        touched.paint(particle);
    }
}
