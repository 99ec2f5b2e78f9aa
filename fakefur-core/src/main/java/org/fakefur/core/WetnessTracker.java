package org.fakefur.core;

import org.fakefur.core.internal.Checks;

/**
 * Follows one body's wetness to tell how far it has turned from its wetting map to its drying map. The turn is spread
 * over the change in wetness, so nothing pops, no spot gets wetter while the body dries, and the frame rate is
 * irrelevant. Allocates nothing. Not thread-safe.
 */
public final class WetnessTracker {
    // Derived: local wetness moves twice as fast as the body's, so this is the fastest turn that it can absorb.
    private static final double TURN_RATE = 2;

    private double wetness;
    private double drying;

    /** Starts dry. */
    public WetnessTracker() {}

    /** Starts from a saved {@link #wetness()} and {@link #drying()}. */
    public WetnessTracker(float wetness, float drying) {
        this.wetness = Checks.clampedFraction("wetness", wetness);
        this.drying = Checks.clampedFraction("drying", drying);
    }

    /** Moves to a new wetness. It is clamped to 0..1, and NaN is refused. */
    public void update(float newWetness) {
        double next = Checks.clampedFraction("wetness", newWetness);
        // Soaked or dry, both maps give the same picture, so the turn can finish unseen.
        boolean atAnEnd = next == 0 || next == 1;
        drying = atAnEnd ? next : Math.min(1, Math.max(0, drying + TURN_RATE * (wetness - next)));
        wetness = next;
    }

    /** The latest wetness, from 0 to 1. */
    public float wetness() {
        return (float) wetness;
    }

    /** The share of the drying map, from 0 (the wetting map alone) to 1. */
    public float drying() {
        return (float) drying;
    }
}
