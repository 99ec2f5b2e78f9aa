package org.fakefur.core.liquid;

import org.joml.Vector3d;

/** Chains of particles, which stretch, thin and snap. */
final class Strands {
    // Chosen: a stringy link is divided beyond the first length, so that it can sag, and any link snaps beyond the
    // second.
    private static final double DIVIDING_LENGTH = 0.02;
    private static final double LONGEST_LINK = 0.25;
    /** Chosen: a thread buckles, so it resists being pushed together far less than being pulled. */
    private static final double BUCKLING = 0.02;

    private final World world;
    private final Vector3d scratch = new Vector3d();

    Strands(World world) {
        this.world = world;
    }

    /** The radius of the thread between two neighbours, before it necks. */
    static double thickness(Particle one, Particle other) {
        Particle smaller = one.volume < other.volume ? one : other;
        return Math.min(smaller.radius, Math.sqrt(smaller.volume / (Math.PI * one.position.distance(other.position))));
    }

    /** {@code first} must have no next, and {@code second} no previous. */
    static void link(Particle first, Particle second, float neck) {
        first.next = second;
        second.previous = first;
        first.neck = neck;
    }

    static void cutAfter(Particle particle) {
        if (particle.next != null) {
            particle.next.previous = null;
            particle.next = null;
        }
    }

    /** Adds a particle with no links to either end of a chain. */
    static void extend(Particle end, Particle lone) {
        if (end.next == null) {
            link(end, lone, 1);
        } else {
            link(lone, end, 1);
        }
    }

    /** Joins the ends of two chains, whichever way they run, unless they are one chain. */
    static void join(Particle one, Particle other) {
        if (one.next != null) {
            reverse(one);
        }
        if (head(one) != other) {
            if (other.previous != null) {
                reverse(head(other));
            }
            link(one, other, 1);
        }
    }

    /** Thins, snaps and divides the links, and gives their particles the velocities for the next step. */
    void step() {
        Particles particles = world.particles;
        int end = particles.end;
        for (int i = 0; i < end; i++) {
            Particle particle = particles.all[i];
            if (particle.next != null) {
                strain(particle, particle.next);
            }
        }
        for (int i = 0; i < particles.end; i++) {
            Particle particle = particles.all[i];
            if (particle.next != null && particle.previous == null) {
                solve(particle);
            }
        }
    }

    private void strain(Particle first, Particle second) {
        Rheology rheology = first.rheology;
        double length = first.position.distance(second.position);
        double thickness = thickness(first, second);
        first.neck -= (float) (Liquid.STEP / rheology.pinchTime(thickness));
        if (first.neck * thickness < rheology.thinnest
                || length > LONGEST_LINK
                || (first.on != null && first.on == second.on)) {
            cutAfter(first);
        } else if (rheology.stringy && length > DIVIDING_LENGTH + 2 * thickness && !world.particles.isFull()) {
            // Half the smaller one's volume on half the length keeps the thickness.
            double given = Math.min(first.volume, second.volume) / 4;
            Particle middle = world.particles.split(first, given);
            middle.setVolume(2 * given);
            second.setVolume(second.volume - given);
            middle.position.lerp(second.position, 0.5);
            middle.velocity.lerp(second.velocity, 0.5);
            link(middle, second, first.neck);
            link(first, middle, first.neck);
        }
    }

    // Each link is a damper, and the chain is solved at once by Thomas's algorithm, so no viscosity is too high for the
    // step.
    // Damping every direction alike keeps a light thread under a heavy drop from zigzagging.
    private void solve(Particle head) {
        Particle tail = head;
        double dampingBefore = 0;
        for (Particle particle = head; particle != null; particle = particle.next) {
            double damping = particle.next == null ? 0 : damping(particle, particle.next);
            particle.coupling = 0;
            if (particle.on == null && !particle.held) {
                double weight = particle.volume + damping;
                particle.velocity.fma(Liquid.STEP, world.gravity).mul(particle.volume);
                if (particle.previous != null) {
                    weight += dampingBefore * (1 - particle.previous.coupling);
                    particle.velocity.fma(dampingBefore, particle.previous.velocity);
                }
                particle.velocity.div(weight);
                particle.coupling = damping / weight;
            }
            dampingBefore = damping;
            tail = particle;
        }
        for (Particle particle = tail; particle.previous != null; particle = particle.previous) {
            particle.previous.velocity.fma(particle.previous.coupling, particle.velocity);
        }
    }

    private double damping(Particle first, Particle second) {
        second.position.sub(first.position, scratch);
        double radius = first.neck * thickness(first, second);
        double parting = scratch.dot(second.velocity) - scratch.dot(first.velocity);
        double length = Math.max(scratch.length(), radius);
        return (parting < -0.05 * length ? BUCKLING : 1)
                * first.rheology.toughness(radius)
                * Math.PI
                * radius
                * radius
                / length
                * Liquid.STEP;
    }

    private static Particle head(Particle particle) {
        Particle head = particle;
        while (head.previous != null) {
            head = head.previous;
        }
        return head;
    }

    private static void reverse(Particle head) {
        float neckBefore = 1;
        for (Particle particle = head; particle != null; particle = particle.previous) {
            Particle next = particle.next;
            float neck = particle.neck;
            particle.next = particle.previous;
            particle.previous = next;
            particle.neck = neckBefore;
            neckBefore = neck;
        }
    }
}
