package org.fakefur.examples.playground;

/** The playground's story. */
public final class Script {
    public static final float SECONDS = 24.5f;

    private Script() {}

    /** Sets the controls as they are that many seconds in. */
    public static void play(double seconds, Yard yard, Controls controls) {
        controls.walk = yard.dog.position < Yard.LAST_STOP ? 1 : 0;
        controls.rain = seconds > 0.7 && seconds < 3.6;
        controls.honey = seconds > 7.1 && seconds < 10.1;
        controls.windToRight = seconds > 10.9;
        controls.hose = seconds > 14 && seconds < 18.6;
        controls.shake = seconds > 19.2 && seconds < 21.3;
        controls.sun = seconds > 21.3;
        controls.aim = null;
    }
}
