package org.fakefur.core;

import org.fakefur.core.internal.Checks;

/** How many shells a coat needs. {@code FurMaterial} asks this itself; it is public for hosts with their own shaders. */
public final class Shells {
    /** The most that any quality cap may be. */
    public static final int MAX = 64;
    /** The quality cap unless a host sets another. */
    public static final int DEFAULT_CAP = 24;

    // Chosen: below this the outline is under a pixel thick, and the strands do as well.
    private static final double SHORTEST_PIXELS = 2;
    private static final double PIXELS_PER_SHELL = 2;

    private Shells() {}

    /**
     * The count, from 0 to {@code cap}. It is continuous: draw the next whole number of instances, and the last fades in.
     *
     * @param pixelsPerMillimeter at the nearest part of the body; it may be infinite
     * @param cap from 0 to {@value #MAX}
     */
    public static float count(FurParameters coat, double pixelsPerMillimeter, int cap) {
        Checks.inRange("pixels per millimetre", pixelsPerMillimeter, 0, Double.POSITIVE_INFINITY);
        Checks.inRange("the most shells", cap, 0, MAX);
        double pixels = coat.get(FurParameter.HAIR_LENGTH) * pixelsPerMillimeter;
        return (float) Math.max(0, Math.min(cap, (pixels - SHORTEST_PIXELS) / PIXELS_PER_SHELL));
    }
}
