package org.fakefur.core.paint;

/** Which waiting hits a frame paints. Once the queue is drained, every policy has given the same map. */
public enum PaintPolicy {
    /** The oldest, as many as the budget allows, in one batch for each character. */
    BATCH,
    /** Two a frame: the newest, and one at random. Where an older hit overlaps one of them, that goes first instead. */
    NEWEST_AND_RANDOM
}
