package org.fakefur.examples.render;

import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.Skeleton;
import org.fakefur.gl.FurBody;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** The motion of hair in a still picture. */
public final class Momentum {
    private static final int RUN_UP_STEPS = 60;
    private static final float STEP = 1 / 120f;

    private Momentum() {}

    /** Moves a body's hair as if the clip had been playing up to that time. */
    public static void leadUpTo(FurBody body, Skeleton skeleton, @Nullable Clip clip, float seconds) {
        // Not across the start, where a clip that is no loop would jump.
        for (int step = clip == null ? 0 : (int) Math.min(RUN_UP_STEPS, Math.abs(seconds) / STEP); step >= 0; step--) {
            body.motion().advance(STEP, new Matrix4f(), skeleton.pose(clip, seconds - step * STEP));
        }
    }
}
