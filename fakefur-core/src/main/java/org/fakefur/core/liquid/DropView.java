package org.fakefur.core.liquid;

import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Shows one particle after another as a {@link Drop}. */
final class DropView implements Drop {
    private final Vector3f position = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f surfaceNormal = new Vector3f();
    private final Vector3d scratch = new Vector3d();
    private float radius;
    private float waist;
    private Fluid fluid = Fluids.WATER;

    DropView show(Particle particle, double secondsAhead, double unitsPerMeter) {
        Obstacle on = particle.on;
        boolean flying = on == null;
        // What clings keeps to the skin as it is drawn.
        Vector3d heading = on == null
                ? scratch.set(particle.velocity)
                : on.shownVelocity(particle.footing, scratch).add(particle.footing.run);
        position.set(heading.mul(secondsAhead).add(particle.position).mul(unitsPerMeter));
        velocity.set((flying ? particle.velocity : particle.footing.run).mul(unitsPerMeter, scratch));
        surfaceNormal.set(flying ? scratch.zero() : particle.footing.normal);
        fluid = particle.rheology.fluid;
        Particle previous = particle.previous;
        Particle next = particle.next;
        double before = previous == null ? 0 : previous.neck * Strands.thickness(previous, particle);
        double shown = particle.radius;
        if (flying && previous != null && next != null) {
            // A runny jet gathers into beads as its necks close; a stringy one thins evenly.
            double beading = particle.rheology.stringy ? 0 : 1 - Math.min(previous.neck, particle.neck);
            double thread = (before + particle.neck * Strands.thickness(particle, next)) / 2;
            shown = thread + beading * (shown - thread);
        }
        waist = (float) (before * unitsPerMeter);
        radius = (float) (shown * unitsPerMeter);
        return this;
    }

    @Override
    public Vector3fc position() {
        return position;
    }

    @Override
    public Vector3fc velocity() {
        return velocity;
    }

    @Override
    public float radius() {
        return radius;
    }

    @Override
    public float waist() {
        return waist;
    }

    @Override
    public Vector3fc surfaceNormal() {
        return surfaceNormal;
    }

    @Override
    public Fluid fluid() {
        return fluid;
    }
}
