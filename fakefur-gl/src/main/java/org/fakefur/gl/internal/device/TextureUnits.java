package org.fakefur.gl.internal.device;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;

/** Hands out texture units one after another. The first few are the caller's own; any after those are borrowed, and get their bindings back. */
public final class TextureUnits {
    /** Above the units that most hosts use, and well inside the 48 that GL 3.3 guarantees. */
    public static final int DEFAULT_FIRST = 16;

    /** Borrowing runs down from here. Hosts count up from 0 or from the material's last, and hooks read their textures during a draw. */
    private static final int GUARANTEED = 48;

    private static final int MOST = 32;
    /** The zero stands for the unit's sampler. */
    private static final int[] TARGETS = {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BUFFER, GL_TEXTURE_2D_ARRAY, 0
    };

    private static final int SAMPLER = 4;
    private static final int UNTOUCHED = -1;

    private final int first;
    private final int owned;
    private final boolean saving;
    private final int[] previous = new int[MOST * TARGETS.length];
    private final int[] answer = new int[1];
    private int next;

    /** With {@code saving} off, nothing is queried, and borrowed units are left empty. */
    public TextureUnits(int first, int owned, boolean saving) {
        this.first = first;
        this.owned = owned;
        this.saving = saving;
        Arrays.fill(previous, UNTOUCHED);
    }

    /** Starts again from the first, for another program. */
    public void rewind() {
        next = 0;
    }

    /** Does nothing if the program does not read it. */
    public void bind(ShaderProgram program, Uniform uniform, int target, int texture, int sampler) {
        if (program.location(uniform) >= 0) {
            glUniform1i(program.location(uniform), bind(target, texture, sampler));
        }
    }

    /** Returns the unit, which is then the active one. With a sampler of 0, one that the host left there cannot override the texture's filtering. */
    public int bind(int target, int texture, int sampler) {
        int index = next++;
        glActiveTexture(GL_TEXTURE0 + unit(index));
        remember(
                index,
                target == GL_TEXTURE_2D ? 0 : target == GL_TEXTURE_CUBE_MAP ? 1 : target == GL_TEXTURE_BUFFER ? 2 : 3,
                GlStateGuard.bindingOf(target));
        remember(index, SAMPLER, GL_SAMPLER_BINDING);
        glBindTexture(target, texture);
        glBindSampler(unit(index), sampler);
        return unit(index);
    }

    public void returnBorrowed() {
        restore(owned, MOST);
    }

    public void clearOwn() {
        restore(0, owned);
    }

    private void remember(int index, int kind, int query) {
        if (previous[TARGETS.length * index + kind] == UNTOUCHED) {
            answer[0] = 0;
            if (saving && index >= owned) {
                glGetIntegerv(query, answer);
            }
            previous[TARGETS.length * index + kind] = answer[0];
        }
    }

    private void restore(int from, int to) {
        for (int at = TARGETS.length * from; at < TARGETS.length * to; at++) {
            if (previous[at] != UNTOUCHED && at % TARGETS.length == SAMPLER) {
                glBindSampler(unit(at / TARGETS.length), previous[at]);
            } else if (previous[at] != UNTOUCHED) {
                glActiveTexture(GL_TEXTURE0 + unit(at / TARGETS.length));
                glBindTexture(TARGETS[at % TARGETS.length], previous[at]);
            }
            previous[at] = UNTOUCHED;
        }
    }

    private int unit(int index) {
        if (index < owned) {
            return first + index;
        }
        int unit = GUARANTEED - 1 - (index - owned);
        // Past the caller's own, where those are in the way.
        return unit < first + owned ? unit - Math.max(0, Math.min(owned, GUARANTEED - first)) : unit;
    }
}
