package org.fakefur.examples.context;

import org.jspecify.annotations.Nullable;
import org.lwjgl.egl.EGL10;
import org.lwjgl.opengl.GL;

/** Points LWJGL at the library that made the current context. */
final class GlFunctions {
    private static @Nullable Boolean loadedFromEgl;

    private GlFunctions() {}

    static synchronized void load(boolean fromEgl) {
        if (loadedFromEgl == null || loadedFromEgl != fromEgl) {
            GL.destroy();
            if (fromEgl) {
                // Through EGL alone, since a machine with no display may have no libGL.
                GL.create(name -> EGL10.eglGetProcAddress(name));
            } else {
                GL.create();
            }
            loadedFromEgl = fromEgl;
        }
        GL.createCapabilities();
    }
}
