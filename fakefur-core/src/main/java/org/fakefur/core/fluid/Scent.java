package org.fakefur.core.fluid;

import org.fakefur.core.internal.Checks;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** The kinds of smell that a character gives off. Later releases may add constants. */
public enum Scent {
    /** The animal's own, which is always there, though dirt covers up to half of it. */
    BODY,
    /** Wet fur. */
    WET,
    /** Sticky liquid, at a third of its strength once dry. */
    STICKY,
    /** Dirt, at a third of its strength once dry. */
    DIRT;

    /** Chosen, in square metres a second: a light breeze's eddies near the ground. */
    private static final double MIXING = 2;

    /**
     * The share of a smell that reaches a listener, from 0 to 1: the steady plume of a point source (Roberts). It falls as one
     * over the distance downwind or in still air, and far faster in other directions.
     *
     * @param toListener from the source, in metres; within one, the share is 1 in still air
     * @param wind in metres a second
     */
    public static float carried(Vector3fc toListener, Vector3fc wind) {
        Checks.finite("the way to the listener", toListener.x(), toListener.y(), toListener.z());
        Checks.finite("wind", wind.x(), wind.y(), wind.z());
        Vector3d way = new Vector3d(toListener);
        Vector3d air = new Vector3d(wind);
        return (float) (Math.exp(Math.min(0, air.dot(way) - air.length() * way.length()) / (2 * MIXING))
                / Math.max(1, way.length()));
    }
}
