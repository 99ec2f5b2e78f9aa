package org.fakefur.examples.cli;

import java.util.function.Supplier;
import org.fakefur.examples.context.GlContext;

/** Runs work inside a context of its own. */
final class Offscreen {
    private Offscreen() {}

    static <T> T get(Supplier<T> work) {
        GlContext context = GlContext.offscreen();
        try (context) {
            return work.get();
        }
    }

    static void run(Runnable work) {
        GlContext context = GlContext.offscreen();
        try (context) {
            work.run();
        }
    }
}
