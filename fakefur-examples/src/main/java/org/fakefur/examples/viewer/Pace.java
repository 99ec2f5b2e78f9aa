package org.fakefur.examples.viewer;

import static org.lwjgl.opengl.GL33C.glFinish;

import java.util.Locale;

/** Chooses, from the time that frames take, how finely to draw while things move, and when they have rested long enough for a full frame. */
final class Pace {
    // A full frame holds up all input, so the slower it is, the longer it waits.
    private static final double SHORTEST_REST_MILLIS = 150;
    private static final double LONGEST_REST_MILLIS = 1000;

    private Quality moving = Quality.FULL;
    private double fullMillis;
    private double draftMillis;
    private long stirred = System.nanoTime();

    Quality moving() {
        return moving;
    }

    /** Starts the wait again. */
    void stir() {
        stirred = System.nanoTime();
    }

    boolean isResting() {
        return millisSince(stirred) > Math.max(SHORTEST_REST_MILLIS, Math.min(fullMillis / 2, LONGEST_REST_MILLIS));
    }

    void time(Quality quality, Runnable frame) {
        long start = System.nanoTime();
        frame.run();
        glFinish();
        double millis = millisSince(start);
        fullMillis = quality == Quality.FULL ? millis : fullMillis;
        draftMillis = quality == Quality.FULL ? draftMillis : millis;
        moving = quality.after(millis);
        stir();
    }

    /** The times of the last full frame and the last draft. */
    String describe() {
        return String.format(Locale.ROOT, "frame %.1f ms", fullMillis)
                + (moving == Quality.FULL || draftMillis == 0
                        ? ""
                        : String.format(Locale.ROOT, ", draft %.0f ms", draftMillis));
    }

    private static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }
}
