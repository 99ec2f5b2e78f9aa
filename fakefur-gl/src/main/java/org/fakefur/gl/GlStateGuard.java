package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The only way that work outside {@code bind} changes GL state. Each change first saves what it replaces, and {@link
 * #close()} puts all of it back.
 */
final class GlStateGuard implements AutoCloseable {
    private final boolean saving;
    private final Deque<Runnable> undo = new ArrayDeque<>();

    /** With {@code saving} off, nothing is queried and each binding is left at zero. */
    GlStateGuard(boolean saving) {
        this.saving = saving;
    }

    void activeTexture(int unit) {
        int previous = saving ? glGetInteger(GL_ACTIVE_TEXTURE) : GL_TEXTURE0;
        undo.push(() -> glActiveTexture(previous));
        glActiveTexture(GL_TEXTURE0 + unit);
    }

    void bindTexture2D(int texture) {
        bindTexture(GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D, texture);
    }

    void bindBufferTexture(int texture, int buffer) {
        bindTexture(GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER, texture);
        int previous = saved(GL_TEXTURE_BUFFER);
        undo.push(() -> glBindBuffer(GL_TEXTURE_BUFFER, previous));
        glBindBuffer(GL_TEXTURE_BUFFER, buffer);
    }

    private void bindTexture(int target, int binding, int texture) {
        int previous = saved(binding);
        undo.push(() -> glBindTexture(target, previous));
        glBindTexture(target, texture);
    }

    private int saved(int binding) {
        return saving ? glGetInteger(binding) : 0;
    }

    @Override
    public void close() {
        while (!undo.isEmpty()) {
            undo.pop().run();
        }
    }
}
