package org.fakefur.examples.viewer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.examples.cli.Main;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.VirtualDisplay;

/** The real window on a display of its own, for real mouse and key events. */
final class ViewerDriver implements AutoCloseable {
    static final int WIDTH = VirtualDisplay.WIDTH;

    final VirtualDisplay display;

    private final Path folder;
    private ChildJvm process;

    ViewerDriver(Path folder) throws IOException {
        this.folder = folder;
        display = new VirtualDisplay(folder);
    }

    /** The indices of the brown pixels to the right of the panel. */
    static IntStream fur(int[] screen) {
        return IntStream.range(0, screen.length)
                .filter(i -> i % WIDTH > Panel.WIDTH && (screen[i] >> 16) > (screen[i] & 255) + 20);
    }

    static long changed(int[] before, int[] after) {
        return fur(after).filter(i -> before[i] != after[i]).count();
    }

    /** Returns its first picture. */
    int[] start(Object subject, String size, Object... options) throws Exception {
        process = new ChildJvm(
                display.environment(),
                Stream.concat(
                                Stream.of(Main.class.getName(), "view", subject, "--size", size, "--out", folder),
                                Stream.of(options))
                        .map(String::valueOf)
                        .toArray(String[]::new));
        Predicate<int[]> shown = screen -> fur(screen).count() > 10_000;
        display.awaitScreen("the subject is there", shown);
        return after("search --name ^fakefur$ windowfocus mousemove 700 50 sleep 0.3", "it has the focus", shown);
    }

    ChildJvm process() {
        return process;
    }

    /** Gives input, and returns the first picture that meets a condition, is no draft, and stays. */
    int[] after(String input, String description, Predicate<int[]> condition) throws Exception {
        display.input(input);
        while (true) {
            int[] screen = display.awaitScreen(
                    description,
                    each -> Arrays.stream(each).noneMatch(rgb -> rgb == Overlay.DRAFT_TAG) && condition.test(each));
            Thread.sleep(200);
            if (Arrays.equals(screen, display.screen())) {
                return screen;
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (display) {
            if (process != null) {
                process.close();
            }
        }
    }
}
