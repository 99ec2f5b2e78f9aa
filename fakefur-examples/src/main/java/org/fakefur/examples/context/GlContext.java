package org.fakefur.examples.context;

import static org.lwjgl.opengl.GL33C.*;

import org.lwjgl.system.Platform;

/** An OpenGL context that is current on the thread which opened it. */
public interface GlContext extends AutoCloseable {
    /**
     * Opens a 3.3 core context for drawing into framebuffer objects: through EGL where there is one, which needs no
     * display, and otherwise in a hidden window.
     *
     * @throws NoGlException if neither works
     */
    static GlContext offscreen() {

        String eglFailure = "";
        if (Platform.get() == Platform.LINUX) {
            try {
                return EglContext.open(3, 3, true);
            } catch (NoGlException e) {
                eglFailure = e.getMessage() + "; ";
            }
        }
        try {
            return GlWindow.hidden();
        } catch (NoGlException e) {
            throw new NoGlException("no OpenGL 3.3 context: " + eglFailure + e.getMessage()
                    + ". Install a graphics driver; on Debian, libegl1 and libgl1-mesa-dri are enough");
        }
    }

    /** The renderer and version of the current context. */
    static String driver() {
        return glGetString(GL_RENDERER) + ", OpenGL " + glGetString(GL_VERSION);
    }

    /** Whether the current context draws on the CPU. */
    static boolean isSoftware() {
        return driver().matches("(?i).*(llvmpipe|softpipe|swiftshader|software|basic render).*");
    }

    @Override
    void close();
}
