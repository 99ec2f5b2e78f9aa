package org.fakefur.core.liquid;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A fixed pool of particles, in order of age, and the account of all their volume. */
final class Particles {
    final Particle[] all;
    /** None from here on is alive. */
    int end;

    int count;
    long born;
    long overflowed;
    double emitted;
    double deposited;
    double retired;
    private final int[] freeSlots;
    private int freeCount;

    private @Nullable Particle oldest;
    private @Nullable Particle youngest;

    Particles(int capacity) {
        // Apart, so that a pass over flying particles does not load them.
        Footing[] footings = new Footing[capacity];
        Arrays.setAll(footings, unused -> new Footing());
        all = new Particle[capacity];
        Arrays.setAll(all, slot -> new Particle(slot, footings[slot]));
        freeSlots = new int[capacity];
    }

    /** New liquid, in the air. A full pool retires its oldest for it. */
    Particle emit(Rheology rheology, double volume) {
        if (isFull() && oldest != null) {
            retire(oldest);
            overflowed++;
        }
        emitted += volume;
        return create(rheology, volume);
    }

    /** Accounts for drops that would push each other out of the pool within one step. */
    void overflow(long drops, double volume) {
        overflowed += drops;
        emitted += volume;
        retired += volume;
    }

    /** Takes some of a particle's volume for an unlinked twin in the air. The pool must not be full. */
    Particle split(Particle parent, double volume) {
        parent.setVolume(parent.volume - volume);
        Particle twin = create(parent.rheology, volume);
        twin.position.set(parent.position);
        twin.velocity.set(parent.velocity);
        twin.source = parent.source;
        return twin;
    }

    void merge(Particle kept, Particle gone) {
        kept.setVolume(kept.volume + gone.volume);
        free(gone);
    }

    /** Leaves on a surface all but a drop of that radius. */
    void shrink(Particle particle, double radius) {
        if (radius < Particle.LEAST_RADIUS) {
            deposited += particle.volume;
            free(particle);
        } else {
            double kept = Particle.volumeOf(radius);
            deposited += particle.volume - kept;
            particle.volume = kept;
            particle.radius = radius;
        }
    }

    void retire(Particle particle) {
        retired += particle.volume;
        free(particle);
    }

    boolean isFull() {
        return count == all.length;
    }

    double aliveVolume() {
        double sum = 0;
        for (int i = 0; i < end; i++) {
            sum += all[i].alive ? all[i].volume : 0;
        }
        return sum;
    }

    private Particle create(Rheology rheology, double volume) {
        Particle particle = all[freeCount > 0 ? freeSlots[--freeCount] : end++];
        particle.alive = true;
        particle.serial = ++born;
        particle.rheology = rheology;
        particle.setVolume(volume);
        particle.flown = 0;
        particle.older = youngest;
        if (youngest == null) {
            oldest = particle;
        } else {
            youngest.younger = particle;
        }
        youngest = particle;
        count++;
        return particle;
    }

    private void free(Particle particle) {
        Strands.cutAfter(particle);
        if (particle.previous != null) {
            Strands.cutAfter(particle.previous);
        }
        if (particle.older == null) {
            oldest = particle.younger;
        } else {
            particle.older.younger = particle.younger;
        }
        if (particle.younger == null) {
            youngest = particle.older;
        } else {
            particle.younger.older = particle.older;
        }
        particle.younger = null;
        particle.on = null;
        particle.source = null;
        particle.held = false;
        particle.alive = false;
        freeSlots[freeCount++] = particle.slot;
        if (--count == 0) {
            end = 0;
            freeCount = 0;
        }
    }
}
