package org.fakefur.examples.model;

import org.joml.Matrix4f;

/** An animation, which loops. */
public interface Clip {
    String name();

    /** In seconds. */
    float duration();

    /** Overwrites the local transforms of the nodes that it moves, for a time from 0 to the duration. */
    void apply(float seconds, Matrix4f[] localTransforms);

    /** Likewise overwrites the weights of the morphs that it moves. */
    default void applyMorphs(float seconds, float[] weights) {}
}
