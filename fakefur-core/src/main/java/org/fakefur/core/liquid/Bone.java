package org.fakefur.core.liquid;

import org.fakefur.core.internal.PoseRates;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** One bone's matrix, from the mesh at rest to the world, and how it changes from step to step. */
final class Bone {
    /** Chosen: a start or a stop is a jolt within one frame, which is smoothed over about two steps. */
    private static final double SMOOTHING = 0.5;
    /** The rates that are measured across a snap mean nothing, and this many steps outlast them. */
    private static final int SETTLING_STEPS = 30;

    /** These two are as the host last posed it. */
    final Matrix4x3d goal = new Matrix4x3d();

    boolean hidden;

    final Matrix4x3d now = new Matrix4x3d();
    final Matrix4x3d before = new Matrix4x3d();
    final Matrix4x3d inverse = new Matrix4x3d();
    final Matrix4x3d inverseBefore = new Matrix4x3d();
    /** These two take a place at rest to its velocity and its acceleration, which are steady even if poses come on a fixed step. */
    final Matrix4x3d velocity = new Matrix4x3d().zero();

    final Matrix4x3d acceleration = new Matrix4x3d().zero();
    /** Metres in a unit of the mesh at rest, or 0 for a bone that is hidden. */
    double scale;

    double largestScale;

    private final Vector3d scales = new Vector3d();
    private final Vector3d column = new Vector3d();
    private final Matrix4x3d measured = new Matrix4x3d();
    private int settlingSteps;

    static double scaleOf(Matrix4x3dc matrix) {
        double scale = StrictMath.cbrt(Math.abs(matrix.determinant()));
        return scale > 1e-9 && scale < 1e9 ? scale : 0;
    }

    /** Goes that share of the way to its goal. Its rates are those of matrix {@code index}. */
    void step(double share, PoseRates rates, int index) {
        boolean snaps = wouldSnap();
        before.set(now);
        inverseBefore.set(inverse);
        boolean wasHidden = scale == 0;
        now.zero().fma(before, 1 - share).fma(goal, share);
        update();
        if (snaps || wasHidden || scale == 0) {
            jump();
            settlingSteps = SETTLING_STEPS;
        } else if (settlingSteps > 0) {
            settlingSteps--;
        } else {
            velocity.set(rates.velocity, PoseRates.ELEMENTS * index);
            measured.set(rates.acceleration, PoseRates.ELEMENTS * index);
            acceleration.fma(acceleration, -SMOOTHING).fma(measured, SMOOTHING);
        }
    }

    /** Whether its goal is turned by over 60 degrees, mirrored or much resized: no animation, and no blend could follow it. */
    private boolean wouldSnap() {
        double change = 0;
        for (int axis = 0; axis < 3; axis++) {
            change += now.getColumn(axis, scales).distanceSquared(goal.getColumn(axis, column));
        }
        return change > 2 * largestScale * largestScale;
    }

    /** Is at its goal at once, having passed nothing on the way. */
    void jump() {
        before.set(now.set(goal));
        update();
        inverseBefore.set(inverse);
        velocity.zero();
        acceleration.zero();
    }

    private void update() {
        scale = hidden ? 0 : scaleOf(now);
        largestScale = now.getScale(scales).get(scales.maxComponent());
        now.invert(inverse);
    }
}
