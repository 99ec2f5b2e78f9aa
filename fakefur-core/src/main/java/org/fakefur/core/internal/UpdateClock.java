package org.fakefur.core.internal;

/**
 * Tells how much time a change of pose stands for. A pose that comes from a fixed step is a whole number of ticks newer than the last,
 * whatever time the frames took. So the clock tries a range of tick lengths, and believes the one that makes the speed most even.
 */
final class UpdateClock {
    // Chosen: guesses from 10 to about 450 ticks a second, each of which can tune itself as far as its neighbours.
    private static final double LONGEST_TICK = 0.1;
    private static final double SPACING = 1.1;
    private static final int TICK_GUESSES = 40;
    /** In ticks. A pose is up to one old when a frame shows it, and the rest allows for the guess's own error. */
    private static final double SLACK = 1.25;
    /** Chosen: more slack, since short ticks come many to a frame, and take some miscounts to find. */
    private static final double SLACK_SECONDS = 0.002;
    // Chosen, in seconds: how far back a guess is judged, and its tick measured.
    private static final double JUDGING_TIME = 0.3;
    private static final double MEASURING_TIME = 3;
    /** Chosen: another guess takes over when it has this share of the roughness. */
    private static final double TAKEOVER = 0.5;
    /** Chosen: and every guess of a tick gives up when none has less than this share of the frames' own. */
    private static final double GIVING_UP = 0.8;
    /** Chosen: a speed that varies by about a thousandth is even, so guesses that agree do not take turns. */
    private static final double NEGLIGIBLE_ROUGHNESS = 1e-5;

    private final Guess everyFrame = new Guess();
    private final Guess[] guesses = new Guess[1 + TICK_GUESSES];
    private Guess best = everyFrame;
    private double recentDistance;

    UpdateClock() {
        guesses[0] = everyFrame;
        for (int i = 0; i < TICK_GUESSES; i++) {
            guesses[1 + i] = new FixedStep(LONGEST_TICK / StrictMath.pow(SPACING, i));
        }
    }

    /**
     * The seconds for a change of size {@code distance}, give or take {@code rounding}, seen {@code elapsed} after the last, in a frame of
     * {@code frame} seconds. It is {@code reversed} if it goes against the last.
     */
    double duration(double distance, double rounding, boolean reversed, double elapsed, double frame) {
        double kept = 1 / (1 + elapsed / JUDGING_TIME);
        recentDistance = kept * recentDistance + distance;
        Guess smoothest = everyFrame;
        for (Guess guess : guesses) {
            double speedBefore = reversed ? -guess.speed : guess.speed;
            guess.roughness *= kept;
            guess.durationBefore = guess.duration;
            guess.duration = guess.time(distance, elapsed, frame);
            guess.speed = distance / guess.duration;
            guess.recentTime = kept * guess.recentTime + guess.duration;
            double blur = rounding * (1 / guess.duration + 1 / guess.durationBefore);
            double change = (Math.abs(guess.speed - speedBefore) - blur) * guess.recentTime / recentDistance;
            if (speedBefore != 0 && change > 0) {
                guess.roughness += change * change;
            }
            if (guess.roughness < smoothest.roughness) {
                smoothest = guess;
            }
        }
        // In a violent shake some guess is always a little smoother, by chance.
        if (smoothest.roughness > GIVING_UP * everyFrame.roughness) {
            best = everyFrame;
        } else if (smoothest.roughness + NEGLIGIBLE_ROUGHNESS < TAKEOVER * best.roughness) {
            best = smoothest;
        }
        return best.duration;
    }

    /** Judges every guess afresh, since what moved before a cut says nothing of what moves after it. */
    void forget() {
        best = everyFrame;
        recentDistance = 0;
        for (Guess guess : guesses) {
            guess.forget();
        }
    }

    /** The seconds for the change before the latest, as it now believes. */
    double durationBefore() {
        return best.durationBefore;
    }

    /** Starts again after a rest, with a change that is taken to have lasted that long. It remembers the tick. */
    void resume(double duration) {
        for (Guess guess : guesses) {
            guess.duration = duration;
            guess.speed = 0;
        }
    }

    /** That each pose belongs to the frame that shows it. */
    private static class Guess {
        double duration;
        double durationBefore;
        double recentTime;
        /** Or 0 if it is not known. */
        double speed;
        /** The sum of recent squared changes of speed, each as a share of the mean speed. */
        double roughness;

        void forget() {
            roughness = 0;
            recentTime = 0;
        }

        double time(double distance, double elapsed, double frame) {
            return elapsed;
        }
    }

    /** That poses come on ticks of about one length. */
    private static final class FixedStep extends Guess {
        /** As if it had seen this many changes, so that the first few cannot throw it far. */
        private static final double LEAST_MEMORY = 12;

        /** Chosen: a body's speed can really change, but its ticks cannot leave the frames behind. */
        private static final double SLIP_COST = 10;

        private final double nominal;
        private double tick;
        /** The seconds by which the frames are ahead of the ticks counted. */
        private double lead;

        private double memory = LEAST_MEMORY;

        FixedStep(double nominal) {
            this.nominal = nominal;
            tick = nominal;
        }

        @Override
        double time(double distance, double elapsed, double frame) {
            double slack = SLACK + SLACK_SECONDS / tick;
            double due = ((speed > 0 ? lead : 0) + elapsed) / tick;
            double evenest = Math.rint(speed > 0 ? distance / (speed * tick) : due);
            // They all fell within this frame, or an earlier one would have shown them.
            double most = Math.min(Math.floor(due + slack), 1 + Math.floor(SPACING * frame / tick));
            double ticks = Math.max(1, Math.min(most, Math.max(Math.ceil(due - slack), evenest)));
            double error = Math.max(-slack, Math.min(slack, due - ticks));
            double slip = (due - ticks - error) / ticks;
            roughness += SLIP_COST * slip * slip;
            memory = Math.max(LEAST_MEMORY, slip == 0 ? Math.min(memory + 1, MEASURING_TIME / duration) : memory / 2);
            tune(error * tick, ticks);
            return ticks * tick;
        }

        @Override
        void forget() {
            super.forget();
            tick = nominal;
            lead = 0;
            memory = LEAST_MEMORY;
        }

        // An alpha-beta filter, with the gains that fit a line to the last `memory` changes by least squares.
        private void tune(double error, double ticks) {
            double alpha = 2 * (2 * memory - 1) / (memory * (memory + 1));
            double beta = 6 / (memory * (memory + 1));
            double tuned = tick + beta * error / ticks;
            tick = Math.max(nominal / SPACING, Math.min(nominal * SPACING, tuned));
            // A guess at the end of its range keeps its error, so that it slips and loses.
            lead = tick == tuned ? (1 - alpha) * error : error;
        }
    }
}
