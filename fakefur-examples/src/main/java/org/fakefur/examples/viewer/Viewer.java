package org.fakefur.examples.viewer;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.subject.Subject;
import org.joml.Vector2i;

/** The window's loop. */
public final class Viewer implements AutoCloseable {
    public static final String CONTROLS =
            "Drag to orbit, right-drag to pan, scroll to zoom. Up and Down: wetness. Tab: split. Space: play. P: paint. H: pet. Home: reset. F2: save preset. F12: screenshot. Drop a model or preset here.";

    private final long window;
    private final ViewSettings settings = new ViewSettings();
    private final PanelRenderer panelRenderer = new PanelRenderer();
    private final Vector2i sceneSize = new Vector2i(1);
    private final ViewActions actions;
    private final Panel panel;
    private final ViewInput input;

    /** The window's context must be current. Screenshots and presets go to {@code folder}. */
    public Viewer(long window, Subject subject, Path folder, Consumer<String> log) {
        this.window = window;
        actions = new ViewActions(settings, subject, folder, log, () -> sceneSize);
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
            boolean animating = settings.playing && clip != null && clip.duration() > 0;
            if (animating && clip != null) {
                settings.seconds = (settings.seconds + (float) (now - before)) % clip.duration();
            }
            actions.scene().advance(settings, settings.playing ? now - before : 0);
            before = now;
            if (frame() || animating || (settings.playing && actions.scene().isRestless())) {
                glfwPollEvents();
            } else {
                glfwWaitEventsTimeout(0.25);
            }
        }
    }

    /** Returns whether there was input, in which case the panel needs another frame to settle. */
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
        sceneSize.set(Math.max(1, width[0] - left), height[0]);
        panelRenderer.setScale(scale[0]);
        panel.layOut(height[0] / scale[0]);

        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        actions.scene().draw(settings, left, sceneSize.x, sceneSize.y);
        panelRenderer.draw(width[0], height[0]);
        glfwSwapBuffers(window);
        return hadInput;
    }

    @Override
    public void close() {
        actions.close();
        panelRenderer.close();
    }
}
