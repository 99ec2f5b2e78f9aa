package org.fakefur.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.samples.FurryWindow;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.Requirements;
import org.fakefur.testing.VirtualDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What depends on the process: its display, driver, locale and neighbours. */
class EnvironmentTest {
    private static final String MAIN = Main.class.getName();
    private static final String NO_EGL = "-Dorg.lwjgl.egl.libname=no-such-library";

    @TempDir
    Path folder;

    @Test
    void firstLaunchesWithNoDisplayCanRunSideBySide() throws Exception {
        Requirements.mesa();
        List<ChildJvm> children = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            children.add(new ChildJvm(Map.of("DISPLAY", ""), "-Djava.io.tmpdir=" + folder, MAIN, "--version"));
        }
        for (ChildJvm child : children) {
            try (child) {
                assertThat(child.exitStatus()).as(child.output()).isZero();
                assertThat(child.output()).contains("Mesa");
            }
        }
    }

    @Test
    void withoutEglAHiddenWindowDraws() throws Exception {
        try (VirtualDisplay display = new VirtualDisplay(folder);
                ChildJvm child = new ChildJvm(
                        display.environment(),
                        NO_EGL,
                        MAIN,
                        "render",
                        "sphere",
                        "--size",
                        "40x40",
                        "--out",
                        folder + "/a.png")) {
            assertThat(child.exitStatus()).as(child.output()).isZero();
            int middle = ImageFiles.read(folder.resolve("a.png")).get(20, 20);
            assertThat(middle >> 16 & 255).isGreaterThan((middle & 255) + 30);
        }
    }

    @Test
    @org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
    void withNoGlAtAllItSaysWhatToInstall() throws Exception {
        try (ChildJvm child = new ChildJvm(
                Map.of("DISPLAY", "", "WAYLAND_DISPLAY", "none"),
                NO_EGL,
                MAIN,
                "render",
                "sphere",
                "--out",
                folder + "/a.png")) {
            assertThat(child.exitStatus()).isEqualTo(1);
            assertThat(child.output()).contains("libegl1").doesNotContain("\tat ");
        }
    }

    @Test
    @org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
    void anAsciiLocaleIsNamedAsTheCause() throws Exception {
        try (ChildJvm child =
                new ChildJvm(Map.of("LC_ALL", "C"), MAIN, "render", "b\u00eate.obj", "--out", folder + "/a.png")) {
            assertThat(child.exitStatus()).isEqualTo(2);
            assertThat(child.output()).hasLineCount(1).contains("UTF-8 locale");
        }
    }

    @Test
    void theSampleShowsFurThatChanges() throws Exception {
        try (VirtualDisplay display = new VirtualDisplay(folder);
                ChildJvm sample = new ChildJvm(display.environment(), FurryWindow.class.getName())) {
            Predicate<int[]> furry = screen -> Arrays.stream(screen)
                            .filter(pixel -> (pixel >> 16) > (pixel & 255) + 30)
                            .count()
                    > 20_000;
            int[] first = display.awaitScreen("there is brown fur", furry);
            display.awaitScreen("it moves", furry.and(screen -> !Arrays.equals(screen, first)));
            display.input("search --name Furry mousemove --window %1 50 50 windowfocus keydown Escape");
            assertThat(sample.exitStatus()).as(sample.output()).isZero();
        }
    }
}
