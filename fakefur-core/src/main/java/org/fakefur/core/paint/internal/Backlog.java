package org.fakefur.core.paint.internal;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the jobs that a full queue dropped would have done to one body's map, in a fixed amount of memory. A job moves each texel a share
 * of the way to its fluid, so any run of them is known from what it makes of a clean coat and of a soaked and soiled one. Those two are
 * kept on the sample points, and the marks that are too small for them are kept whole.
 */
public final class Backlog {
    /** In spacings of the sample points. */
    private static final float LARGEST_SPECK = 2;

    /** The washing that fills its channel, as paint/catch-up-colors.frag reads it. */
    private static final float MOST_WASHING = 64;

    /** The readings of the drying clock at the first job and the last. */
    public final double start;

    private double end;

    private final PaintSurface surface;
    private final SampleState fromClean;
    private final SampleState fromSoiled;
    /** For each point, how much of a difference in wetness at the start is still there. */
    private final float[] unwetted;

    /** For each point, the share of its colour that was covered, its washing, and the share of its snow that was taken. Null if the body has no colours. */
    private float @Nullable [] colorChanges;

    private double melted;
    private final SampleState.Listener listener = this::touch;
    private final Specks specks = new Specks();

    Backlog(PaintSurface surface, double start) {
        this.surface = surface;
        this.start = start;
        end = start;
        unwetted = new float[surface.samples.count];
        Arrays.fill(unwetted, 1);
        short[] full = new short[SampleState.CHANNELS * unwetted.length];
        Arrays.fill(full, (short) 0xFFFF);
        fromClean = new SampleState(surface.samples);
        fromSoiled = new SampleState(surface.samples);
        fromSoiled.set(full, start);
    }

    void add(Job job, boolean hasColors) {
        end = job.clock();
        if (hasColors && colorChanges == null) {
            colorChanges = new float[3 * unwetted.length];
        }
        if (!job.shape().isVolume()
                && job.width() < LARGEST_SPECK * surface.samples.spacing
                && specks.hasRoomFor(job)) {
            specks.add(job);
        } else {
            specks.fade(job, surface.samples);
            fromClean.apply(job, null);
            fromSoiled.apply(job, listener);
            melted += job.melting();
        }
    }

    private void touch(Job job, int i, float mask) {
        unwetted[i] *= 1 - job.share(job.fluid().wetness(), mask);
        if (colorChanges != null) {
            colorChanges[3 * i] += (1 - colorChanges[3 * i]) * job.share(FluidChannels.covering(job.fluid()), mask);
            colorChanges[3 * i + 1] += (float) job.washing(mask) / MOST_WASHING;
            colorChanges[3 * i + 2] += (1 - colorChanges[3 * i + 2]) * (float) (1 - job.snowKept(mask));
        }
    }

    public double end() {
        return end;
    }

    public MapImage fromClean() {
        return surface.sampleMap().of((point, channel) -> fromClean.value(point, channel, end), end);
    }

    /** Its wetness is 1 too high, and may have dried to below nothing. Its alpha is the share that was not wetted. */
    public MapImage fromSoiled() {
        return surface.sampleMap()
                .of(
                        (point, channel) -> channel == 3 ? unwetted[point] : fromSoiled.value(point, channel, end - 1),
                        end);
    }

    /** The colour layers of a clean coat, and one more for older colours and snow: covered, washed, taken and melted. Null if the body has no colours. */
    public MapImage.@Nullable Colors colors() {
        float[] changes = colorChanges;
        int own = 4 * FluidChannels.COLOR_LAYERS;
        return changes == null
                ? null
                : surface.sampleMap()
                        .layers(
                                FluidChannels.COLOR_LAYERS + 1,
                                (point, channel) -> channel < own
                                        ? fromClean.color(point, channel)
                                        : Math.min(1, channel < own + 3 ? changes[3 * point + channel - own] : melted));
    }

    /** To be painted after the two maps. */
    public List<Job> specks() {
        return specks.replay(end);
    }
}
