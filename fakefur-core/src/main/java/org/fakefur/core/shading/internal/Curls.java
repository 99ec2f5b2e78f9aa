package org.fakefur.core.shading.internal;

import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;

/** A curl is a helix, whose hair makes an angle with its axis. Water straightens it.  */
public final class Curls {
    // Chosen, against photographs: the tightest curl's angle in radians, and the share of it that a soaked one keeps.
    private static final double TIGHTEST = 1.22;
    private static final double KEPT_WET = 0.68;

    private Curls() {}

    public static double angle(FurParameters coat, double wetness) {
        return TIGHTEST * coat.get(FurParameter.CURL) * (1 - (1 - KEPT_WET) * wetness);
    }

    /** How far a hair gets from its root, as a share of its length. */
    public static double reach(FurParameters coat, double wetness) {
        return Math.cos(angle(coat, wetness));
    }
}
