package org.fakefur.examples.viewer;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.nuklear.Nuklear.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.stream.IntStream;
import org.fakefur.core.WetnessTracker;
import org.fakefur.examples.render.Lighting;
import org.joml.Vector2f;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkVec2;
import org.lwjgl.system.MemoryStack;

/** Turns the window's events into changes of the settings, and into the panel's input. */
final class ViewInput {
    private static final float DEGREES_PER_UNIT = 0.4f;
    private static final int NO_BUTTON = -1;
    private static final float BRUSH_STEP = 1.25f;
    private static final Set<Integer> REPEATING =
            Set.of(GLFW_KEY_UP, GLFW_KEY_DOWN, GLFW_KEY_LEFT_BRACKET, GLFW_KEY_RIGHT_BRACKET);

    /** The panel sees one state a frame, so a frame takes events only up to the next click. */
    private record Event(boolean endsFrame, Runnable effect) {}

    private final Deque<Event> events = new ArrayDeque<>();
    private final long window;
    private final NkContext ui;
    private final ViewSettings settings;
    private final ViewActions actions;
    private final Vector2f cursor = new Vector2f();
    private float unitsPerCursorStep = 1;
    private int dragButton = NO_BUTTON;
    private final Vector2f sceneUnits = new Vector2f(1);
    private boolean usingTool;

    ViewInput(long window, NkContext ui, ViewSettings settings, ViewActions actions) {
        this.window = window;
        this.ui = ui;
        this.settings = settings;
        this.actions = actions;
        glfwSetCursorPosCallback(
                window, (unused, x, y) -> events.add(new Event(false, () -> move((float) x, (float) y))));
        glfwSetScrollCallback(window, (unused, x, y) -> events.add(new Event(false, () -> scroll((float) y))));
        glfwSetMouseButtonCallback(window, (unused, button, action, modifiers) -> {
            events.add(new Event(true, () -> {}));
            events.add(new Event(true, () -> click(button, action == GLFW_PRESS)));
        });
        glfwSetKeyCallback(window, (unused, key, code, action, modifiers) -> {
            if (action == GLFW_PRESS || (action == GLFW_REPEAT && REPEATING.contains(key))) {
                int labelled = labelled(key, code);
                events.add(new Event(false, () -> press(labelled, modifiers)));
            }
        });
        // In its turn, after any strokes that are still waiting.
        glfwSetWindowCloseCallback(window, unused -> {
            glfwSetWindowShouldClose(window, false);
            events.add(new Event(true, () -> glfwSetWindowShouldClose(window, true)));
        });
        glfwSetDropCallback(
                window,
                (unused, count, names) -> IntStream.range(0, count)
                        .mapToObj(i -> GLFWDropCallback.getName(names, i))
                        .forEach(path -> events.add(new Event(false, () -> actions.open(path)))));
    }

    /** Applies waiting events, and says whether there were any. The window's size is in the panel's units. */
    boolean apply(float panelUnitsPerCursorStep, float windowWidth, float windowHeight) {
        sceneUnits.set(Math.max(1, windowWidth - Panel.WIDTH), Math.max(1, windowHeight));
        unitsPerCursorStep = panelUnitsPerCursorStep;
        boolean any = !events.isEmpty();
        nk_input_begin(ui);
        while (!events.isEmpty()) {
            Event event = events.remove();
            event.effect().run();
            if (event.endsFrame()) {
                break;
            }
        }
        nk_input_end(ui);
        return any;
    }

    private void move(float x, float y) {
        Vector2f moved = new Vector2f(x, y).mul(unitsPerCursorStep).sub(cursor);
        cursor.add(moved);
        settings.pointer.set(cursor).sub(Panel.WIDTH, 0).div(sceneUnits);
        if (usingTool) {
            actions.follow();
        } else if (dragButton == GLFW_MOUSE_BUTTON_LEFT || dragButton == GLFW_MOUSE_BUTTON_MIDDLE) {
            settings.yaw = (settings.yaw + DEGREES_PER_UNIT * moved.x) % 360;
            settings.pitch = Math.max(-89, Math.min(89, settings.pitch + DEGREES_PER_UNIT * moved.y));
        } else if (dragButton != NO_BUTTON) {
            float step = 0.0012f / settings.zoom;
            settings.pan
                    .fma(step * moved.x, Lighting.direction(settings.yaw + 90, 0))
                    .fma(step * moved.y, Lighting.direction(settings.yaw, settings.pitch + 90));
        } else {
            nk_input_motion(ui, (int) cursor.x, (int) cursor.y);
        }
    }

