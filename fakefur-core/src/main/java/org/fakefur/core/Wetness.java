package org.fakefur.core;

import org.fakefur.core.internal.Checks;

/**
 * How one wetness, from 0 (dry) to 1 (soaked), spreads over a body through its wetting and drying maps. The maps are
 * data, not sRGB, and black is wet: a dark texel gets wet first, or stays wet longest.
 */
public final class Wetness {
    // The paper's table: greys 0, 100, 150, 200 and 255 are the levels 1, 0.75, 0.5, 0.25 and 0.
    private static final double[] GREYS = {0, 100 / 255.0, 150 / 255.0, 200 / 255.0, 1};

    private Wetness() {}

    /** The level of a map texel, from 1 for black to 0 for white. {@code grey} runs from 0 to 1. */
    public static double mapLevel(double grey) {
        double clamped = Checks.clampedFraction("grey", grey);
        double level = 1;
        for (int i = 1; i < GREYS.length; i++) {
            level -= 0.25 * clamp((clamped - GREYS[i - 1]) / (GREYS[i] - GREYS[i - 1]));
        }
        return level;
    }

    /**
     * The wetness at a texel of the given {@link #mapLevel level}. It is 0 everywhere on a dry body, 1 everywhere on a
     * soaked one, and equals the level half-way.
     */
    public static double localWetness(double wetness, double level) {
        return clamp(2 * Checks.clampedFraction("wetness", wetness) - 1 + Checks.clampedFraction("level", level));
    }

    static double interpolate(double dry, double wet, double wetness) {
        double share = Checks.clampedFraction("wetness", wetness);
        return share == 1 ? wet : dry + share * (wet - dry);
    }

    private static double clamp(double value) {
        return Math.min(1, Math.max(0, value));
    }
}
