package org.fakefur.core.liquid;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Particles that touch: strands join, drops on a surface gather, and water washes other liquid off. Each is compared with just the last
 * one seen in its cell of a grid, so the cost stays even however they crowd; the grid shifts each step, so none is missed for long.
 */
final class Meetings {
    private static final double CELLS_PER_METER = 50;
    private static final double REACH = 1.2;
    /** Chosen, in seconds. */
    private static final double SPREADING_TIME = 0.08;

    private final World world;
    /** The cell's hash above the particle's slot, so that an empty cell costs no look at a particle. */
    private final long[] lastInCell;

    private final Vector3d shift = new Vector3d();
    private final Vector3d away = new Vector3d();
    private final Vector3d jitter = new Vector3d();

    Meetings(World world) {
        this.world = world;
        lastInCell = new long[2 * Integer.highestOneBit(Math.max(world.particles.all.length, 256))];
    }

    void beginStep() {
        world.inBall(shift);
    }

    void visit(Particle particle) {
        if (particle.on == null && !(particle.rheology.stringy && particle.hasFreeEnd())) {
            return;
        }
        Vector3dc at = particle.position;
        int hash = Cells.hash(
                at.x() * CELLS_PER_METER + shift.x,
                at.y() * CELLS_PER_METER + shift.y,
                at.z() * CELLS_PER_METER + shift.z);
        long last = lastInCell[hash & (lastInCell.length - 1)];
        lastInCell[hash & (lastInCell.length - 1)] = (long) hash << 32 | particle.slot;
        if (last >> 32 != hash) {
            return;
        }
        // An entry from an earlier step is harmless: it is some particle that was here then.
        Particle other = world.particles.all[(int) last];
        double reach = REACH * (particle.radius + other.radius);
        if (other.alive && other != particle && at.distanceSquared(other.position) < reach * reach) {
            meet(particle, other);
        }
    }

    private void meet(Particle one, Particle other) {
        boolean alike = one.rheology == other.rheology || one.rheology.fluid.equals(other.rheology.fluid);
        if (one.on == null || one.on != other.on) {
            if (alike
                    && one.rheology.stringy
                    && one.hasFreeEnd()
                    && other.hasFreeEnd()
                    && one.next != other
                    && one.previous != other) {
                Strands.join(one, other);
            }
        } else if (!alike) {
            if (one.rheology.fluid.washing() > other.rheology.fluid.washing()) {
                wash(other, one);
            } else {
                wash(one, other);
            }
        } else if (one.volume + other.volume < Particle.volumeOf(one.rheology.largest)
                && !(one.isLinked() && other.isLinked())) {
            boolean keepsFirst = one.isLinked() || (!other.isLinked() && one.volume > other.volume);
            world.particles.merge(keepsFirst ? one : other, keepsFirst ? other : one);
        } else {
            spread(one, other);
            spread(other, one);
        }
    }

    // Too much to be one drop, so it flows apart into a sheet. The push makes up for the drag that the next step
    // applies.
    private void spread(Particle particle, Particle from) {
        double overlap = particle.radius + from.radius - particle.position.distance(from.position);
        particle.position
                .sub(from.position, away)
                .fma(1e-4, world.inBall(jitter))
                .normalize();
        particle.footing.run.fma(
                Math.max(0, overlap) / SPREADING_TIME * (1 + Liquid.STEP / particle.rheology.runTime(particle.radius)),
                away);
    }

    private void wash(Particle washed, Particle water) {
        world.particles.shrink(washed, washed.radius - 0.1 * water.rheology.fluid.washing() * water.radius);
    }
}
