package org.fakefur.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.fakefur.examples.context.EglContext;
import org.fakefur.examples.context.GlContext;
import org.fakefur.examples.context.NoGlException;
import org.junit.jupiter.api.Assumptions;

/** What tests need from the machine. */
public final class Requirements {
    private Requirements() {}

    /** Skips the test, except in CI, where everything must be there. */
    public static void unmet(String reason) {
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError("CI=true, but " + reason);
        }
        System.err.println("Skipped: " + reason);
        Assumptions.abort(reason);
    }

    /** For tests of code that opens its own context. */
    public static void gl() {
        try {
            GlContext.offscreen().close();
        } catch (NoGlException e) {
            unmet(e.getMessage());
        }
    }

    /** For tests that steer the driver through Mesa's variables. Other drivers skip them, in CI too. */
    public static void mesa() {
        gl();
        try (GlContext context = GlContext.offscreen()) {
            assumeTrue(context instanceof EglContext && GlContext.driver().contains("Mesa"), "needs Mesa's EGL driver");
        }
    }

    public static void program(String name) {
        if (Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .noneMatch(folder -> Files.isExecutable(Path.of(folder, name)))) {
            unmet(name + " is not installed");
        }
    }

    /** Other people's files, which are not part of the project. Without them the test is skipped, in CI too. */
    public static Path sharedFile(String relative) {
        Path file = Path.of("../../shared").resolve(relative);
        assumeTrue(Files.exists(file), "the optional third-party test data is absent: " + file);
        return file;
    }
}
