package org.fakefur.examples.context;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A GLFW window with a 3.3 core context. */
public final class GlWindow implements GlContext {
    private final long handle;

    private GlWindow(String title, int width, int height, boolean visible) {
        Natives.OPENGL.load();
        Natives.GLFW.load();
        if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11); // Merely trying Wayland prints an error.
        }
        if (!glfwInit()) {
            throw failure("no display");
        }
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        handle = glfwCreateWindow(width, height, title, NULL, NULL);
        if (handle == NULL) {
            throw failure("no OpenGL 3.3 window");
        }
        glfwMakeContextCurrent(handle);
        GlFunctions.load(/* fromEgl= */ false);
    }

    /** Opens a window on the screen, or throws {@link NoGlException}. */
    public static GlWindow visible(String title, int width, int height) {
        return new GlWindow(title, width, height, true);
    }

    static GlWindow hidden() {
        return new GlWindow("fakefur", 16, 16, false);
    }

    public long handle() {
        return handle;
    }

    private static NoGlException failure(String what) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return new NoGlException(what + " (" + MemoryUtil.memUTF8Safe(description.get(0)) + ")");
        }
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
        GL.setCapabilities(null);
    }
}
