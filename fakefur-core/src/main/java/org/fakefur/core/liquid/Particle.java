package org.fakefur.core.liquid;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A little liquid. Within this package all is in metres and seconds. */
final class Particle {
    /** Anything smaller has soaked in. */
    static final double LEAST_RADIUS = 0.0005;

    final Vector3d position = new Vector3d();
    final Vector3d velocity = new Vector3d();
    final Footing footing;
    /** In the pool. */
    final int slot;

    Rheology rheology = Rheology.WATER;
    double volume;
    double radius;
    boolean alive;
    /** Tells it from earlier particles that were this object. */
    long serial;
    /** Still in the nozzle, so that nothing pulls it. */
    boolean held;
    /** Seconds in the air. It starts below 0 by the part of its first step that came before its birth. */
    float flown;
    /** What it clings to, or null in the air. */
    @Nullable
    Obstacle on;
    /** The coat that it came out of, which it must not wet again. */
    @Nullable
    Obstacle source;

    @Nullable
    Particle previous;

    @Nullable
    Particle next;
    /** How far the link to the next has escaped pinching off, from 1 down to 0. */
    float neck;
    /** The strand solver's. */
    double coupling;

    @Nullable
    Particle older;

    @Nullable
    Particle younger;

    Particle(int slot, Footing footing) {
        this.slot = slot;
        this.footing = footing;
    }

    static double volumeOf(double radius) {
        return 4 * Math.PI / 3 * radius * radius * radius;
    }

    void setVolume(double newVolume) {
        volume = newVolume;
        radius = StrictMath.cbrt(newVolume / volumeOf(1));
    }

    boolean isLinked() {
        return previous != null || next != null;
    }

    boolean hasFreeEnd() {
        return previous == null || next == null;
    }
}
