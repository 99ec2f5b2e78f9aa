package org.fakefur.core.paint.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Jobs that wait for the GL thread. Thread-safe; a body's lock is always taken before this one's. */
public final class JobQueue {
    /** Of the budget, in hits: a volume paints a whole map, but the default must keep up with 30 animals in rain. */
    public static final int VOLUME_COST = 8;
    /** How far a body's drying clock may run between its oldest waiting job and one that is painted. A map has room for no more. */
    public static final double LONGEST_LEAD = 0.9;

    private static final Logger LOG = LoggerFactory.getLogger(JobQueue.class);

    public record Waiting(Body body, Job job) {}

    /** A body's map is to become this image, or clean if that is null. */
    public record Replacement(Body body, @Nullable Supplier<MapImage> image) {}

    /**
     * To be done in this order.
     *
     * @param floors for each body with a job, the clock of the oldest that it had waiting
     */
    public record Work(
            List<Replacement> replacements,
            Map<Body, Backlog> backlogs,
            List<Waiting> jobs,
            Map<Body, Double> floors) {}

    public enum Count {
        SUBMITTED,
        PAINTED,
        MERGED,
        DROPPED,
        DISCARDED
    }

    /** Reused, so that adding allocates nothing. */
    private static final class Slot {
        final Job job = new Job();

        @Nullable
        Body body;

        Waiting copy() {
            return new Waiting(Objects.requireNonNull(body), new Job().set(job));
        }
    }

    private final boolean newestFirst;
    private final Random random = new Random(1);
    private final Map<Body, Replacement> replacements = new LinkedHashMap<>();
    private final Map<Body, Backlog> backlogs = new LinkedHashMap<>();
    private final long[] counts = new long[Count.values().length];
    private final List<Slot> waiting;
    private final List<Slot> spare;
    /** The bodies that have jobs waiting. */
    private final List<Body> busy = new ArrayList<>();

    private @Nullable Object owner;

    public JobQueue(int capacity, boolean newestFirst) {
        waiting = new ArrayList<>(capacity);
        spare = new ArrayList<>(Stream.generate(Slot::new).limit(capacity).toList());
        this.newestFirst = newestFirst;
    }

    @SuppressWarnings("EnumOrdinal") // An EnumMap would box.
    public synchronized long count(Count count) {
        return counts[count.ordinal()];
    }

    /** Makes a painter the queue's only one, and returns the one before. */
    public synchronized @Nullable Object claim(Object painter) {
        Object earlier = owner;
        owner = painter;
        return earlier;
    }

    public synchronized @Nullable Object owner() {
        return owner;
    }

    public synchronized boolean isClaimedBy(Object painter) {
        return painter.equals(owner);
    }

    public synchronized int size() {
        return waiting.size();
    }

    public synchronized boolean isIdle() {
        return waiting.isEmpty() && replacements.isEmpty() && backlogs.isEmpty();
    }

    /** Whether nothing needs a painter yet. If so, it forgets the bodies that have only been cleaned or closed, which have no maps to free. */
    public synchronized boolean dismissIfBlank() {
        boolean blank = owner == null
                && waiting.isEmpty()
                && backlogs.isEmpty()
                && (replacements.isEmpty()
                        || replacements.values().stream().allMatch(replacement -> replacement.image() == null));
        if (blank) {
            replacements.clear();
        }
        return blank;
    }

    /** Whether jobs of that body were dropped since the last {@link #take}. */
    public synchronized boolean isBehind(Body body) {
        return backlogs.containsKey(body);
    }

    /** Holds a body's map for the next painter, unless it is to be replaced anyway. Its waiting jobs stay. */
    public synchronized void keep(Body body, Supplier<MapImage> image) {
        replacements.putIfAbsent(body, new Replacement(body, image));
    }

    public synchronized boolean isReplacing(Body body) {
        return replacements.containsKey(body);
    }

    synchronized void discard() {
        tally(Count.SUBMITTED, 1);
        tally(Count.DISCARDED, 1);
    }

    synchronized void add(Body body, Job job) {
        tally(Count.SUBMITTED, 1);
        if (spare.isEmpty()) {
            if (merge(body, job)) {
                tally(Count.MERGED, 1);
                return;
            }
            drop(body);
        }
        Slot slot = spare.remove(spare.size() - 1);
        slot.body = body;
        slot.job.set(job);
        waiting.add(slot);
        if (body.waitingJobs++ == 0) {
            busy.add(body);
        }
    }

    synchronized void replace(Body body, @Nullable Supplier<MapImage> image, List<Job> jobs) {
        int before = waiting.size();
        waiting.stream().filter(slot -> body.equals(slot.body)).forEach(this::free);
        waiting.removeIf(slot -> slot.body == null);
        tally(Count.DISCARDED, before - waiting.size());
        backlogs.remove(body);
        replacements.put(body, new Replacement(body, image));
        jobs.forEach(job -> add(body, job));
    }

