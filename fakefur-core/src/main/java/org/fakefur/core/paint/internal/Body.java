package org.fakefur.core.paint.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Splash;
import org.jspecify.annotations.Nullable;

/** One character's state. Every method takes its lock, and so must whoever uses its pose. */
public final class Body {
    private static final int MOST_EXPOSURES = 8;
    /** Too faint to see. */
    private static final float NO_STAIN = 1e-3f;

    public final PaintSurface surface;
    public final Pose pose;
    public final @Nullable JobQueue queue;
    /** 0 until the host states it. */
    public volatile float statedUnitsPerMeter;

    /** Null until the first hit. */
    private @Nullable SampleState state;

    /** The stains that missed every sample point, for a map that is lost. Null until the first. */
    private @Nullable Specks specks;
    /** How many of its jobs wait. It is the queue's, and under that one's lock. */
    int waitingJobs;

    private final List<Exposure> exposures = new ArrayList<>();
    private final Job job = new Job();
    private double clock;
    private double lastWetted = Double.NEGATIVE_INFINITY;
    private boolean stained;
    private boolean closed;

    public Body(PaintSurface surface, @Nullable JobQueue queue) {
        this.surface = surface;
        this.queue = queue;
        pose = new Pose(surface);
    }

    /** Wetness falls by 1 for each unit. */
    public synchronized double clock() {
        return clock;
    }

    public synchronized void dry(double amount) {
        for (int i = exposures.size() - 1; i >= 0; i--) {
            if (exposures.get(i).renewed) {
                exposures.get(i).renewed = false;
            } else {
                flush(exposures.get(i));
            }
        }
        clock += Math.min(amount, 2);
    }

    /** Loses wetness with no time passing. */
    public synchronized void shed(double amount) {
        clock += amount;
    }

    /** Makes room for the per-bone state now, so that no later hit allocates. */
    public synchronized void reserve() {
        state();
        specks();
    }

    public synchronized void expose(Exposure next) {
        Exposure gathered = exposures.stream()
                .filter(earlier -> earlier.absorb(next))
                .findFirst()
                .orElse(next);
        if (gathered.equals(next)) {
            exposures.add(next);
        }
        if (gathered.isDue()) {
            flush(gathered);
        }
        if (exposures.size() > MOST_EXPOSURES) {
            flush(exposures.get(0));
        }
    }

    private void flush(Exposure exposure) {
        exposures.remove(exposure);
        if (exposure.dose() > 0) {
            apply(exposure.shape, exposure.fluid, exposure.dose(), exposure.rows, null);
        }
    }

    public synchronized boolean isClosed() {
        return closed;
    }

    /** Whether it is dry, and its sample points are clean. A map may still hold stains between them. */
    public synchronized boolean seemsClean() {
        return !stained && clock >= lastWetted + 1;
    }

    public synchronized void apply(
            Job.Shape shape, Fluid fluid, float strength, float[] data, @Nullable Splash splash) {
        if (closed) {
            if (queue != null) {
                queue.discard();
            }
            return;
        }
        job.set(shape, fluid, strength, clock, data, splash);
        boolean touched = state().apply(job, null);
        // A level that the body is clear of would cost a map and a pass.
        if (!touched && shape.isVolume() && !job.reaches(surface.mesh)) {
            return;
        }
        if (specks != null) {
            specks.fade(job, surface.samples);
        }
        if (!touched && queue != null && Specks.stains(job)) {
            specks().add(job);
        }
        lastWetted = fluid.wetness() > 0 ? clock : lastWetted;
        stained |= fluid.stickiness() > 0 || fluid.dirt() > 0;
        if (shape.isVolume() && fluid.washing() > 0 && state().deepestStain() < NO_STAIN) {
            stained = false;
        }
        if (queue != null) {
            queue.add(this, job);
        }
    }

    /** Channels are wetness, stickiness and dirt. The bone after the last is the whole body. */
    public synchronized float mean(int bone, int channel) {
        return state == null ? 0 : state.mean(bone, channel, clock);
    }

