package org.fakefur.examples.engines;

import java.util.ArrayList;
import java.util.List;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.Skeleton;
import org.joml.Matrix4f;

/** A clip, sampled evenly. */
record Keyframes(float[] times, List<Matrix4f[]> localTransforms) {
    private static final int PER_SECOND = 30;

    static Keyframes of(Skeleton skeleton, Clip clip) {
        float[] times = new float[2 + (int) (PER_SECOND * clip.duration())];
        List<Matrix4f[]> poses = new ArrayList<>();
        for (int key = 0; key < times.length; key++) {
            times[key] = clip.duration() * key / (times.length - 1);
            poses.add(skeleton.nodes().stream()
                    .map(node -> new Matrix4f(node.localTransform()))
                    .toArray(Matrix4f[]::new));
            clip.apply(times[key], poses.get(key));
        }
        return new Keyframes(times, poses);
    }
}
