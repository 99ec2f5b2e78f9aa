package org.fakefur.examples.bench;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/** Times draws in interleaved rounds, in a new order each round, so that drift and noise fall on all of them alike. */
final class PairedTimer {
    private static final int WARM_UP_ROUNDS = 10;

    private final Map<String, Runnable> draws = new LinkedHashMap<>();
    private final Map<String, double[]> nanos = new HashMap<>();

    void add(String name, Runnable draw) {
        draws.put(name, draw);
    }

    /** {@code prepare} runs before each draw, outside its time. */
    void run(int rounds, Runnable prepare) {
        List<String> order = new ArrayList<>(draws.keySet());
        Random random = new Random(1);
        for (int round = -Math.min(WARM_UP_ROUNDS, 1 + rounds / 5); round < rounds; round++) {
            Collections.shuffle(order, random);
            for (String name : order) {
                prepare.run();
                glFinish();
                long start = System.nanoTime();
                Objects.requireNonNull(draws.get(name)).run();
                glFinish();
                nanos.computeIfAbsent(name, unused -> new double[rounds])[Math.max(round, 0)] =
                        (double) (System.nanoTime() - start);
            }
        }
    }

    Ratio ratio(String name, String timed, String baseline) {
        return Ratio.of(name, Objects.requireNonNull(nanos.get(timed)), Objects.requireNonNull(nanos.get(baseline)));
    }
}
