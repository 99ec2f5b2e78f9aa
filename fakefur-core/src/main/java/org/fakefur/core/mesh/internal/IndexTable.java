package org.fakefur.core.mesh.internal;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** A hash set of indices into the caller's own arrays, which a mesh has too many of to box. */
public final class IndexTable {
    private final int[] slots;

    public IndexTable(int capacity) {
        slots = new int[Integer.highestOneBit(Math.max(capacity, 1)) * 4];
        Arrays.fill(slots, Topology.NONE);
    }

    /** The stored index that matches, or {@link Topology#NONE}. */
    public int find(long hash, IntPredicate matches) {
        return slots[slot(hash, matches)];
    }

    public int findOrAdd(long hash, int index, IntPredicate matches) {
        int slot = slot(hash, matches);
        if (slots[slot] == Topology.NONE) {
            slots[slot] = index;
        }
        return slots[slot];
    }

    private int slot(long hash, IntPredicate matches) {
        int slot = (int) (((hash ^ (hash >>> 29)) * 0x9E3779B97F4A7C15L) >>> 33) & (slots.length - 1);
        while (slots[slot] != Topology.NONE && !matches.test(slots[slot])) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
