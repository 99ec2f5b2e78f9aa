package org.fakefur.core.liquid;

import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** One bone's matrix, from the mesh at rest to the world, and how it changes from step to step. */
final class Bone {
    /** Chosen: a pose that comes once a frame changes speed in jerks, which are smoothed over about four steps. */
    private static final double SMOOTHING = 0.25;

    /** As the host last posed it. */
    final Matrix4x3d goal = new Matrix4x3d();

    final Matrix4x3d now = new Matrix4x3d();
    final Matrix4x3d before = new Matrix4x3d();
    final Matrix4x3d inverse = new Matrix4x3d();
    final Matrix4x3d inverseBefore = new Matrix4x3d();
    /** These two take a place at rest to its velocity and its acceleration. */
    final Matrix4x3d velocity = new Matrix4x3d().zero();

    final Matrix4x3d acceleration = new Matrix4x3d().zero();
    /** Metres in a unit of the mesh at rest, or 0 for a bone that is scaled to nothing. */
    double scale;

    double largestScale;

    private final Vector3d scales = new Vector3d();
    private final Vector3d column = new Vector3d();
    private boolean moving;

    static double scaleOf(Matrix4x3dc matrix) {
        double scale = StrictMath.cbrt(Math.abs(matrix.determinant()));
        return scale > 1e-9 && scale < 1e9 ? scale : 0;
    }

    /** Goes that share of the way to its goal. */
    void step(double share) {
        before.set(now);
        inverseBefore.set(inverse);
        boolean wasHidden = scale == 0;
        now.zero().fma(before, 1 - share).fma(goal, share);
        update();
        if (wasHidden || scale == 0) {
            jump();
            return;
        }
        double gain = moving ? SMOOTHING / Liquid.STEP : 0;
        acceleration.fma(acceleration, -SMOOTHING).fma(velocity, -gain);
        velocity.zero().fma(now, 1 / Liquid.STEP).fma(before, -1 / Liquid.STEP);
        acceleration.fma(velocity, gain);
        moving = true;
    }

    /** Whether its goal is turned by over 60 degrees, mirrored or much resized: no animation, and no blend could follow it. */
    boolean wouldSnap() {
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
        moving = false;
    }

    private void update() {
        scale = scaleOf(now);
        largestScale = now.getScale(scales).get(scales.maxComponent());
        now.invert(inverse);
    }
}
