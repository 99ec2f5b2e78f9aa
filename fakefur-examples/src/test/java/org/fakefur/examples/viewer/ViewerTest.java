package org.fakefur.examples.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fakefur.examples.viewer.ViewerDriver.changed;
import static org.fakefur.examples.viewer.ViewerDriver.fur;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.preset.PresetFiles;
import org.fakefur.examples.Fixtures;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.VirtualDisplay;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives the real window with real mouse and key events. */
@Tag("slow")
class ViewerTest {
    private static final int WIDTH = VirtualDisplay.WIDTH;
    private static final int PANEL_GREY = 0x2D2D2D;

    @TempDir
    Path folder;

    private ViewerDriver viewer;
    private VirtualDisplay display;

    @BeforeEach
    void openDisplay() throws IOException {
        viewer = new ViewerDriver(folder);
        display = viewer.display;
    }

    @AfterEach
    void closeAll() throws IOException {
        if (viewer != null) {
            viewer.close();
        }
    }

    private static double brightness(int[] screen) {
        return fur(screen).map(i -> screen[i] >> 16).average().orElse(0);
    }

    private static double centerX(int[] screen) {
        return fur(screen).map(i -> i % WIDTH).average().orElse(0);
    }

    @Test
    void mouseAndKeysChangeThePicture() throws Exception {
        int[] dry = viewer.start("sphere", "900x600");
        int[] wet =
                viewer.after("key --repeat 10 Up", "keys soak it", screen -> brightness(screen) < brightness(dry) - 10);
        viewer.after(
                "mousemove 240 14 mousedown 1 sleep 0.3 mousemove 200 14 sleep 0.1 mousemove 100 14 sleep 0.3 mouseup 1",
                "the slider dries it",
                screen -> changed(dry, screen) == 0 && changed(wet, screen) > 0);
        viewer.after(
                "mousemove 600 300 mousedown 1 mousemove 750 330 mouseup 1",
                "a drag orbits",
                screen -> changed(dry, screen) > 5000);
        viewer.after(
                "key Home click --repeat 4 5",
                "the wheel zooms out",
                screen -> fur(screen).count() < fur(dry).count() / 2
                        && fur(screen).count() > 1000);
        viewer.after(
                "key Home mousemove 120 208 click 1",
                "a click splits the view",
                screen -> fur(screen).noneMatch(i -> i % WIDTH == 620)
                        && fur(screen).count() > 5000);
        viewer.after(
                "key Tab search --name ^fakefur$ windowsize 1200 700",
                "it follows a resize",
                screen -> Math.abs(centerX(screen) - (1200 + Panel.WIDTH) / 2) < 25);

        display.input("mousemove 80 236 click 1 key F2");
        viewer.process().awaitOutput("coat-1.json");
        viewer.process().awaitOutput("fakefur-1.png");
        assertThat(PresetFiles.load(folder.resolve("coat-1.json"))).isEqualTo(FurPresets.DACHSHUND);
        assertThat(ImageFiles.read(folder.resolve("fakefur-1.png")).width()).isEqualTo(1200 - (int) Panel.WIDTH);
        display.input("key Escape");
        assertThat(viewer.process().exitStatus()).as(viewer.process().output()).isZero();
    }

    @Test
    void aDragPaintsAndShowsTheMap() throws Exception {
        int[] clean = viewer.start("sphere", "900x600");
        int[] muddy = viewer.after(
                "key p p mousemove 560 300 mousedown 1 sleep 0.3 mousemove 620 300 sleep 0.3 mouseup 1",
                "there is mud at both ends of the drag",
                screen -> IntStream.of(560, 620)
                        .allMatch(x -> IntStream.range(-5, 5)
                                        .map(step -> (clean[300 * WIDTH + x + step] >> 16)
                                                - (screen[300 * WIDTH + x + step] >> 16))
                                        .sum()
                                > 300));
        assertThat(IntStream.range(0, muddy.length)
                        .filter(i -> i % WIDTH > 700
                                && i % WIDTH < 900
                                && (muddy[i] & 0xFFFF) > 150
                                && (muddy[i] & 0xFFFF) < 256))
                .as("dirt is blue in the map")
                .isNotEmpty();
        assertThat(muddy[150 * WIDTH + 620]).as("the drag did not orbit").isEqualTo(clean[150 * WIDTH + 620]);
    }

    @Test
    void onAHighDpiScreenThePanelIsTwiceAsLargeAndClicksLand() throws Exception {
        display.setDpi(192);
        int[] screen = viewer.start("sphere", "660x420");
        assertThat(screen[2 * WIDTH + 640]).isEqualTo(PANEL_GREY);
        assertThat(centerX(screen)).isCloseTo((1320 + 2 * Panel.WIDTH) / 2.0, within(25.0));
        display.input("mousemove 500 472 click 1");
        viewer.process().awaitOutput("coat-1.json");
    }

    @ParameterizedTest
    @CsvSource({"square.obj, true", "broken.obj, false"})
    void aDroppedFileOpensOrSaysWhyNot(String name, boolean whole) throws Exception {
        Files.writeString(folder.resolve("square.mtl"), "newmtl coat\nKd 0.5 0.2 0.05\n");
        Path model = Files.writeString(folder.resolve(name), whole ? Fixtures.SQUARE_OBJ : "f 1");
        int[] ball = viewer.start("sphere", "900x600");
        try (ChildJvm source = new ChildJvm(
                display.environment(),
                "--add-exports=java.desktop/sun.awt.X11=ALL-UNNAMED",
                DragSource.class.getName(),
                model.toString(),
                display.input("search --name ^fakefur$"))) {
            display.awaitScreen("there is a window to drag from", screen -> screen[850 * WIDTH + 1350] == 0xFF00FF);

            display.input(
                    "mousemove 1350 850 mousedown 1 sleep 0.2 mousemove 1340 840 sleep 0.1 mousemove 1320 820 sleep 0.5 mousemove 800 500 sleep 0.3 mousemove 700 400 sleep 0.3 mousemove 690 390 sleep 0.5 mouseup 1");
            viewer.process().awaitOutput(whole ? "Opened " + model : "cut short");
        }
        display.awaitScreen(
                whole ? "the model changed" : "the ball stayed",
                screen -> fur(screen).count() > 5000 && whole == (changed(ball, screen) > 5000));
    }

    @Test
    void aDragPetsAndTheCoatSpringsBack() throws Exception {
        int[] untouched = viewer.start("sphere", "900x600", "--preset", "cat");
        // The cursor's ring alone changes a few hundred pixels.
        int[] pressed = viewer.after(
                "key h mousemove 620 300 mousedown 1",
                "the hand presses the coat",
                screen -> changed(untouched, screen) > 4000);
        assertThat(pressed[170 * WIDTH + 620]).as("the drag did not orbit").isEqualTo(untouched[170 * WIDTH + 620]);
        viewer.after(
                "mouseup 1",
                "it springs back",
                screen -> changed(untouched, screen) < changed(untouched, pressed) / 10);
    }
}
