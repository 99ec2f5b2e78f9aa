package org.fakefur.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** An Xvfb server of the test's own, with real input through xdotool and pictures of the whole screen. */
public final class VirtualDisplay implements AutoCloseable {
    public static final int WIDTH = 1400;
    public static final int HEIGHT = 900;

    private final Path folder;
    private final Process server;
    private final String name;

    public VirtualDisplay(Path folder) throws IOException {
        Requirements.program("Xvfb");
        Requirements.program("xdotool");
        this.folder = folder;
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24",
                        "-fbdir",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        name = ":" + server.inputReader().readLine();
    }

    public Map<String, String> environment() {
        return Map.of("DISPLAY", name, "WAYLAND_DISPLAY", "", "XDG_SESSION_TYPE", "x11");
    }

    /** Runs xdotool with space-separated arguments, and returns what it prints. */
    public String input(String arguments) throws IOException, InterruptedException {
        return run(("xdotool " + arguments).split(" ", -1));
    }

    /** Tells programs that start from now on the screen's dots per inch; 96 is a scale of 1. */
    public void setDpi(int dpi) throws IOException, InterruptedException {
        Requirements.program("xprop");
        run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: " + dpi);
    }

    private String run(String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment());
        Process process = builder.start();
        assertThat(process.waitFor(60, TimeUnit.SECONDS))
                .as("%s ends", List.of(command))
                .isTrue();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(process.exitValue()).as(output).isZero();
        return output;
    }

    /** The screen as 0xRRGGBB pixels, from the top. They are the end of Xvfb's frame file. */
    public int[] screen() throws IOException {
        byte[] file = Files.readAllBytes(folder.resolve("Xvfb_screen0"));
        int[] pixels = new int[WIDTH * HEIGHT];
        ByteBuffer.wrap(file, file.length - 4 * pixels.length, 4 * pixels.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(pixels);
        Arrays.setAll(pixels, i -> pixels[i] & 0xFFFFFF);
        return pixels;
    }

    /** The first screen that meets a condition. */
    public int[] awaitScreen(String description, Predicate<int[]> condition) throws IOException, InterruptedException {
        for (int attempt = 0; attempt < 200; attempt++) {
            int[] pixels = screen();
            if (condition.test(pixels)) {
                return pixels;
            }
            Thread.sleep(150);
        }
        throw new AssertionError("the screen never showed that " + description);
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
