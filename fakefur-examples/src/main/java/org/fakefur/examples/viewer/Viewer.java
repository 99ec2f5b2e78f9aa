package org.fakefur.examples.viewer;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.fakefur.examples.model.Clip;

/** The window's loop. */
public final class Viewer implements AutoCloseable {
    static final String FIRST_STEPS =
            "Drag to orbit, right-drag to pan, scroll to zoom. Drop a model, groom or preset here. 1 to 4: the comb, length, bare and region brushes. P: paint. H: pet.";

    public static final String CONTROLS = FIRST_STEPS
            + " [ and ]: brush size. M: mirror. E: erase. Ctrl+Z, Ctrl+Y: undo, redo. Ctrl+S: save groom. Up and Down: wetness. Tab: split. Space: play. Home: reset. F2: save preset. F12: screenshot.";

    private final long window;
    private final ViewSettings settings = new ViewSettings();
    private final PanelRenderer panelRenderer = new PanelRenderer();

    private final ViewActions actions;
    private final Panel panel;
    private final ViewInput input;

    /** The window's context must be current. Screenshots and presets go to {@code folder}. */
    public Viewer(long window, Grooming grooming, Path folder, Consumer<String> log) {
        this.window = window;
        actions = new ViewActions(settings, grooming, folder, log);
        panel = new Panel(panelRenderer.context(), settings, actions);
        input = new ViewInput(window, panelRenderer.context(), settings, actions);
    }

    /** Returns when the user closes the window. */
    public void run() {
        glfwSwapInterval(1);
        glfwSetWindowSizeLimits(window, 480, 240, GLFW_DONT_CARE, GLFW_DONT_CARE);
        double before = glfwGetTime();
        while (!glfwWindowShouldClose(window)) {
            double now = glfwGetTime();
            Clip clip = settings.clip;
            // The skin holds still under a brush.
            boolean running = settings.playing && !actions.isBrushing();
            if (running && clip != null && settings.isAnimated()) {
                settings.seconds = (settings.seconds + (float) (now - before)) % clip.duration();
            }
            actions.scene().advance(settings, running ? now - before : 0);
            before = now;
            if (frame() || (running && actions.scene().isRestless())) {
                glfwPollEvents();
            } else {
                glfwWaitEventsTimeout(0.25);
            }
        }
    }

    /** Returns whether there was input, in which case it takes another frame to show what the panel made of that. */
    private boolean frame() {
        int[] width = {0};
        int[] height = {0};
        int[] windowWidth = {0};
        float[] scale = {1};
        glfwGetFramebufferSize(window, width, height);
        glfwGetWindowSize(window, windowWidth, null);
        glfwGetWindowContentScale(window, scale, null);
        // The cursor counts pixels on Windows and X11, and points on macOS and Wayland.
        boolean hadInput = input.apply(
                (float) width[0] / Math.max(windowWidth[0], 1) / scale[0], width[0] / scale[0], height[0] / scale[0]);
        if (width[0] == 0 || height[0] == 0) {
            return false;
        }
        int left = Math.round(Panel.WIDTH * scale[0]);
        settings.sceneSize.set(Math.max(1, width[0] - left), height[0]);
        actions.update();
        if (hadInput || (settings.dragging && !settings.pressing)) {
            actions.scene().panes.pace.stir();
        }

        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        actions.scene().draw(settings, left);
        panelRenderer.setScale(scale[0]);
        panel.layOut(height[0] / scale[0]);
        panelRenderer.draw(width[0], height[0]);
        glfwSwapBuffers(window);
        return hadInput;
    }

    @Override
    public void close() {
        try (panelRenderer) {
            actions.close();
        }
    }
}
