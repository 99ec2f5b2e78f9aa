package org.fakefur.core.paint;

import java.util.Objects;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.Handle;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.internal.JobQueue;

/**
 * Hits that wait to be painted, for all characters together. Any thread may add to it, through its characters; a {@code
 * FluidPainter} drains it.
 *
 * <p>When it is full, a hit is merged into a much like one, or else the character with most waiting drops its oldest. A dropped hit
 * still reaches the map, but blurred by about 1% of the body's size. Per-bone state takes every hit at once. At all times, submitted = waiting + painted + merged + dropped + discarded.
 */
public final class PaintQueue extends Handle<JobQueue> {
    /** For 4,096 hits, painted in batches. */
    public PaintQueue() {
        this(4096, PaintPolicy.BATCH);
    }

    /** {@code capacity} is from 1 to 65,536 hits. */
    public PaintQueue(int capacity, PaintPolicy policy) {
        super(create(capacity, policy));
    }

    private static JobQueue create(int capacity, PaintPolicy policy) {
        Checks.inRange("the queue's capacity", capacity, 1, 65_536);
        return new JobQueue(capacity, Objects.requireNonNull(policy, "policy") == PaintPolicy.NEWEST_AND_RANDOM);
    }

    /** How many hits wait now. */
    public int waiting() {
        return Opener.open(this).size();
    }

    /** How many it has ever been given, those of restored snapshots included. */
    public long submitted() {
        return Opener.open(this).count(JobQueue.Count.SUBMITTED);
    }

    /** How many have been painted. */
    public long painted() {
        return Opener.open(this).count(JobQueue.Count.PAINTED);
    }

    /** How many were merged into another because the queue was full. */
    public long merged() {
        return Opener.open(this).count(JobQueue.Count.MERGED);
    }

    /** How many were dropped, and so blurred, because the queue was full. */
    public long dropped() {
        return Opener.open(this).count(JobQueue.Count.DROPPED);
    }

    /** How many were for a character that was closed, cleaned or restored before they were painted. */
    public long discarded() {
        return Opener.open(this).count(JobQueue.Count.DISCARDED);
    }
}