    /** At one sample point. Channel 3 is stickiness times paleness. */
    public synchronized float value(int sample, int channel) {
        return state == null ? 0 : (float) state.value(sample, channel, clock);
    }

    public synchronized float fresh(int channel) {
        return state == null ? 0 : state.fresh(channel, clock);
    }

    public synchronized void clean() {
        exposures.clear();
        wipe();
        stained = false;
        lastWetted = Double.NEGATIVE_INFINITY;
        if (queue != null) {
            queue.replace(this, null, List.of());
        }
    }

    public synchronized void close() {
        clean();
        closed = true;
        state = null;
        specks = null;
    }

    /** With the waiting jobs only if a map will be saved beside it. */
    public synchronized SavedState save(boolean withJobs) {
        checkOpen();
        List.copyOf(exposures).forEach(this::flush);
        short[] values = state == null || state.isBlank() ? new short[0] : state.values(clock);
        return new SavedState(
                surface.name,
                surface.meshHash,
                PaintSurface.LAYOUT_VERSION,
                surface.atlasHash,
                clock,
                lastWetted,
                stained,
                surface.boneNames,
                BoneMeans.of(surface, values),
                values,
                withJobs && queue != null ? queue.jobsOf(this) : List.of());
    }

    /** Whatever fails changes nothing. */
    public void restore(SaveFile file) {
        SavedState saved = file.state;
        if (saved.values().length != 0 && saved.values().length != SampleState.CHANNELS * surface.samples.count) {
            throw new IllegalArgumentException("its points do not fit the mesh");
        }
        if (saved.jobs().stream()
                .anyMatch(job -> job.shape().isVolume() && job.data().length != 4 * surface.boneNames.size())) {
            throw new IllegalArgumentException("a waiting hit does not fit the mesh's bones");
        }
        Supplier<MapImage> image = queue == null ? null : file.checkedMap();
        // A save from a server has no map, and no waiting jobs.
        boolean unmapped = image == null
                && saved.jobs().isEmpty()
                && saved.values().length > 0
                && (saved.stained() || saved.clock() < saved.lastWetted() + 1);
        adopt(saved, saved.values(), unmapped ? mapOf(saved.values(), saved.clock()) : image, saved.jobs());
    }

    /** For when its map has been lost. A restored one that has not been painted yet is left to be. */
    public synchronized void repaint() {
        if (queue != null && state != null && !queue.isReplacing(this)) {
            queue.replace(this, mapOf(state.values(clock), clock), specks().replay(clock));
        }
    }

    public void restoreByBoneName(SavedState saved) {
        short[] means = BoneMeans.byName(surface, saved);
        boolean clean = saved.values().length == 0;
        adopt(
                saved,
                clean ? new short[0] : BoneMeans.toValues(surface, means),
                clean ? null : () -> BoneMeans.toMap(surface, means, saved.clock()),
                List.of());
    }

    private synchronized void adopt(
            SavedState saved, short[] values, @Nullable Supplier<MapImage> image, List<Job> jobs) {
        checkOpen();
        exposures.clear();
        clock = saved.clock();
        lastWetted = saved.lastWetted();
        stained = saved.stained();
        wipe();
        if (values.length != 0) {
            state().set(values, clock);
        }
        if (queue != null) {
            queue.replace(this, image, jobs);
        }
    }

    private Supplier<MapImage> mapOf(short[] values, double when) {
        return () -> surface.sampleMap()
                .of((point, channel) -> (values[SampleState.CHANNELS * point + channel] & 0xFFFF) / 65535.0, when);
    }

    private Specks specks() {
        if (specks == null) {
            specks = new Specks();
        }
        return specks;
    }

    private void wipe() {
        if (specks != null) {
            specks.clear();
        }
        if (state != null) {
            state.wipe();
        }
    }

    private SampleState state() {
        if (state == null) {
            state = new SampleState(surface.samples);
        }
        return state;
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("this character has been closed");
        }
    }
}
