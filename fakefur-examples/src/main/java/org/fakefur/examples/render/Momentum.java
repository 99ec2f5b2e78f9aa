package org.fakefur.examples.render;

import org.fakefur.core.FurMotion;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.Skeleton;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The motion of hair in a still picture. */
public final class Momentum {
    private static final int RUN_UP_STEPS = 60;
    private static final float STEP = 1 / 120f;

    private Momentum() {}

    /** As it would be had the clip been playing up to that time. */
    public static FurMotion leadingUpTo(Skeleton skeleton, @Nullable Clip clip, float seconds, Vector3fc wind) {
        FurMotion motion = new FurMotion().setWind(wind);
        // Not across the start, where a clip that is no loop would jump.
        for (int step = clip == null ? 0 : (int) Math.min(RUN_UP_STEPS, Math.abs(seconds) / STEP); step >= 0; step--) {
            motion.advance(STEP, new Matrix4f(), skeleton.pose(clip, seconds - step * STEP));
        }
        return motion;
    }
}
