package org.fakefur.core.liquid;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The host's own answer to "what does this moving ball meet first?". {@link Colliders} has ready ones. */
@FunctionalInterface
public interface Collider {
    /** The answer for a ball that meets nothing. */
    float MISS = Float.POSITIVE_INFINITY;

    /**
     * It is asked for every particle at every step, on the liquid's thread, so it should be quick and allocate nothing. A ball that
     * starts in contact meets the surface at 0 if it moves inwards, and misses it otherwise.
     *
     * @param from the ball's centre, in the world's space and unit; do not keep it
     * @param normal to be set, on a hit, to the way out of the surface there
     * @return the share of the way, from 0 to 1, at which the ball first touches; anything above 1 is a miss
     */
    float sweep(Vector3fc from, Vector3fc to, float radius, Vector3f normal);
}
