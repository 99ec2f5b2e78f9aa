package org.fakefur.examples.viewer;

import static org.lwjgl.nuklear.Nuklear.nk_draw_text;
import static org.lwjgl.nuklear.Nuklear.nk_fill_rect;
import static org.lwjgl.nuklear.Nuklear.nk_push_scissor;
import static org.lwjgl.nuklear.Nuklear.nk_rgb;
import static org.lwjgl.nuklear.Nuklear.nk_stroke_circle;
import static org.lwjgl.nuklear.Nuklear.nk_window_get_canvas;

import java.util.Objects;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkCommandBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.system.MemoryStack;

/** Draws over the scene: the brush's ring, and a tag while the picture is a draft. */
final class Overlay {
    static final int DRAFT_TAG = 0x2860A8;
    static final int RING = 0xFFFFFF;

    private static final int ERASING_RING = 0xFF60C8;
    private static final float TAG_WIDTH = 48;

    private Overlay() {}

    /** Within the panel's window. {@code height} is the scene's, in the panel's units. */
    static void draw(NkContext ui, ViewSettings settings, SceneView scene, float height) {
        NkCommandBuffer canvas = Objects.requireNonNull(nk_window_get_canvas(ui));
        float width = height * settings.sceneSize.x / settings.sceneSize.y;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkRect clip = NkRect.malloc(stack).set(canvas.clip());
            NkRect box = NkRect.malloc(stack);
            nk_push_scissor(canvas, box.set(Panel.WIDTH, 0, width, height));
            if (settings.tool != Tool.ORBIT && settings.pointer.x >= 0) {
                float radius = scene.cursorRadius(settings) * height;
                box.set(
                        Panel.WIDTH + settings.pointer.x * width - radius,
                        settings.pointer.y * height - radius,
                        2 * radius,
                        2 * radius);
                // Edged, so that it shows on any coat.
                nk_stroke_circle(canvas, box, 4, color(stack, 0));
                nk_stroke_circle(
                        canvas, box, 2, color(stack, settings.erasing && settings.tool.grooms() ? ERASING_RING : RING));
            }
            if (scene.panes.showsDraft()) {
                nk_fill_rect(canvas, box.set(Panel.WIDTH + 8, 8, TAG_WIDTH, 20), 3, color(stack, DRAFT_TAG));
                nk_draw_text(
                        canvas,
                        box.set(Panel.WIDTH + 16, 10, TAG_WIDTH, 20),
                        "draft",
                        Objects.requireNonNull(ui.style().font()),
                        color(stack, DRAFT_TAG),
                        color(stack, RING));
            }
            nk_push_scissor(canvas, clip);
        }
    }

    private static NkColor color(MemoryStack stack, int rgb) {
        return nk_rgb(rgb >> 16, rgb >> 8 & 255, rgb & 255, NkColor.malloc(stack));
    }
}
