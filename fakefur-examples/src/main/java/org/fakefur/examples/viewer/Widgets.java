package org.fakefur.examples.viewer;

import static org.lwjgl.nuklear.Nuklear.*;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkVec2;
import org.lwjgl.system.MemoryStack;

/** The panel's kinds of row. Each takes a value and returns it as the user left it. */
final class Widgets {
    static final float ROW = 24;

    private static final float KNOB = 16;

    private final NkContext ui;
    private @Nullable String held;
    private boolean listOpen;

    Widgets(NkContext ui) {
        this.ui = ui;
    }

    void beginFrame() {
        if (!nk_input_is_mouse_down(ui.input(), NK_BUTTON_LEFT)) {
            held = null;
            listOpen = false;
        }
    }

    void text(String text, int lines) {
        nk_layout_row_dynamic(ui, 19f * lines, 1);
        // Nuklear loses a letter where it has to break a word, such as a long path.
        nk_label_wrap(ui, text.replaceAll("(?=\\S{41})\\S{1,40}[/\\\\]", "$0 "));
    }

    float slider(String label, float value, float min, float max) {
        nk_layout_row_begin(ui, NK_DYNAMIC, ROW - 4, 3);
        cell(0.42f, label, NK_TEXT_LEFT);
        nk_layout_row_push(ui, 0.42f);
        float moved = value;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkRect bar = nk_widget_bounds(ui, NkRect.malloc(stack));
            // Nuklear's slider only draws here: by itself it moves only when its knob is hit.
            if (!listOpen
                    && ui.input().mouse().buttons(NK_BUTTON_LEFT).clicked() > 0
                    && nk_widget_has_mouse_click_down(ui, NK_BUTTON_LEFT, true)) {
                held = label;
            }
            if (label.equals(held)) {
                float share = (ui.input().mouse().pos().x() - bar.x() - KNOB / 2) / (bar.w() - KNOB);
                moved = min + (max - min) * Math.round(100 * Math.max(0, Math.min(1, share))) / 100;
            }
        }
        nk_slide_float(ui, min, moved, max, (max - min) / 100);
        cell(
                0.16f,
                BigDecimal.valueOf(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString(),
                NK_TEXT_RIGHT);
        nk_layout_row_end(ui);
        return moved;
    }

    /** The index chosen. {@code current} may be -1, and then {@code otherwise} is shown. */
    int choice(String label, List<String> choices, int current, String otherwise) {
        nk_layout_row_begin(ui, NK_DYNAMIC, ROW, 2);
        cell(0.3f, label, NK_TEXT_LEFT);
        nk_layout_row_push(ui, 0.7f);
        int chosen = current;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            if (nk_combo_begin_label(
                    ui,
                    current < 0 ? otherwise : choices.get(current),
                    NkVec2.malloc(stack).set(nk_widget_width(ui), 300))) {
                listOpen = true;
                nk_layout_row_dynamic(ui, ROW, 1);
                for (int i = 0; i < choices.size(); i++) {
                    chosen = nk_combo_item_label(ui, choices.get(i), NK_TEXT_LEFT) ? i : chosen;
                }
                nk_combo_end(ui);
            }
        }
        nk_layout_row_end(ui);
        return chosen;
    }

    <E extends Enum<E>> E choice(String label, E current) {
        List<E> all = List.copyOf(EnumSet.allOf(current.getDeclaringClass()));
        return all.get(choice(
                label,
                all.stream().map(each -> each.name().toLowerCase(Locale.ROOT)).toList(),
                all.indexOf(current),
                ""));
    }

    /** A label and a bar for each value, 0 to 1. */
    void bars(String label, float... values) {
        nk_layout_row_begin(ui, NK_DYNAMIC, ROW - 6, 1 + values.length);
        cell(0.4f, label, NK_TEXT_LEFT);
        for (float value : values) {
            nk_layout_row_push(ui, 0.6f / values.length);
            nk_prog(ui, Math.round(1000 * value), 1000, false);
        }
        nk_layout_row_end(ui);
    }

    /** Starts a row for that many checks or buttons. */
    void columns(int count) {
        nk_layout_row_dynamic(ui, ROW, count);
    }

    boolean check(String label, boolean on) {
        return nk_check_label(ui, label, on);
    }

    boolean button(String label) {
        return nk_button_label(ui, label);
    }

    /** A heading that folds its contents away. */
    void section(String title, boolean open, Runnable contents) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            if (nk_tree_push_hashed(
                    ui, NK_TREE_TAB, title, open ? NK_MAXIMIZED : NK_MINIMIZED, stack.UTF8(title, false), 0)) {
                contents.run();
                nk_tree_pop(ui);
            }
        }
    }

    private void cell(float share, String text, int alignment) {
        nk_layout_row_push(ui, share);
        nk_label(ui, text, alignment);
    }
}
