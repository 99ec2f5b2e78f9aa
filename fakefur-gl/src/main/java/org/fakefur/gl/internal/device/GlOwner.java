package org.fakefur.gl.internal.device;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Ties a GL resource to its context, so that misuse becomes an exception before it can reach the driver. */
public final class GlOwner {
    private static final String NO_CONTEXT =
            "no OpenGL context is current on this thread; make one current and call GL.createCapabilities() first";

    private static final Logger LOG = LoggerFactory.getLogger(GlOwner.class);
    private static final Set<GLCapabilities> LOGGED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final String resource;
    private final Thread thread = Thread.currentThread();
    private final GLCapabilities context;
    private boolean closed;

    /** Takes the current context, which must be OpenGL 3.3 or newer. */
    public GlOwner(String resource) {
        this.resource = resource;
        GLCapabilities current = currentContext();
        // LWJGL's capabilities outlive the context that they describe.
        String version = current == null ? null : glGetString(GL_VERSION);
        if (current == null || version == null) {
            throw new IllegalStateException("cannot create a " + resource + ": " + NO_CONTEXT);
        }
        if (!current.OpenGL33) {
            throw new IllegalStateException("fakefur needs OpenGL 3.3 or newer, but this context is " + version
                    + "; ask for a 3.3 core profile when creating it");
        }
        context = current;
        if (LOGGED.add(current)) {
            LOG.debug("OpenGL {} on {}", version, glGetString(GL_RENDERER));
        }
    }

    /** Null if no usable context is current. */
    public static @Nullable GlOwner ifCurrent(String resource) {
        GLCapabilities current = currentContext();
        return current != null && current.OpenGL33 && glGetString(GL_VERSION) != null ? new GlOwner(resource) : null;
    }

    /** Refuses use after close or off the context's thread. Makes no GL call and allocates nothing. */
    public void check() {
        if (closed) {
            throw new IllegalStateException("this " + resource + " has been closed");
        }
        GLCapabilities current = currentContext();
        // A host may move its context, with its capabilities, to another thread.
        if (current == context) {
            return;
        }
        if (Thread.currentThread() != thread) {
            throw new IllegalStateException("this " + resource + " belongs to the OpenGL context of thread \""
                    + thread.getName() + "\", but was used on thread \""
                    + Thread.currentThread().getName() + "\"");
        }
        // In another context its object names would be the host's own.
        throw new IllegalStateException(
                "cannot use this " + resource + ": "
                        + (current == null
                                ? NO_CONTEXT
                                : "it belongs to another OpenGL context; restore that one with GL.setCapabilities(), or create it anew"));
    }

    public boolean isClosed() {
        return closed;
    }

    public boolean isUsable() {
        return !closed && context.equals(currentContext());
    }

    /** Returns true the first time only, which is when the caller frees its objects. */
    public boolean close() {
        if (closed) {
            return false;
        }
        check();
        closed = true;
        return true;
    }

    private static @Nullable GLCapabilities currentContext() {
        try {
            return GL.getCapabilities();
        } catch (IllegalStateException | LinkageError noContextOrNoDriver) {
            return null;
        }
    }
}
