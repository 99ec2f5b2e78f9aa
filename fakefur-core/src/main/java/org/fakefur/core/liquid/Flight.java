package org.fakefur.core.liquid;

import org.joml.Vector3d;

/** Particles in the air, and how they land. */
final class Flight {
    /** What has met nothing in this many seconds has left the scene. */
    private static final float LONGEST = 10;
    // Chosen: a drop may rebound when it lands faster than this, with these shares of its radius and of its speed.
    private static final double SPLASHING_SPEED = 1.5;
    private static final double REBOUND_RADIUS = 0.7;
    private static final double REBOUND_SPEED = 0.2;

    private static final double SPREADING_TIME = 0.1;

    private final World world;
    private final Impact impact = new Impact();
    private final Vector3d target = new Vector3d();
    private final Vector3d surface = new Vector3d();

    Flight(World world) {
        this.world = world;
    }

    void move(Particle particle) {
        double seconds = Liquid.STEP + Math.min(particle.flown, 0);
        particle.position.fma(seconds, particle.velocity, target);
        // A strand's gravity is its solver's.
        boolean falls = !particle.isLinked() && !particle.held;
        if (falls) {
            target.fma(seconds * seconds / 2, world.gravity);
        }
        // Before the particle changes, since a host's collider may throw.
        Obstacle obstacle = impact.find(world.obstacles, particle.source, particle.position, target, particle.radius);
        if (falls) {
            particle.velocity.fma(seconds, world.gravity);
        }
        particle.flown += (float) Liquid.STEP;
        if (obstacle != null) {
            land(particle, obstacle);
        } else if (particle.flown > LONGEST && !particle.held) {
            world.particles.retire(particle);
        } else {
            particle.position.set(target);
        }
    }

    private void land(Particle particle, Obstacle obstacle) {
        Footing footing = particle.footing;
        footing.set(impact.footing);
        particle.position.set(impact.position);
        particle.held = false;
        obstacle.paint(particle);
        particle.velocity.sub(obstacle.velocity(footing, surface), footing.run);
        double speed = -footing.run.dot(footing.normal);
        footing.run.fma(speed, footing.normal);
        if (speed > SPLASHING_SPEED
                && !particle.isLinked()
                && world.random.nextDouble() < particle.rheology.splashing) {
            world.inBall(particle.velocity)
                    .add(footing.normal)
                    .mul(REBOUND_SPEED * speed)
                    .fma(0.4, footing.run)
                    .add(surface);
            world.particles.shrink(particle, REBOUND_RADIUS * particle.radius);
        } else {
            // What it lands with spreads it to all sides, unless it is too thick.
            footing.run
                    .fma(0.3 * speed, world.inBall(target))
                    .mul(Math.min(0.5, particle.rheology.runTime(particle.radius) / SPREADING_TIME));
            particle.velocity.set(surface);
            particle.on = obstacle;
        }
    }
}
