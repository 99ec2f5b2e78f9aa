package org.fakefur.core.paint.internal;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Jobs that wait for the GL thread. Thread-safe; a body's lock is always taken before this one's. */
public final class JobQueue {
    /** Of the budget, in hits: a volume paints a whole map, but the default must keep up with 30 animals in rain. */
    public static final int VOLUME_COST = 8;
    /** How far a body's drying clock may run between its oldest waiting job and one that is painted. A map has room for no more. */
    public static final double LONGEST_LEAD = 0.9;

    public record Waiting(Body body, Job job) {}

    /** A body's map is to become this image, or clean if that is null. */
    public record Replacement(Body body, @Nullable MapImage image) {}

    /**
     * Replacements come first.
     *
     * @param floors for each body with a job, the clock of the oldest that it had waiting
     */
    public record Work(List<Replacement> replacements, List<Waiting> jobs, Map<Body, Double> floors) {}

    public enum Count {
        SUBMITTED,
        PAINTED,
        MERGED,
        DROPPED,
        DISCARDED
    }

    private final int capacity;
    private final boolean newestFirst;
    private final Random random = new Random(1);
    private final Map<Body, Replacement> replacements = new LinkedHashMap<>();
    private final Map<Count, Long> counts = new EnumMap<>(Count.class);
    private final List<Waiting> waiting = new ArrayList<>();
    private @Nullable Object owner;

    public JobQueue(int capacity, boolean newestFirst) {
        this.capacity = capacity;
        this.newestFirst = newestFirst;
    }

    public synchronized long count(Count count) {
        return counts.getOrDefault(count, 0L);
    }

    /** Makes a painter the queue's only one. */
    public synchronized void claim(Object painter) {
        owner = painter;
    }

    public synchronized boolean isClaimedBy(Object painter) {
        return painter.equals(owner);
    }

    public synchronized int size() {
        return waiting.size();
    }

    public synchronized boolean isIdle() {
        return waiting.isEmpty() && replacements.isEmpty();
    }

    synchronized void discard() {
        tally(Count.SUBMITTED, 1);
        tally(Count.DISCARDED, 1);
    }

    synchronized void add(Body body, Job job) {
        tally(Count.SUBMITTED, 1);
        if (waiting.size() == capacity) {
            if (merge(body, job)) {
                tally(Count.MERGED, 1);
                return;
            }
            waiting.remove(0);
            tally(Count.DROPPED, 1);
        }
        waiting.add(new Waiting(body, job));
    }

    synchronized void replace(Body body, @Nullable MapImage image, List<Job> jobs) {
        int before = waiting.size();
        waiting.removeIf(each -> each.body().equals(body));
        tally(Count.DISCARDED, before - waiting.size());
        replacements.put(body, new Replacement(body, image));
        jobs.forEach(job -> add(body, job));
    }

    synchronized List<Job> jobsOf(Body body) {
        return waiting.stream()
                .filter(each -> each.body().equals(body))
                .map(Waiting::job)
                .toList();
    }

    /** Removes all replacements, and jobs worth the budget; at least one, unless the budget is 0. They count as painted. */
    public synchronized Work take(int budget) {
        Map<Body, Double> floors = new HashMap<>();
        waiting.forEach(each -> floors.putIfAbsent(each.body(), each.job().clock()));
        List<Waiting> taken = newestFirst ? takeNewestAndRandom(budget, floors) : takeOldest(budget);
        tally(Count.PAINTED, taken.size());
        Work work = new Work(List.copyOf(replacements.values()), taken, floors);
        replacements.clear();
        return work;
    }

    private List<Waiting> takeOldest(int budget) {
        int count = 0;
        for (long spent = 0; count < waiting.size() && spent < budget; count++) {
            spent += waiting.get(count).job().shape().isVolume() ? VOLUME_COST : 1;
        }
        List<Waiting> taken = List.copyOf(waiting.subList(0, count));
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
            taken.add(waiting.remove(at));
        }
        return taken;
    }

    /** An older job that must be painted before this one, or -1. */
    private int blockerOf(int at, Map<Body, Double> floors) {
        Waiting wanted = waiting.get(at);
        boolean tooNew = wanted.job().clock() - floors.getOrDefault(wanted.body(), 0.0) > LONGEST_LEAD;
        for (int older = 0; older < at; older++) {
            if (waiting.get(older).body().equals(wanted.body())
                    && (tooNew || waiting.get(older).job().overlaps(wanted.job()))) {
                return older;
            }
        }
        return -1;
    }

    // Only into the body's last job, so that nothing changes its order.
    private boolean merge(Body body, Job job) {
        for (int at = waiting.size() - 1; at >= 0; at--) {
            if (waiting.get(at).body().equals(body)) {
                Job merged = waiting.get(at).job().mergedWith(job);
                if (merged != null) {
                    waiting.set(at, new Waiting(body, merged));
                }
                return merged != null;
            }
        }
        return false;
    }

    private void tally(Count count, long more) {
        counts.merge(count, more, Long::sum);
    }
}
