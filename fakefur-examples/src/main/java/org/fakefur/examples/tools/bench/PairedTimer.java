package org.fakefur.examples.tools.bench;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.fakefur.examples.context.GlContext;

/** Times draws in interleaved rounds, in a new order each round, so that drift and noise fall on all of them alike. */
final class PairedTimer {
    private static final int WARM_UP_ROUNDS = 10;

    private final boolean byWallClock;

    /** For draws alone. */
    PairedTimer() {
        this(false);
    }

    /** With {@code wallClock}, for work that the CPU shares in. */
    PairedTimer(boolean wallClock) {
        byWallClock = wallClock || GlContext.isSoftware();
    }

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
                nanos.computeIfAbsent(name, unused -> new double[rounds])[Math.max(round, 0)] =
                        time(Objects.requireNonNull(draws.get(name)));
            }
        }
    }

    // A GPU takes less time over a draw than waiting for it does, so it is asked. A software renderer's clock leaves
    // out the vertices.
    private double time(Runnable draw) {
        if (byWallClock) {
            long start = System.nanoTime();
            draw.run();
            glFinish();
            return (double) (System.nanoTime() - start);
        }
        int query = glGenQueries();
        glBeginQuery(GL_TIME_ELAPSED, query);
        draw.run();
        glEndQuery(GL_TIME_ELAPSED);
        long elapsed = glGetQueryObjectui64(query, GL_QUERY_RESULT);
        glDeleteQueries(query);
        return (double) elapsed;
    }

    Ratio ratio(String name, String timed, String baseline) {
        return Ratio.of(name, Objects.requireNonNull(nanos.get(timed)), Objects.requireNonNull(nanos.get(baseline)));
    }
}
