package org.fakefur.core.internal;

import java.math.BigDecimal;
import org.joml.Matrix4fc;

/** Argument checks whose messages name the field, the rule and the value. They allocate only to fail. */
public final class Checks {
    private Checks() {}

    /** Refuses NaN and the infinities. */
    public static void finite(String field, double value) {
        if (!Double.isFinite(value)) {
            throw refusal(field, "a finite number", value);
        }
    }

    /** Refuses a vector with a non-finite component. */
    public static void finite(String field, float x, float y, float z) {
        finite(field, x);
        finite(field, y);
        finite(field, z);
    }

    /** Refuses a matrix with a non-finite element. */
    public static void finite(String field, Matrix4fc matrix) {
        if (!matrix.isFinite()) {
            throw new IllegalArgumentException(field + " must hold finite numbers, but has a NaN or an infinity");
        }
    }

    /** Refuses anything but a finite number above zero. */
    public static void positive(String field, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw refusal(field, "above 0", value);
        }
    }

    /** Refuses a time step that is negative or not finite. */
    public static void step(double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw refusal("the time step", "a finite number of seconds, 0 or more", seconds);
        }
    }

    /** Refuses a value outside {@code min..max}, both included. */
    public static void inRange(String field, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw refusal(field, "from " + plain(min) + " to " + plain(max), value);
        }
    }

    /** Refuses a reflectance outside 0..1, which usually means that it was given as 0..255. */
    public static void color(String field, float red, float green, float blue) {
        inRange(field, red, 0, 1);
        inRange(field, green, 0, 1);
        inRange(field, blue, 0, 1);
    }

    /** Refuses a vector that has no direction, and returns its length. */
    public static double direction(String field, float x, float y, float z) {
        finite(field, x, y, z);
        double length = Math.sqrt((double) x * x + (double) y * y + (double) z * z);
        if (length == 0) {
            throw new IllegalArgumentException(field + " must not be the zero vector");
        }
        return length;
    }

    /** Refuses arrays that are not indexed triangles with finite positions. */
    public static void mesh(float[] positions, int[] indices) {
        if (positions.length % 3 != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException("positions and indices must come in threes, but there are "
                    + positions.length + " and " + indices.length);
        }
        for (float coordinate : positions) {
            finite("a position", coordinate);
        }
        for (int index : indices) {
            inRange("an index", index, 0, positions.length / 3.0 - 1);
        }
    }

    /** Refuses any but no weights, or a finite one for each morph target. */
    public static void morphWeights(String mesh, float[] weights, int targets) {
        if (weights.length != 0 && weights.length != targets) {
            throw new IllegalArgumentException(
                    mesh + " has " + targets + " morph targets, but was given " + weights.length + " weights");
        }
        for (int target = 0; target < weights.length; target++) {
            if (!Float.isFinite(weights[target])) {
                throw refusal("the weight of morph target " + target, "a finite number", weights[target]);
            }
        }
    }

    /** Clamps to 0..1, since animation overshoots, but refuses NaN. */
    public static double clampedFraction(String field, double value) {
        if (Double.isNaN(value)) {
            throw refusal(field, "a number from 0 to 1", value);
        }
        return Math.min(1, Math.max(0, value));
    }

    /** The exception for a value that breaks {@code rule}. */
    public static IllegalArgumentException refusal(String field, String rule, double value) {
        return new IllegalArgumentException(field + " must be " + rule + ", was " + plain(value));
    }

    /** A number as people write it: no trailing zeros, and a float without its widening noise. */
    public static String plain(double value) {
        String shortest = (double) (float) value == value ? Float.toString((float) value) : Double.toString(value);
        if (!Double.isFinite(value) || Math.abs(value) >= 1e12 || (value != 0 && Math.abs(value) < 1e-9)) {
            return shortest;
        }
        return new BigDecimal(shortest).stripTrailingZeros().toPlainString();
    }
}
