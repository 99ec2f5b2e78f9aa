package org.fakefur.examples.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.fakefur.examples.cli.Main;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.VirtualDisplay;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class PlaygroundWindowTest {
    @TempDir
    Path folder;

    private static long count(int[] screen, IntPredicate color) {
        return Arrays.stream(screen).filter(color).count();
    }

    @Test
    void keysTakeOverSaveAndRestore() throws Exception {
        IntPredicate sun = rgb -> (rgb >> 16) > 220 && (rgb >> 8 & 255) > 180 && (rgb & 255) < 80;
        try (VirtualDisplay display = new VirtualDisplay(folder);
                ChildJvm window = new ChildJvm(
                        display.environment(),
                        Main.class.getName(),
                        "view",
                        "playground",
                        "--model",
                        "sphere",
                        "--size",
                        "480x360",
                        "--out",
                        folder.toString())) {
            window.awaitOutput("F9: restore");
            display.input("search --name ^fakefur$ windowfocus key F9");
            window.awaitOutput("playground.fur: no such file");
            assertThat(count(display.screen(), sun)).isLessThan(20);
            display.input("key d F5 F9");
            window.awaitOutput("Restored " + folder.resolve("playground.fur"));
            display.awaitScreen("the sun is out", screen -> count(screen, sun) > 100);
            display.input("key Escape");
            assertThat(window.exitStatus()).as(window.output()).isZero();
        }
    }
}
