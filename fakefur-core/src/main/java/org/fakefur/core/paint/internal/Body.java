package org.fakefur.core.paint.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Splash;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One character's state. Every method takes its lock, and so must whoever uses its pose. */
public final class Body {
    private static final int MOST_EXPOSURES = 8;
    /** Too faint to see. */
    static final float NO_STAIN = 1e-3f;

    public final PaintSurface surface;
    public final Pose pose;
    public final @Nullable JobQueue queue;
    /** 0 until the host states it. */
    public volatile float statedUnitsPerMeter;

    /** These three are the host's to set, under the lock. Gravity is in metres a second squared, and the times in seconds. */
    public final Vector3f gravity = new Vector3f(0, -9.81f, 0);

    public double dryingTime = 120;
    public double meltingTime = 1200;

    /** Whether a scene draws it, and so knows how large it is on screen. */
    public volatile boolean isInScene;

    /** Counts the changes to its sample points, other than by drying. */
    private long revision;

    /** Whether its state has colour channels. The queue reads it without the lock. */
    volatile boolean hasColors;

    private final FluidAmounts amounts;

    /** Null until the first splash or wading. */
    private @Nullable Runoff runoff;

    /** Null until the first snow. */
    private @Nullable SnowCover snow;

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
        amounts = new FluidAmounts(surface);
    }

    public float unitsPerMeter() {
        return statedUnitsPerMeter > 0 ? statedUnitsPerMeter : 1;
    }

    /** Wetness falls by 1 for each unit. */
    public synchronized double clock() {
        return clock;
    }

    public synchronized void advance(double seconds) {
        for (int i = exposures.size() - 1; i >= 0; i--) {
            if (exposures.get(i).renewed) {
                exposures.get(i).renewed = false;
            } else {
                flush(exposures.get(i));
            }
        }
        if (snow != null && snow.deepest > 0 && seconds > 0) {
            snow.shake(seconds);
        }
        double left = seconds;
        // Frame times that add up to a whole number of steps do so only within rounding.
        while (runoff != null && runoff.isActive() && left > 0) {
            double part = Math.min(left, runoff.untilStep);
            left -= part;
            dryAndMelt(part);
            runoff.untilStep -= part;
            if (runoff.untilStep < 1e-3 * Runoff.STEP) {
                runoff.step();
                runoff.untilStep = Runoff.STEP + (runoff.isActive() ? runoff.untilStep : 0);
            }
        }
        dryAndMelt(left);
    }

    // In parts while there is snow, so that its water has the rest of the time to dry.
    private void dryAndMelt(double seconds) {
        double left = seconds;
        while (snow != null && snow.deepest > 0 && left > 0) {
            double part = Math.min(left, SnowCover.MOST_MELT * meltingTime);
            left -= part;
            clock += Math.min(part / dryingTime, 2);
            snow.melt(part / meltingTime, Double.isFinite(meltingTime) ? meltingTime / dryingTime : 0);
        }
        clock += Math.min(left / dryingTime, 2);
    }

    /** The velocity and the radius are in the world's units. A radius of 0 follows from the volume. */
    public synchronized void splash(
            Contact contact, Fluid fluid, double milliliters, Vector3fc velocity, float radius) {
        if (closed) {
            discard();
        } else if (milliliters > 0) {
            new Splatter(runoff(), surface, contact, fluid)
                    .land(
                            milliliters,
                            velocity.mul(contact.restFromWorld(), new Vector3f()),
                            velocity.length() / unitsPerMeter(),
                            radius / unitsPerMeter(),
                            value(contact.sample(), 0));
        }
    }

    public synchronized double soakedVolume() {
        return runoff == null ? 0 : runoff.soaked;
    }

    public synchronized double runningVolume() {
        return runoff == null ? 0 : runoff.running();
    }

    public synchronized double drippedVolume() {
        return runoff == null ? 0 : runoff.dripped;
    }

    /** Returns false if no drip waits. */
    public synchronized boolean takeDrip(Drip dest) {
        return runoff != null && runoff.takeDrip(dest);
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
            discard();
            return;
        }
        job.set(shape, fluid, strength, clock, data, splash);
        amounts.begin(job);
        double covered = state().apply(job, amounts);
        boolean touched = covered > 0;
        revision++;
        hasColors |= FluidChannels.needsColors(fluid);
        if (shape == Job.Shape.LEVEL && touched && fluid.wetness() > 0 && gravity.lengthSquared() > 0) {
            runoff().wading.add(job, covered);
        }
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
        if (fluid.snow() > 0) {
            snow().add(job.share(fluid.snow(), 1));
        }
        lastWetted = fluid.wetness() > 0 || job.melting() > 0 ? clock : lastWetted;
        stained |= FluidChannels.stains(fluid);
        if (shape.isVolume() && (fluid.washing() > 0 || shape == Job.Shape.THAW) && state().deepestStain() < NO_STAIN) {
            stained = false;
        }
        if (queue != null) {
            queue.add(this, job);
        }
    }

    public synchronized long revision() {
        return revision;
    }

    public boolean hasColors() {
        return hasColors;
    }

    /** Writes four bytes for each sample point as a fluid map has them, but with the present wetness in red, and then that many colour layers. Returns the drying clock. */
    public synchronized double packSamples(ByteBuffer dest, int colorLayers) {
        state().pack(dest, colorLayers, clock);
        return clock;
    }

    /** Channels are wetness, stickiness and dirt. The bone after the last is the whole body. */
    public synchronized float mean(int bone, int channel) {
        return state == null ? 0 : state.mean(bone, channel, clock);
    }

    /** At one sample point. Channel 3 is stickiness times paleness. */
    public synchronized float value(int sample, int channel) {
        return state == null ? 0 : (float) state.total(sample, channel, clock);
    }

    public synchronized float snowAt(int sample) {
        return state == null ? 0 : (float) state.color(sample, FluidChannels.SNOW);
    }

    /** The fluid with a colour of its own that covers a sample point, or null. */
    public synchronized @Nullable Fluid coloringAt(int sample) {
        return amounts.coloring(sample);
    }

    /** The mean of one fluid. The bone after the last is the whole body. */
    public synchronized float amount(Fluid fluid, int bone) {
        if (fluid.snow() > 0) {
            return state == null || state.colors == null
                    ? 0
                    : (float) surface.samples.mean(state.colors.channels[FluidChannels.SNOW], 0, bone);
        }
        FluidAmounts.Entry entry = amounts.find(fluid);
        return entry == null ? 0 : (float) surface.samples.mean(entry.values, entry.dried(clock), bone);
    }

    public synchronized float fresh(int channel) {
        return state == null ? 0 : state.fresh(i -> value(i, channel), clock);
    }

    public synchronized float fresh(Fluid fluid) {
        FluidAmounts.Entry entry = amounts.find(fluid);
        if (state == null || entry == null) {
            return amount(fluid, surface.boneNames.size());
        }
        return state.fresh(i -> Math.max(0, entry.values[i] - entry.dried(clock)), clock);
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
        amounts.entries.clear();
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
                withJobs && queue != null ? queue.jobsOf(this) : List.of(),
                extras());
    }

    private SavedExtras extras() {
        List<Fluid> fluids = new ArrayList<>();
        List<SavedChannel> channels = new ArrayList<>();
        for (FluidAmounts.Entry entry : amounts.entries) {
            SavedChannel channel = SavedChannel.of(surface.samples, entry.values, entry.dried(clock));
            if (!channel.isBlank()) {
                fluids.add(entry.fluid);
                channels.add(channel);
            }
        }
        return new SavedExtras(
                state == null ? List.of() : state.savedColors(),
                fluids,
                channels,
                snow == null ? 0 : snow.deepest,
                snow == null ? 0 : snow.owedMelt,
                runoff == null ? new byte[0] : runoff.toBytes());
    }

    /** Whatever fails changes nothing. */
    public void restore(SaveFile file) {
        SavedState saved = file.state;
        Restoring.checkFits(surface, saved);
        Supplier<MapImage> image = queue == null ? null : file.checkedMap();
        // A save from a server has no map, and no waiting jobs.
        boolean unmapped = image == null
                && saved.jobs().isEmpty()
                && saved.values().length > 0
                && (saved.stained() || saved.clock() < saved.lastWetted() + 1);
        adopt(
                saved,
                saved.values(),
                saved.extras(),
                unmapped
                        ? Restoring.mapOf(
                                surface, saved.values(), saved.extras().colors(), saved.clock())
                        : image,
                saved.jobs());
    }

    /** For when its map has been lost. A restored one that has not been painted yet is left to be. */
    public synchronized void repaint() {
        if (queue != null && state != null && !queue.isReplacing(this)) {
            queue.replace(
                    this,
                    Restoring.mapOf(surface, state.values(clock), state.savedColors(), clock),
                    specks().replay(clock));
        }
    }

    public void restoreByBoneName(SavedState saved) {
        short[] means = BoneMeans.byName(surface, saved);
        boolean clean = saved.values().length == 0;
        SavedExtras extras = saved.extras().byBoneName(surface, saved.boneNames());
        adopt(
                saved,
                clean ? new short[0] : BoneMeans.toValues(surface, means),
                extras,
                clean
                        ? null
                        : () -> BoneMeans.toMap(surface, means, saved.clock())
                                .with(Restoring.colorsOf(surface, extras.colors())),
                List.of());
    }

    private synchronized void adopt(
            SavedState saved, short[] values, SavedExtras extras, @Nullable Supplier<MapImage> image, List<Job> jobs) {
        checkOpen();
        Runoff running = extras.runoff().length == 0 ? null : Runoff.read(this, extras.runoff());
        exposures.clear();
        clock = saved.clock();
        lastWetted = saved.lastWetted();
        stained = saved.stained();
        wipe();
        if (values.length != 0) {
            state().set(values, clock);
            state().setColors(extras.colors());
        }
        hasColors = !extras.colors().isEmpty();
        runoff = running;
        amounts.set(extras.fluids(), extras.amounts(), clock);
        if (extras.deepestSnow() > 0 || extras.owedMelt() > 0) {
            snow().deepest = extras.deepestSnow();
            snow().owedMelt = extras.owedMelt();
        }
        if (queue != null) {
            queue.replace(this, image, jobs);
        }
    }

    private void discard() {
        if (queue != null) {
            queue.discard();
        }
    }

    private Runoff runoff() {
        if (runoff == null) {
            runoff = new Runoff(this);
        }
        return runoff;
    }

    private SnowCover snow() {
        if (snow == null) {
            snow = new SnowCover(this);
        }
        return snow;
    }

    private Specks specks() {
        if (specks == null) {
            specks = new Specks();
        }
        return specks;
    }

    private void wipe() {
        revision++;
        amounts.wipe();
        hasColors = false;
        runoff = null;
        snow = null;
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