    private void click(int button, boolean down) {
        liftTool();
        settings.dragging = down;
        dragButton = down && cursor.x > Panel.WIDTH ? button : NO_BUTTON;
        usingTool = dragButton == GLFW_MOUSE_BUTTON_LEFT && actions.begin();
        if (button == GLFW_MOUSE_BUTTON_LEFT) {
            nk_input_button(ui, NK_BUTTON_LEFT, (int) cursor.x, (int) cursor.y, down);
        }
    }

    private void liftTool() {
        if (usingTool) {
            actions.end();
            usingTool = false;
            dragButton = NO_BUTTON;
        }
    }

    /** GLFW names keys by their places on a US keyboard, and a German one has Z and Y the other way round. */
    private static int labelled(int key, int code) {
        String label = key >= GLFW_KEY_SEMICOLON && key <= GLFW_KEY_Z ? glfwGetKeyName(key, code) : null;
        return label != null && label.matches("[a-z]") ? GLFW_KEY_A + label.charAt(0) - 'a' : key;
    }

    private void scroll(float steps) {
        if (cursor.x > Panel.WIDTH) {
            settings.zoom = Math.max(0.02f, Math.min(30, settings.zoom * (float) Math.pow(1.15, steps)));
            return;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            nk_input_scroll(ui, NkVec2.malloc(stack).set(0, steps));
        }
    }

    private void press(int key, int modifiers) {
        if (key >= GLFW_KEY_LEFT_SHIFT) {
            return;
        }
        // A stroke has one tool and one size.
        if (actions.isBrushing()) {
            liftTool();
        }
        if ((modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) == 0) {
            press(key);
        } else if (key == GLFW_KEY_S) {
            actions.saveGroom();
        } else if (key == GLFW_KEY_Z && (modifiers & GLFW_MOD_SHIFT) == 0) {
            actions.undo();
        } else if (key == GLFW_KEY_Z || key == GLFW_KEY_Y) {
            actions.redo();
        }
    }

    private void press(int key) {
        WetnessTracker wetness = settings.edited().wetness;
        switch (key) {
            case GLFW_KEY_UP -> wetness.update(wetness.wetness() + 0.1f);
            case GLFW_KEY_DOWN -> wetness.update(wetness.wetness() - 0.1f);
            case GLFW_KEY_SPACE -> settings.playing = !settings.playing;
            case GLFW_KEY_TAB -> settings.split = !settings.split;
            case GLFW_KEY_1 -> settings.toggle(Tool.COMB);
            case GLFW_KEY_2 -> settings.toggle(Tool.LENGTH);
            case GLFW_KEY_3 -> settings.toggle(Tool.BARE);
            case GLFW_KEY_4 -> settings.toggle(Tool.REGION);
            case GLFW_KEY_LEFT_BRACKET -> settings.scaleBrush(1 / BRUSH_STEP);
            case GLFW_KEY_RIGHT_BRACKET -> settings.scaleBrush(BRUSH_STEP);
            case GLFW_KEY_M -> settings.mirrored = !settings.mirrored;
            case GLFW_KEY_E -> settings.erasing = !settings.erasing;
            case GLFW_KEY_P -> settings.nextFluid();
            case GLFW_KEY_H -> settings.toggle(Tool.PET);
            case GLFW_KEY_HOME -> settings.resetCamera();
            case GLFW_KEY_F2 -> actions.savePreset();
            case GLFW_KEY_F12 -> actions.screenshot();
            case GLFW_KEY_ESCAPE -> glfwSetWindowShouldClose(window, true);
            default -> {}
        }
    }
}
