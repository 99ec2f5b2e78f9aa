package org.fakefur.examples.context;

import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;

/** Points LWJGL at the library that made the current context. */
final class GlFunctions {
    private static @Nullable String loadedApi;

    private GlFunctions() {}

    /** {@code api} is "EGL" or "native". */
    static synchronized void load(String api) {
        if (!api.equals(loadedApi)) {
            GL.destroy();
            Configuration.OPENGL_CONTEXT_API.set(api);
            GL.create();
            loadedApi = api;
        }
        GL.createCapabilities();
    }
}