    synchronized List<Job> jobsOf(Body body) {
        return waiting.stream()
                .filter(slot -> body.equals(slot.body))
                .map(slot -> new Job().set(slot.job))
                .toList();
    }

    /** Removes all replacements and backlogs, and jobs worth the budget; at least one, unless the budget is 0. Those of a body that
     * {@code isFree} are all taken, and cost nothing. They count as painted. */
    public synchronized Work take(int budget, Predicate<Body> isFree) {
        Map<Body, Double> floors = new HashMap<>();
        waiting.forEach(slot -> floors.putIfAbsent(slot.body, slot.job.clock()));
        List<Waiting> taken = new ArrayList<>();
        for (Slot slot : waiting) {
            if (isFree.test(slot.body)) {
                taken.add(slot.copy());
                free(slot);
            }
        }
        waiting.removeIf(slot -> slot.body == null);
        taken.addAll(newestFirst ? takeNewestAndRandom(budget, floors) : takeOldest(budget));
        tally(Count.PAINTED, taken.size());
        Work work = new Work(List.copyOf(replacements.values()), new LinkedHashMap<>(backlogs), taken, floors);
        replacements.clear();
        backlogs.clear();
        return work;
    }

    private List<Waiting> takeOldest(int budget) {
        int count = 0;
        for (long spent = 0; count < waiting.size() && spent < budget; count++) {
            spent += waiting.get(count).job.shape().isVolume() ? VOLUME_COST : 1;
        }
        List<Waiting> taken = waiting.subList(0, count).stream().map(Slot::copy).toList();
        waiting.subList(0, count).forEach(this::free);
        waiting.subList(0, count).clear();
        return taken;
    }

    private List<Waiting> takeNewestAndRandom(int budget, Map<Body, Double> floors) {
        List<Waiting> taken = new ArrayList<>();
        while (taken.size() < Math.min(budget, 2) && !waiting.isEmpty()) {
            int at = taken.isEmpty() ? waiting.size() - 1 : random.nextInt(waiting.size());
            // The oldest is always ready, so this ends.
            for (int blocker = blockerOf(at, floors); blocker >= 0; blocker = blockerOf(at, floors)) {
                at = blocker;
            }
            taken.add(waiting.get(at).copy());
            free(waiting.remove(at));
        }
        return taken;
    }

    /** An older job that must be painted before this one, or -1. */
    private int blockerOf(int at, Map<Body, Double> floors) {
        Slot wanted = waiting.get(at);
        boolean tooNew = wanted.job.clock() - floors.getOrDefault(wanted.body, 0.0) > LONGEST_LEAD;
        for (int older = 0; older < at; older++) {
            if (Objects.equals(waiting.get(older).body, wanted.body)
                    && (tooNew || waiting.get(older).job.overlaps(wanted.job))) {
                return older;
            }
        }
        return -1;
    }

    // Only into the body's last job, so that nothing changes its order.
    private boolean merge(Body body, Job job) {
        for (int at = waiting.size() - 1; at >= 0; at--) {
            if (body.equals(waiting.get(at).body)) {
                return waiting.get(at).job.absorb(job, body.surface.size);
            }
        }
        return false;
    }

    // The oldest job of the body that has most, so that one body's burst costs the others nothing.
    private void drop(Body adding) {
        int most = 0;
        for (int at = 0; at < busy.size(); at++) {
            most = Math.max(most, jobsWith(adding, busy.get(at)));
        }
        int oldest = 0;
        while (jobsWith(adding, Objects.requireNonNull(waiting.get(oldest).body)) < most) {
            oldest++;
        }
        Slot slot = waiting.remove(oldest);
        Body body = Objects.requireNonNull(slot.body);
        Backlog backlog = backlogs.get(body);
        if (backlog == null) {
            backlog = new Backlog(body.surface, slot.job.clock());
            backlogs.put(body, backlog);
        }
        backlog.add(slot.job, body.hasColors);
        free(slot);
        if (count(Count.DROPPED) == 0) {
            LOG.warn(
                    "The paint queue is full at {} hits, so some on {} will show blurred; paint more each frame, or make a larger PaintQueue",
                    waiting.size() + 1,
                    body.surface.name);
        }
        tally(Count.DROPPED, 1);
    }

    private static int jobsWith(Body adding, Body body) {
        return body.waitingJobs + (body.equals(adding) ? 1 : 0);
    }

    private void free(Slot slot) {
        if (--Objects.requireNonNull(slot.body).waitingJobs == 0) {
            busy.remove(slot.body);
        }
        slot.body = null;
        spare.add(slot);
    }

    @SuppressWarnings("EnumOrdinal")
    private void tally(Count count, long more) {
        counts[count.ordinal()] += more;
    }
}
