package org.fakefur.core.paint.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fakefur.core.fluid.Fluid;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** How much of each named fluid is on one character's sample points, for gameplay. Only washing and drying take any away. */
final class FluidAmounts implements SampleState.Listener {
    static final int MOST = 16;

    private static final Logger LOG = LoggerFactory.getLogger(FluidAmounts.class);

    /** On the drying clock: how often a full list is searched for a fluid that has gone. */
    private static final double SEARCH_INTERVAL = 0.01;

    static final class Entry {
        /** The latest of its name. */
        Fluid fluid;

        /** For a fluid that leaves no stain, the reading of the drying clock at which it is gone. */
        final double[] values;

        Entry(Fluid fluid, int count) {
            this.fluid = fluid;
            values = new double[count];
        }

        /** What to take from each value for the amount. */
        double dried(double clock) {
            return FluidChannels.stains(fluid) ? 0 : clock;
        }
    }

    final List<Entry> entries = new ArrayList<>(MOST);
    private final PaintSurface surface;
    private @Nullable Entry adding;
    private double nextSearch;

    /** Since the last search. */
    private boolean washed;

    private boolean warned;

    FluidAmounts(PaintSurface surface) {
        this.surface = surface;
    }

    /** Dyed water stains and clear water does not, so they are two fluids even under one name. */
    @Nullable
    Entry find(Fluid fluid) {
        for (int i = 0; i < entries.size(); i++) {
            Fluid known = entries.get(i).fluid;
            if (known.name().equals(fluid.name()) && FluidChannels.stains(known) == FluidChannels.stains(fluid)) {
                return entries.get(i);
            }
        }
        return null;
    }

    /** Before the job's points. Snow has a channel of its own. */
    void begin(Job job) {
        Fluid fluid = job.fluid();
        boolean tracked = fluid.snow() == 0 && (fluid.wetness() > 0 || FluidChannels.stains(fluid));
        adding = tracked ? entryFor(fluid, job.clock()) : null;
        washed |= fluid.washing() > 0;
    }

    @Override
    public void touch(Job job, int i, float mask) {
        for (int at = 0; job.fluid().washing() > 0 && at < entries.size(); at++) {
            Entry entry = entries.get(at);
            if (entry.values[i] > 0 && FluidChannels.stains(entry.fluid)) {
                entry.values[i] *= job.unwashed(mask, FluidChannels.resistance(entry.fluid));
            }
        }
        Entry entry = adding;
        if (entry != null) {
            boolean stains = FluidChannels.stains(entry.fluid);
            double dried = stains ? 0 : job.clock();
            double amount = Math.max(0, entry.values[i] - dried);
            entry.values[i] = dried + amount + (1 - amount) * job.share(stains ? 1 : entry.fluid.wetness(), mask);
        }
    }

    /** The fluid with a colour of its own that covers most of a point, if one covers half of it. */
    @Nullable
    Fluid coloring(int i) {
        Fluid found = null;
        double most = 0.5;
        for (int at = 0; at < entries.size(); at++) {
            Entry entry = entries.get(at);
            if (entry.fluid.color() != null && entry.values[i] >= most) {
                most = entry.values[i];
                found = entry.fluid;
            }
        }
        return found;
    }

    /** Keeps the entries, so that the same fluids allocate nothing when they come again. */
    void wipe() {
        entries.forEach(entry -> Arrays.fill(entry.values, 0));
        nextSearch = 0;
    }

    void set(List<Fluid> fluids, List<SavedChannel> saved, double clock) {
        entries.clear();
        for (int at = 0; at < fluids.size(); at++) {
            Entry entry = new Entry(fluids.get(at), surface.samples.count);
            saved.get(at).copyTo(entry.values, entry.dried(clock));
            entries.add(entry);
        }
    }

    /** Null if there is no room for it. */
    private @Nullable Entry entryFor(Fluid fluid, double clock) {
        Entry entry = find(fluid);
        if (entry == null && entries.size() < MOST) {
            entry = new Entry(fluid, surface.samples.count);
            entries.add(entry);
        }
        // Not for every drop of a hose.
        if (entry == null && (clock >= nextSearch || (washed && fluid.washing() == 0))) {
            entry = vacated(clock);
        }
        if (entry != null) {
            entry.fluid = fluid;
        } else if (!warned) {
            warned = true;
            LOG.warn(
                    "A character of {} already has {} fluids on it, so gameplay will not find \"{}\" or other new ones, though they show; give similar fluids one name",
                    surface.name,
                    MOST,
                    fluid.name());
        }
        return entry;
    }

    private @Nullable Entry vacated(double clock) {
        for (int at = 0; at < entries.size(); at++) {
            Entry entry = entries.get(at);
            if (SampleState.deepest(entry.values) - entry.dried(clock) < Body.NO_STAIN) {
                Arrays.fill(entry.values, 0);
                return entry;
            }
        }
        nextSearch = clock + SEARCH_INTERVAL;
        washed = false;
        return null;
    }
}
