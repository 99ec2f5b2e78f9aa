package org.fakefur.core.paint.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that has landed on one body since some picture of its map, from which that map can be painted again at any size. Marks are kept whole.
 * Rain and immersion that go on are gathered, so that they take a fixed amount of memory. For one thread.
 */
public final class PaintLog {
    // In marks, by what each costs to keep and to paint again.
    private static final int CAPACITY = 4096;
    private static final int VOLUME = 16;
    private static final int BACKLOG = 512;

    /** More volumes in a row than this go into a backlog. */
    private static final int LONGEST_RUN = 16;

    /** Hears the steps in their order. */
    public interface Reader {
        void load(MapImage image);

        void catchUp(Backlog backlog);

        void paint(List<Job> jobs);
    }

    /** The jobs come after the backlog. */
    private record Chapter(@Nullable Backlog backlog, List<Job> jobs) {}

    private final Body body;
    private final @Nullable Supplier<MapImage> start;
    private final List<Chapter> chapters = new ArrayList<>();
    private int weight;
    private boolean mayStain;

    /** With null, it starts from a clean coat. */
    public PaintLog(Body body, @Nullable Supplier<MapImage> start) {
        this.body = body;
        this.start = start;
        mayStain = start != null;
        chapters.add(new Chapter(null, new ArrayList<>()));
    }

    /** It keeps the job, which must not change. */
    public void add(Job job) {
        mayStain |= FluidChannels.stains(job.fluid());
        List<Job> jobs = last().jobs;
        int run = 0;
        while (job.shape().isVolume()
                && run < jobs.size()
                && jobs.get(jobs.size() - 1 - run).shape().isVolume()) {
            run++;
        }
        // A shower may come with a thaw, so the same one need not be the very last.
        for (int at = jobs.size() - 1; at >= jobs.size() - Math.min(run, 2); at--) {
            Job both = jobs.get(at).followedBy(job);
            if (both != null) {
                jobs.set(at, both);
                return;
            }
        }
        if (run >= LONGEST_RUN) {
            gather(jobs.subList(jobs.size() - run, jobs.size()), run == jobs.size() ? last().backlog : null);
        }
        last().jobs.add(job);
        weight += job.shape().isVolume() ? VOLUME : 1;
    }

    /** It keeps the backlog, and may add to it. */
    public void add(Backlog backlog) {
        mayStain = true;
        open(backlog);
    }

    /** Whether it should make way for a new one that starts from a picture. */
    public boolean isFull() {
        return weight > CAPACITY;
    }

    /** Whether anything in it may outlast its wetness. */
    public boolean mayStain() {
        return mayStain;
    }

    public void replay(Reader reader) {
        if (start != null) {
            reader.load(start.get());
        }
        for (Chapter chapter : chapters) {
            if (chapter.backlog != null) {
                reader.catchUp(chapter.backlog);
            }
            if (!chapter.jobs.isEmpty()) {
                reader.paint(chapter.jobs);
            }
        }
    }

    private void gather(List<Job> volumes, @Nullable Backlog justBefore) {
        Backlog backlog = justBefore != null
                ? justBefore
                : new Backlog(body.surface, volumes.get(0).clock());
        volumes.forEach(volume -> backlog.add(volume, body.hasColors));
        weight -= VOLUME * volumes.size();
        volumes.clear();
        if (justBefore == null) {
            open(backlog);
        }
    }

    private void open(Backlog backlog) {
        chapters.add(new Chapter(backlog, new ArrayList<>()));
        weight += BACKLOG;
    }

    private Chapter last() {
        return chapters.get(chapters.size() - 1);
    }
}
