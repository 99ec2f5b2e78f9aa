package org.fakefur.gl.internal.device;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.lwjgl.opengl.ARBClipControl;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GLCapabilities;

/**
 * The only way that work outside {@code bind} changes GL state. Each change first saves what it replaces, and {@link
 * #close()} puts all of it back.
 */
public final class GlStateGuard implements AutoCloseable {
    private final boolean saving;
    private final Deque<Runnable> undo = new ArrayDeque<>();
    private int activeUnit;

    /** With {@code saving} off, nothing is queried, and what was changed is left at GL's default. */
    public GlStateGuard(boolean saving) {
        this.saving = saving;
    }

    /** The query for what is bound to a texture target. */
    public static int bindingOf(int target) {
        return switch (target) {
            case GL_TEXTURE_CUBE_MAP -> GL_TEXTURE_BINDING_CUBE_MAP;
            case GL_TEXTURE_BUFFER -> GL_TEXTURE_BINDING_BUFFER;
            case GL_TEXTURE_2D_ARRAY -> GL_TEXTURE_BINDING_2D_ARRAY;
            default -> GL_TEXTURE_BINDING_2D;
        };
    }

    public void activeTexture(int unit) {
        set(GL_ACTIVE_TEXTURE, GL_TEXTURE0 + activeUnit, GL_TEXTURE0 + unit, GL33C::glActiveTexture);
        activeUnit = unit;
    }

    public void bindVertexArray(int vertexArray) {
        set(GL_VERTEX_ARRAY_BINDING, 0, vertexArray, GL33C::glBindVertexArray);
    }

    public void bindArrayBuffer(int buffer) {
        set(GL_ARRAY_BUFFER_BINDING, 0, buffer, name -> glBindBuffer(GL_ARRAY_BUFFER, name));
    }

    public void bindTexture(int target, int texture) {
        set(bindingOf(target), 0, texture, name -> glBindTexture(target, name));
    }

    public void bindBufferTexture(int texture, int buffer) {
        bindTexture(GL_TEXTURE_BUFFER, texture);
        set(GL_TEXTURE_BUFFER, 0, buffer, name -> glBindBuffer(GL_TEXTURE_BUFFER, name));
    }

    /** Makes a 2D upload read tightly packed memory. A host's leftover row length would read past it. */
    public void plainUnpacking() {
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

    /** Makes a readback write tightly packed into a pixel buffer. */
    public void plainPacking(int buffer) {
        set(GL_PIXEL_PACK_BUFFER_BINDING, 0, buffer, name -> glBindBuffer(GL_PIXEL_PACK_BUFFER, name));
        set(GL_PACK_ALIGNMENT, 4, 4, value -> glPixelStorei(GL_PACK_ALIGNMENT, value));
        for (int store : new int[] {
            GL_PACK_ROW_LENGTH,
            GL_PACK_SKIP_ROWS,
            GL_PACK_SKIP_PIXELS,
            GL_PACK_SKIP_IMAGES,
            GL_PACK_IMAGE_HEIGHT,
            GL_PACK_SWAP_BYTES
        }) {
            set(store, 0, 0, value -> glPixelStorei(store, value));
        }
    }

    /** The unit must be the active one. */
    public void bindSampler(int unit, int sampler) {
        set(GL_SAMPLER_BINDING, 0, sampler, name -> glBindSampler(unit, name));
    }

    /** Makes draws into a framebuffer with up to that many colour attachments write just what the shader does. The program and the viewport are the caller's to set. */
    public void plainDrawing(int framebuffer, int attachments, int vertexArray) {
        set(GL_DRAW_FRAMEBUFFER_BINDING, 0, framebuffer, name -> glBindFramebuffer(GL_DRAW_FRAMEBUFFER, name));
        set(GL_READ_FRAMEBUFFER_BINDING, 0, framebuffer, name -> glBindFramebuffer(GL_READ_FRAMEBUFFER, name));
        bindVertexArray(vertexArray);
        keepProgram();
        int[] viewport = new int[4];

        int[] polygonMode = {GL_FILL, 0};
        if (saving) {
            glGetIntegerv(GL_VIEWPORT, viewport);

            glGetIntegerv(GL_POLYGON_MODE, polygonMode);
            undo.push(() -> glViewport(viewport[0], viewport[1], viewport[2], viewport[3]));
        }
        IntStream.range(0, attachments).forEach(this::plainWriting);
        undo.push(() -> restorePolygonMode(polygonMode));
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);

        // With no depth, stencil or samples in the framebuffer, their tests do nothing.
        IntStream.of(
                        GL_SCISSOR_TEST,
                        GL_CULL_FACE,
                        GL_RASTERIZER_DISCARD,
                        GL_COLOR_LOGIC_OP,
                        GL_DITHER,
                        GL_POLYGON_SMOOTH,
                        GL_PRIMITIVE_RESTART)
                .forEach(this::disable);
        IntStream.range(0, 8).forEach(plane -> disable(GL_CLIP_DISTANCE0 + plane));
        GLCapabilities context = GL.getCapabilities();
        if (isCompatibilityProfile()) {
            disable(GL11.GL_ALPHA_TEST);
            disable(GL11.GL_POLYGON_STIPPLE);
        }
        if (context.OpenGL45 || context.GL_ARB_clip_control) {
            int depthMode =
                    saving ? glGetInteger(ARBClipControl.GL_CLIP_DEPTH_MODE) : ARBClipControl.GL_NEGATIVE_ONE_TO_ONE;
            set(
                    ARBClipControl.GL_CLIP_ORIGIN,
                    GL_LOWER_LEFT,
                    GL_LOWER_LEFT,
                    origin -> ARBClipControl.glClipControl(origin, depthMode));
        }
    }

    private void plainWriting(int attachment) {
        int[] mask = {1, 1, 1, 1};
        if (saving) {
            glGetIntegeri_v(GL_COLOR_WRITEMASK, attachment, mask);
        }
        undo.push(() -> glColorMaski(attachment, mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0));
        glColorMaski(attachment, true, true, true, true);
        if (saving && glIsEnabledi(GL_BLEND, attachment)) {
            undo.push(() -> glEnablei(GL_BLEND, attachment));
        }
        glDisablei(GL_BLEND, attachment);
    }

    // A program that the host has deleted lives only while it is current, and cannot be put back.
    private void keepProgram() {
        set(GL_CURRENT_PROGRAM, 0, 0, name -> glUseProgram(name != 0 && glIsProgram(name) ? name : 0));
    }

    private static boolean isCompatibilityProfile() {
        return (glGetInteger(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0;
    }

    // Only the compatibility profile can have a mode for each face, and some drivers give a single number.
    private static void restorePolygonMode(int[] modes) {
        glPolygonMode(GL_FRONT_AND_BACK, modes[0]);
        if (modes[1] != 0 && modes[1] != modes[0]) {
            glPolygonMode(GL_BACK, modes[1]);
        }
    }

    private void disable(int capability) {
        if (saving ? glIsEnabled(capability) : capability == GL_DITHER) {
            undo.push(() -> glEnable(capability));
        }
        glDisable(capability);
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
