package org.fakefur.core;

import org.fakefur.core.internal.Checks;

/** The values that a parameter accepts. */
record Range(double min, boolean includesMin, double max) {
    static Range of(double min, double max) {
        return new Range(min, true, max);
    }

    static Range above(double min, double max) {
        return new Range(min, false, max);
    }

    boolean contains(double value) {
        return (includesMin ? value >= min : value > min) && value <= max;
    }

    double nearest(double value) {
        return Math.max(includesMin ? min : min + 1e-6, Math.min(max, value));
    }

    String inWords() {
        return includesMin
                ? "from " + Checks.plain(min) + " to " + Checks.plain(max)
                : "above " + Checks.plain(min) + " and at most " + Checks.plain(max);
    }
}
