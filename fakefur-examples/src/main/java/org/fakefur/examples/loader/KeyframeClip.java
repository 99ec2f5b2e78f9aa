package org.fakefur.examples.loader;

import java.util.Map;
import org.fakefur.examples.model.Clip;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A file's animation.
 *
 * @param motions by node
 * @param morphs each is a run of weights, by the place of its first
 */
record KeyframeClip(String name, float duration, Map<Integer, Motion> motions, Map<Integer, Track> morphs)
        implements Clip {
    record Motion(Track translation, Track rotation, Track scale) {}

    @Override
    public void apply(float seconds, Matrix4f[] localTransforms) {
        motions.forEach((node, motion) -> localTransforms[node].translationRotateScale(
                new Vector3f(motion.translation().at(seconds)),
                motion.rotation().rotationAt(seconds),
                new Vector3f(motion.scale().at(seconds))));
    }

    @Override
    public void applyMorphs(float seconds, float[] weights) {
        morphs.forEach((first, track) -> {
            float[] run = track.at(seconds);
            System.arraycopy(run, 0, weights, first, run.length);
        });
    }
}
