package org.fakefur.examples.animals;

import org.joml.SimplexNoise;

/** The soft edges that patterns, weights and motions are made of. */
final class Ramps {
    private Ramps() {}

    /** Smoothly 0 at {@code from} and 1 at {@code to}, whichever is larger. */
    static double ramp(double from, double to, double value) {
        double t = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return t * t * (3 - 2 * t);
    }

    static double mix(double from, double to, double share) {
        return from + share * (to - from);
    }

    /** Smooth noise from -1 to 1, with features about one unit apart. */
    static double noise(double x, double y, double z) {
        return SimplexNoise.noise((float) x, (float) y, (float) z);
    }
}
