package org.fakefur.examples.playground;

/** A switch that takes time to move. */
final class Fade {
    private final float seconds;
    private float progress;

    Fade(float seconds) {
        this.seconds = seconds;
    }

    void step(boolean on, float elapsed) {
        progress = Math.max(0, Math.min(1, progress + (on ? elapsed : -elapsed) / seconds));
    }

    /** From 0 to 1, eased. */
    float value() {
        return progress * progress * (3 - 2 * progress);
    }

    boolean isOn() {
        return progress == 1;
    }

    boolean shows() {
        return progress > 0;
    }
}
