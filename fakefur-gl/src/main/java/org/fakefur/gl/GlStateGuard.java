package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;
import org.lwjgl.opengl.GL33C;

/**
 * The only way that work outside {@code bind} changes GL state. Each change first saves what it replaces, and {@link
 * #close()} puts all of it back.
 */
final class GlStateGuard implements AutoCloseable {
    private final boolean saving;
    private final Deque<Runnable> undo = new ArrayDeque<>();

    /** With {@code saving} off, nothing is queried, and what was changed is left at GL's default. */
    GlStateGuard(boolean saving) {
        this.saving = saving;
    }

    /** The query for what is bound to a texture target. */
    static int bindingOf(int target) {
        return switch (target) {
            case GL_TEXTURE_CUBE_MAP -> GL_TEXTURE_BINDING_CUBE_MAP;
            case GL_TEXTURE_BUFFER -> GL_TEXTURE_BINDING_BUFFER;
            default -> GL_TEXTURE_BINDING_2D;
        };
    }

    void activeTexture(int unit) {
        set(GL_ACTIVE_TEXTURE, GL_TEXTURE0, GL_TEXTURE0 + unit, GL33C::glActiveTexture);
    }

    void bindTexture(int target, int texture) {
        set(bindingOf(target), 0, texture, name -> glBindTexture(target, name));
    }

    void bindBufferTexture(int texture, int buffer) {
        bindTexture(GL_TEXTURE_BUFFER, texture);
        set(GL_TEXTURE_BUFFER, 0, buffer, name -> glBindBuffer(GL_TEXTURE_BUFFER, name));
    }

    /** Makes a 2D upload read tightly packed memory. A host's leftover row length would read past it. */
    void plainUnpacking() {
        set(GL_PIXEL_UNPACK_BUFFER_BINDING, 0, 0, name -> glBindBuffer(GL_PIXEL_UNPACK_BUFFER, name));
        set(GL_UNPACK_ALIGNMENT, 4, 4, value -> glPixelStorei(GL_UNPACK_ALIGNMENT, value));
        for (int store : new int[] {
            GL_UNPACK_ROW_LENGTH,
            GL_UNPACK_SKIP_ROWS,
            GL_UNPACK_SKIP_PIXELS,
            GL_UNPACK_SKIP_IMAGES,
            GL_UNPACK_IMAGE_HEIGHT,
            GL_UNPACK_SWAP_BYTES
        }) {
            set(store, 0, 0, value -> glPixelStorei(store, value));
        }
    }

    private void set(int query, int initial, int value, IntConsumer setter) {
        int previous = saving ? glGetInteger(query) : initial;
        undo.push(() -> setter.accept(previous));
        setter.accept(value);
    }

    @Override
    public void close() {
        while (!undo.isEmpty()) {
            undo.pop().run();
        }
    }
}
