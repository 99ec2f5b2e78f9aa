package org.fakefur.examples.viewer;

import static org.lwjgl.nuklear.Nuklear.*;
import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fakefur.examples.context.Natives;
import org.fakefur.examples.render.GlProgram;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkConvertConfig;
import org.lwjgl.nuklear.NkDrawCommand;
import org.lwjgl.nuklear.NkDrawVertexLayoutElement;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkStyleToggle;
import org.lwjgl.nuklear.Nuklear;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Owns the Nuklear context, and draws what it lays out. */
final class PanelRenderer implements AutoCloseable {
    private static final int VERTEX_BYTES = 20;

    static {
        Natives.NUKLEAR.load();
    }

    private final NkAllocator allocator = NkAllocator.calloc()
            .alloc((user, old, size) -> MemoryUtil.nmemAllocChecked(size))
            .mfree((user, address) -> MemoryUtil.nmemFree(address));
    private final NkContext context = NkContext.calloc();
    private final GlProgram program = new GlProgram("viewer/panel.vert", "viewer/panel.frag", "");
    private final int vertexArray = glGenVertexArrays();
    private final int[] buffers = {glGenBuffers(), glGenBuffers()};
    private PanelFont font = new PanelFont(1);
    private float scale = 1;

    PanelRenderer() {
        nk_init(context, allocator, font.handle());
        // Nuklear's own tick is darker than its box, and reads as "off".
        NkStyleToggle checkbox = context.style().checkbox();
        Stream.of(checkbox.cursor_normal(), checkbox.cursor_hover())
                .forEach(tick -> nk_rgb(240, 170, 70, tick.data().color()));
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
        glVertexAttribPointer(0, 4, GL_FLOAT, false, VERTEX_BYTES, 0);
        glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 16);
        glEnableVertexAttribArray(0);
        glEnableVertexAttribArray(1);
    }

    NkContext context() {
        return context;
    }

    /** Sets the pixels in one of the panel's units, which changes when the window moves to another screen. */
    void setScale(float newScale) {
        if (newScale != scale) {
            PanelFont old = font;
            font = new PanelFont(newScale);
            nk_style_set_font(context, font.handle());
            old.close();
            scale = newScale;
        }
    }

    /** Draws into the window and starts a new layout. */
    void draw(int width, int height) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, width, height);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_SCISSOR_TEST);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        program.use();
        glUniform3f(program.uniform("pixelsAndScale"), (float) width, (float) height, scale);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, font.texture());
        glBindVertexArray(vertexArray);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            List<NkBuffer> lists =
                    Stream.generate(() -> NkBuffer.calloc(stack)).limit(3).toList();
            lists.forEach(list -> nk_buffer_init(list, allocator, 1 << 16));
            nk_convert(context, lists.get(0), lists.get(1), lists.get(2), conversion(stack));
            glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
            nglBufferData(
                    GL_ARRAY_BUFFER,
                    lists.get(1).allocated(),
                    nnk_buffer_memory(lists.get(1).address()),
                    GL_STREAM_DRAW);
            nglBufferData(
                    GL_ELEMENT_ARRAY_BUFFER,
                    lists.get(2).allocated(),
                    nnk_buffer_memory(lists.get(2).address()),
                    GL_STREAM_DRAW);
            long offset = 0;
            for (NkDrawCommand command = nk__draw_begin(context, lists.get(0));
                    command != null;
                    command = nk__draw_next(command, lists.get(0), context)) {
                NkRect clip = command.clip_rect();
                glScissor(
                        pixels(clip.x()),
                        height - pixels(clip.y() + clip.h()),
                        Math.max(0, pixels(clip.w())),
                        Math.max(0, pixels(clip.h())));
                glDrawElements(GL_TRIANGLES, command.elem_count(), GL_UNSIGNED_SHORT, offset);
                offset += (long) Short.BYTES * command.elem_count();
            }
            lists.forEach(Nuklear::nk_buffer_free);
        }
        nk_clear(context);
        glDisable(GL_BLEND);
        glDisable(GL_SCISSOR_TEST);
    }

    private int pixels(float units) {
        return Math.round(units * scale);
    }

    private NkConvertConfig conversion(MemoryStack stack) {
        NkDrawVertexLayoutElement.Buffer layout = NkDrawVertexLayoutElement.calloc(4, stack);
        layout.get(0).set(NK_VERTEX_POSITION, NK_FORMAT_FLOAT, 0);
        layout.get(1).set(NK_VERTEX_TEXCOORD, NK_FORMAT_FLOAT, 8);
        layout.get(2).set(NK_VERTEX_COLOR, NK_FORMAT_R8G8B8A8, 16);
        layout.get(3).set(NK_VERTEX_ATTRIBUTE_COUNT, NK_FORMAT_COUNT, 0);
        NkConvertConfig config = NkConvertConfig.calloc(stack)
                .vertex_layout(layout)
                .vertex_size(VERTEX_BYTES)
                .vertex_alignment(4)
                .global_alpha(1)
                .circle_segment_count(48)
                .curve_segment_count(20)
                .arc_segment_count(20)
                .shape_AA(NK_ANTI_ALIASING_ON)
                .line_AA(NK_ANTI_ALIASING_ON);
        config.tex_null().texture().id(font.texture());
        config.tex_null().uv().set(1, 1);
        return config;
    }

    @Override
    public void close() {
        nk_free(context);
        context.free();
        Objects.requireNonNull(allocator.alloc()).free();
        Objects.requireNonNull(allocator.mfree()).free();
        allocator.free();
        font.close();
        program.close();
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(buffers);
    }
}
