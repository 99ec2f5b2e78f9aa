package org.fakefur.core.internal;

import java.util.Arrays;

/**
 * The velocity and acceleration of each element of some matrices that are posed together, whether for every frame or on a fixed step.
 * Each matrix is twelve numbers, by columns, without its last row. It allocates nothing.
 */
public final class PoseRates {
    public static final int ELEMENTS = 12;
    /** The slowest step that is expected before any has been measured. */
    public static final double SLOWEST_STEP = 1 / 20.0;
    /** Chosen: a pose that has stayed the same for longer was at rest, and not waiting for its next step. */
    private static final double LONGEST_WAIT = 0.125;
    /** Chosen: it has stopped when its next change is overdue by this factor. */
    private static final double PATIENCE = 1.6;
    /** The most that rounding adds to a difference of two differences. */
    private static final double ROUNDING_ULPS = 2;

    /** The caller writes each frame's pose here. */
    public final double[] pose;

    public final double[] velocity;
    public final double[] acceleration;

    private final double[] previous;
    /** The part of the last change of velocity that the acceleration has not yet made. */
    private final double[] owed;

    private final UpdateClock clock = new UpdateClock();
    private boolean started;
    private boolean changedSinceRest;
    /** Whether the last change was a start, whose acceleration was all in one frame. */
    private boolean jolted;
    /** How many more changes only tell the speed that it had from the start, which is no acceleration. */
    private int openingChanges;
    /** The seconds since the last change. */
    private double waited;
    /** The seconds that the last change stood for. */
    private double duration;

    public PoseRates(int matrices) {
        pose = new double[ELEMENTS * matrices];
        velocity = pose.clone();
        acceleration = pose.clone();
        previous = pose.clone();
        owed = pose.clone();
    }

    /** Takes the next pose as the first. */
    public void restart() {
        clock.forget();
        started = false;
        changedSinceRest = false;
        openingChanges = 2;
        waited = 0;
        Arrays.fill(velocity, 0);
        Arrays.fill(acceleration, 0);
        Arrays.fill(owed, 0);
    }

    /** The seconds for which the pose may have been moving unseen. */
    public double unseenSeconds() {
        return waited > LONGEST_WAIT ? 0 : waited;
    }

    /** Takes {@link #pose}, that many seconds after the last. Only the first may come after none. */
    public void advance(double seconds) {
        double distance = distanceMoved();
        // A pose that has overflowed would leave a NaN in the clock for good.
        if (!started || !Double.isFinite(distance)) {
            restart();
            started = true;
        } else if (distance > 0) {
            move(distance, seconds);
        } else {
            hold(seconds);
        }
        for (int i = 0; i < pose.length; i++) {
            previous[i] = pose[i];
            owed[i] -= acceleration[i] * seconds;
        }
    }

    private double distanceMoved() {
        double sum = 0;
        for (int i = 0; i < pose.length; i++) {
            sum += (pose[i] - previous[i]) * (pose[i] - previous[i]);
        }
        return Math.sqrt(sum);
    }

    /** The most that floats can have added to the distance. */
    private double rounding() {
        double sum = 0;
        for (int i = 0; i < pose.length; i++) {
            double ulp = pose[i] == previous[i] ? 0 : Math.ulp((float) pose[i]);
            sum += ulp * ulp;
        }
        return Math.sqrt(sum);
    }

    private boolean hasReversed() {
        double agreement = 0;
        for (int i = 0; i < pose.length; i++) {
            agreement += (pose[i] - previous[i]) * velocity[i];
        }
        return agreement < 0;
    }

    private void move(double distance, double seconds) {
        double lastDuration = duration;
        double span = seconds;
        double correction = 1;
        if (changedSinceRest) {
            duration = clock.duration(distance, rounding(), hasReversed(), waited + seconds, seconds);
            span = (clock.durationBefore() + duration) / 2;
            // When the clock changes its mind, that is no change of speed.
            correction = lastDuration / clock.durationBefore();
        } else {
            // Nothing tells how long a first change took, and too short a guess would whip the body.
            duration = Math.max(seconds, SLOWEST_STEP);
            clock.resume(duration);
        }
        for (int i = 0; i < pose.length; i++) {
            double next = (pose[i] - previous[i]) / duration;
            // Far from the origin, what a float's rounding adds to one change it takes from the next, so none of that
            // may be lost.
            double rounding = ROUNDING_ULPS * Math.ulp((float) pose[i]) / span;
            double carried = Math.max(-rounding, Math.min(rounding, owed[i]));
            owed[i] = openingChanges > 0 ? 0 : next - correction * velocity[i] + carried;
            acceleration[i] = owed[i] / span;
            velocity[i] = next;
        }
        jolted = !changedSinceRest;
        openingChanges = Math.max(0, openingChanges - 1);
        changedSinceRest = true;
        waited = 0;
    }

    private void hold(double seconds) {
        waited += seconds;
        changedSinceRest &= waited <= LONGEST_WAIT;
        if (waited > PATIENCE * SLOWEST_STEP) {
            openingChanges = 0;
        }
        if (!changedSinceRest || waited > PATIENCE * duration) {
            for (int i = 0; i < pose.length; i++) {
                acceleration[i] = -velocity[i] / seconds;
                owed[i] = -velocity[i];
                velocity[i] = 0;
            }
        } else if (jolted) {
            Arrays.fill(acceleration, 0);
        }
    }
}
