package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.fakefur.core.FurPresets;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GL45C;

/** State that hosts leave set: each entry sets one piece to a non-default value, and returns how to undo it. */
final class HostileState {
    interface Piece {
        Runnable set();
    }

    private final Map<String, Piece> pieces = new LinkedHashMap<>();

    static Map<String, Piece> all() {
        HostileState state = new HostileState();
        state.bindings();
        state.transfers();
        state.geometry();
        state.output();
        return state.pieces;
    }

    private void bindings() {
        int texture = Canvas.texture(GL_RGBA8, 0);
        int bufferTexture = glGenTextures();
        int sampler = glGenSamplers();
        glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        onEveryUnit("textures", texture, (unit, name) -> glBindTexture(GL_TEXTURE_2D, name));
        onEveryUnit("buffer textures", bufferTexture, (unit, name) -> glBindTexture(GL_TEXTURE_BUFFER, name));
        onEveryUnit("array textures", glGenTextures(), (unit, name) -> glBindTexture(GL_TEXTURE_2D_ARRAY, name));
        onEveryUnit("samplers", sampler, (unit, name) -> glBindSampler(unit, name));
        value("active unit", GL_TEXTURE7, GL_TEXTURE0, GL33C::glActiveTexture);
        value("draw framebuffer", new Canvas().framebuffer, 0, name -> glBindFramebuffer(GL_DRAW_FRAMEBUFFER, name));
        value("read framebuffer", new Canvas().framebuffer, 0, name -> glBindFramebuffer(GL_READ_FRAMEBUFFER, name));
        value("renderbuffer", glGenRenderbuffers(), 0, name -> glBindRenderbuffer(GL_RENDERBUFFER, name));
        value("program", FurMaterial.create(FurPresets.TIGER).program(), 0, GL33C::glUseProgram);
        value("vertex array", glGenVertexArrays(), 0, GL33C::glBindVertexArray);
        int buffer = glGenBuffers();
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, 4, GL_STATIC_DRAW);
        glBindBuffer(GL_ARRAY_BUFFER, 0);
        for (int target : new int[] {
            GL_ARRAY_BUFFER,
            GL_UNIFORM_BUFFER,
            GL_TEXTURE_BUFFER,
            GL_COPY_WRITE_BUFFER,
            GL_PIXEL_PACK_BUFFER,
            GL_PIXEL_UNPACK_BUFFER
        }) {
            value("buffer " + target, buffer, 0, name -> glBindBuffer(target, name));
        }
        int captured = glGenBuffers();
        glBindBuffer(GL_ARRAY_BUFFER, captured);
        glBufferData(GL_ARRAY_BUFFER, 64, GL_STREAM_READ);
        glBindBuffer(GL_ARRAY_BUFFER, 0);
        add(
                "feedback buffers",
                () -> {
                    glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, captured, 16, 32);
                    glBindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, buffer);
                },
                () -> glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0));
        value("indexed uniform buffer", buffer, 0, name -> glBindBufferBase(GL_UNIFORM_BUFFER, 0, name));
    }

    private void transfers() {
        for (int store : new int[] {
            GL_PACK_ROW_LENGTH,
            GL_PACK_IMAGE_HEIGHT,
            GL_PACK_SKIP_ROWS,
            GL_PACK_SKIP_PIXELS,
            GL_PACK_SKIP_IMAGES,
            GL_PACK_SWAP_BYTES,
            GL_UNPACK_ROW_LENGTH,
            GL_UNPACK_IMAGE_HEIGHT,
            GL_UNPACK_SKIP_ROWS,
            GL_UNPACK_SKIP_PIXELS,
            GL_UNPACK_SKIP_IMAGES,
            GL_UNPACK_SWAP_BYTES
        }) {
            value("pixel store " + store, 5000, 0, value -> glPixelStorei(store, value));
        }
        value("pack alignment", 8, 4, value -> glPixelStorei(GL_PACK_ALIGNMENT, value));
        value("unpack alignment", 8, 4, value -> glPixelStorei(GL_UNPACK_ALIGNMENT, value));
    }

    private void geometry() {
        value("viewport", 3, Canvas.SIZE, size -> glViewport(0, 0, size, size));
        value("scissor box", 1, Canvas.SIZE, size -> glScissor(0, 0, size, size));
        value("cull mode", GL_FRONT_AND_BACK, GL_BACK, GL33C::glCullFace);
        value("front face", GL_CW, GL_CCW, GL33C::glFrontFace);
        value("polygon mode", GL_LINE, GL_FILL, mode -> glPolygonMode(GL_FRONT_AND_BACK, mode));
        value("restart index", 1, 0, GL33C::glPrimitiveRestartIndex);
        value("depth range", 1, 0, near -> glDepthRange(near, 1 - near));
        toggle(
                GL_SCISSOR_TEST,
                GL_CULL_FACE,
                GL_PRIMITIVE_RESTART,
                GL_RASTERIZER_DISCARD,
                GL_CLIP_DISTANCE0,
                GL_DEPTH_CLAMP);
        if (GL.getCapabilities().OpenGL45) {
            value(
                    "clip control",
                    GL_UPPER_LEFT,
                    GL_LOWER_LEFT,
                    origin -> GL45C.glClipControl(
                            origin, origin == GL_UPPER_LEFT ? GL45C.GL_ZERO_TO_ONE : GL45C.GL_NEGATIVE_ONE_TO_ONE));
        }
    }

    private void output() {
        toggle(
                GL_DEPTH_TEST,
                GL_STENCIL_TEST,
                GL_BLEND,
                GL_COLOR_LOGIC_OP,
                GL_DITHER,
                GL_FRAMEBUFFER_SRGB,
                GL_SAMPLE_ALPHA_TO_COVERAGE);
        value("depth function", GL_NEVER, GL_LESS, GL33C::glDepthFunc);
        value("depth mask", 0, 1, on -> glDepthMask(on == 1));
        value("stencil function", GL_NEVER, GL_ALWAYS, function -> glStencilFunc(function, 0, -1));
        value("blend function", GL_DST_COLOR, GL_ONE, factor -> glBlendFunc(factor, GL_ZERO));
        value("blend equation", GL_MIN, GL_FUNC_ADD, GL33C::glBlendEquation);
        value("colour mask", 0, 1, on -> glColorMask(on == 1, true, on == 1, true));
        value("logic op", GL_XOR, GL_COPY, GL33C::glLogicOp);
        add(
                "colour mask of one buffer",
                () -> glColorMaski(2, false, true, false, true),
                () -> glColorMaski(2, true, true, true, true));
        if (GL.getCapabilities().OpenGL40) {
            add(
                    "blend function of one buffer",
                    () -> GL45C.glBlendFunci(1, GL_DST_ALPHA, GL_ONE),
                    () -> GL45C.glBlendFunci(1, GL_ONE, GL_ZERO));
        }
        add("blend of one buffer", () -> glEnablei(GL_BLEND, 1), () -> glDisablei(GL_BLEND, 1));
        if ((glGetInteger(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0) {
            toggle(GL11.GL_ALPHA_TEST);
        }
    }

    private void toggle(int... capabilities) {
        for (int capability : capabilities) {
            int usual = glIsEnabled(capability) ? 1 : 0;
            value("capability " + capability, 1 - usual, usual, on -> {
                if (on == 1) {
                    glEnable(capability);
                } else {
                    glDisable(capability);
                }
            });
        }
    }

    private void onEveryUnit(String piece, int name, BiConsumer<Integer, Integer> bind) {
        value(piece, name, 0, value -> {
            for (int unit : GlSnapshot.units()) {
                glActiveTexture(GL_TEXTURE0 + unit);
                bind.accept(unit, value);
            }
            glActiveTexture(GL_TEXTURE0);
        });
    }

    private void value(String piece, int hostile, int usual, IntConsumer set) {
        add(piece, () -> set.accept(hostile), () -> set.accept(usual));
    }

    private void add(String piece, Runnable set, Runnable undo) {
        pieces.put(piece, () -> {
            set.run();
            return undo;
        });
    }
}
