package org.fakefur.examples.viewer;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.nuklear.Nuklear.*;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.files.OutputFiles;
import org.fakefur.examples.playground.Controls;
import org.fakefur.examples.playground.Script;
import org.fakefur.examples.playground.Yard;
import org.fakefur.examples.playground.YardPainter;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Studio;
import org.fakefur.examples.subject.Subject;
import org.joml.Vector3f;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.system.MemoryStack;

/** The playground's loop. The script plays until the user presses one of the keys. */
public final class PlaygroundWindow implements AutoCloseable {
    public static final String CONTROLS =
            "Left and Right: walk. Hold S: shake. R: rain. C: snow. B: balloon. H: honey. W: hose. Hold the mouse: aim. D: sun. N: turn the wind. F5: save. F9: restore.";
    private static final String SAVE_FILE = "playground.fur";
    private static final float PANEL_HEIGHT = 96;

    private final long window;
    private final Path saveFile;
    private final Consumer<String> log;
    private final StatusLine status;
    private final Yard yard;
    private final YardPainter painter;
    private final Controls controls = new Controls();
    private final WindowTarget target = new WindowTarget();
    private final PanelRenderer panel = new PanelRenderer();
    private final Deque<Integer> pressed = new ArrayDeque<>();
    private boolean scripted = true;

    /** The window's context must be current. The save goes to {@code folder}. */
    public PlaygroundWindow(long window, Subject subject, Path folder, Consumer<String> log) {
        this.window = window;
        this.log = log;
        status = new StatusLine("The story plays until you press a key.", log);
        saveFile = folder.resolve(SAVE_FILE).toAbsolutePath();
        yard = new Yard(subject);
        painter = new YardPainter(yard, Look.staged(Shading.PHYSICAL, null));
        // So that a tap between two slow frames is seen.
        glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
        glfwSetKeyCallback(window, (unused, key, code, action, modifiers) -> {
            if (action == GLFW_PRESS) {
                pressed.add(key);
            }
        });
    }

    /** Returns when the user closes the window. */
    public void run() {
        glfwSwapInterval(1);
        log.accept(CONTROLS);
        int[] width = {0};
        int[] height = {0};
        double before = glfwGetTime();
        while (!glfwWindowShouldClose(window)) {
            glfwPollEvents();
            glfwGetFramebufferSize(window, width, height);
            if (width[0] == 0 || height[0] == 0) {
                glfwWaitEventsTimeout(0.25);
                continue;
            }
            float aspect = (float) width[0] / height[0];
            readInput(aspect);
            double now = glfwGetTime();
            yard.advance(now - before, controls, time -> {
                if (scripted) {
                    Script.play(time, yard, controls);
                }
            });
            before = now;
            target.redraw(width[0], height[0], Studio.SAMPLES, sampled -> painter.draw(sampled, aspect));
            target.show(0, width[0], height[0]);
            drawPanel(width[0], height[0]);
            glfwSwapBuffers(window);
        }
    }

    private void readInput(float aspect) {
        while (!pressed.isEmpty()) {
            press(pressed.remove());
        }
        if (!scripted) {
            controls.walk = glfwGetKey(window, GLFW_KEY_RIGHT) - glfwGetKey(window, GLFW_KEY_LEFT);
            controls.shake = glfwGetKey(window, GLFW_KEY_S) == GLFW_PRESS;
            controls.aim = glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS
                    ? underCursor(painter.camera(aspect))
                    : null;
        }
    }

    private Vector3f underCursor(Camera camera) {
        double[] x = {0};
        double[] y = {0};
        int[] width = {1};
        int[] height = {1};
        glfwGetCursorPos(window, x, y);
        glfwGetWindowSize(window, width, height);
        Vector3f way = camera.through(share(x[0], width[0]), share(y[0], height[0]));
        return camera.eye().fma(-camera.eye().x / way.x, way);
    }

    private static float share(double pixels, int size) {
        return (float) Math.max(0, Math.min(1, pixels / Math.max(size, 1)));
    }

    private void press(int key) {
        switch (key) {
            case GLFW_KEY_R -> controls.rain = !controls.rain;
            case GLFW_KEY_C -> controls.snow = !controls.snow;
            case GLFW_KEY_B -> controls.balloon = true;
            case GLFW_KEY_H -> controls.honey = !controls.honey;
            case GLFW_KEY_W -> controls.hose = !controls.hose;
            case GLFW_KEY_D -> controls.sun = !controls.sun;
            case GLFW_KEY_N -> controls.windToRight = !controls.windToRight;
            case GLFW_KEY_F5 -> status.report(this::save);
            case GLFW_KEY_F9 -> status.report(this::restore);
            case GLFW_KEY_ESCAPE -> glfwSetWindowShouldClose(window, true);
            case GLFW_KEY_LEFT, GLFW_KEY_RIGHT, GLFW_KEY_S -> {}
            default -> {
                return;
            }
        }
        if (scripted && key != GLFW_KEY_F5) {
            scripted = false;
            if (key != GLFW_KEY_F9) {
                status.clear();
            }
        }
    }

    private String save() {
        OutputFiles.replace(saveFile, painter.save());
        return "Wrote " + saveFile;
    }

    private String restore() {
        try {
            painter.restore(InputFiles.bytes(saveFile));
        } catch (IOException e) {
            throw new BadInputException(saveFile, String.valueOf(e.getMessage()));
        }
        return "Restored " + saveFile;
    }

    private void drawPanel(int width, int height) {
        float[] scale = {1};
        glfwGetWindowContentScale(window, scale, null);
        panel.setScale(scale[0]);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkRect bounds =
                    NkRect.malloc(stack).set(0, height / scale[0] - PANEL_HEIGHT, width / scale[0], PANEL_HEIGHT);
            nk_window_set_bounds(panel.context(), "help", bounds);
            if (nk_begin(panel.context(), "help", bounds, NK_WINDOW_NO_SCROLLBAR)) {
                Widgets widgets = new Widgets(panel.context());
                widgets.text(CONTROLS, 2);
                widgets.bars(
                        "wetness, stickiness, dirt, and the smell at the dachshund",
                        yard.dog().wetness(),
                        yard.dog().stickiness(),
                        yard.dog().dirt(),
                        yard.smell());
                widgets.text(status.text(), 1);
            }
            nk_end(panel.context());
        }
        panel.draw(width, height);
    }

    @Override
    public void close() {
        panel.close();
        target.close();
        painter.close();
    }
}
