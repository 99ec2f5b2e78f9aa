package org.fakefur.core.paint.internal;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.fakefur.core.fluid.Fluid;
import org.jspecify.annotations.Nullable;

/** The fluids on one character's sample points, and their means. Its caller keeps it to one thread at a time. */
final class SampleState {
    static final int CHANNELS = 4;

    private final SkinSamples samples;
    /** The reading of the drying clock at which each point is dry, so that drying changes nothing here. */
    private final double[] dryAt;
    /** Stickiness, dirt, and stickiness times paleness. A float would round a slow dose away. */
    private final double[] stains;
    /** Null until a fluid with a colour, or snow, lands. */
    @Nullable
    SampleColors colors;

    /** For each bone and then the body. */
    private final float[] means;

    private double clockOfMeans = Double.NaN;
    private boolean blank = true;

    SampleState(SkinSamples samples) {
        this.samples = samples;
        dryAt = new double[samples.count];
        stains = new double[3 * samples.count];
        means = new float[CHANNELS * samples.firstOfBone.length];
    }

    /** Whether nothing has been applied or set since it was made or wiped. */
    boolean isBlank() {
        return blank;
    }

    void wipe() {
        Arrays.fill(dryAt, 0);
        Arrays.fill(stains, 0);
        colors = null;
        clockOfMeans = Double.NaN;
        blank = true;
    }

    /** Hears each point that a job touches. */
    interface Listener {
        void touch(Job job, int i, float mask);
    }

    /** Returns the area that it covered, on the mesh at rest. */
    double apply(Job job, @Nullable Listener listener) {
        blank = false;
        clockOfMeans = Double.NaN;
        if (colors == null && FluidChannels.needsColors(job.fluid())) {
            colors = new SampleColors(samples);
        }
        if (colors != null) {
            colors.begin(job);
        }
        if (job.shape().isVolume()) {
            return apply(job, 0, samples.count, listener);
        }
        SampleGrid grid = samples.grid;
        float[] ball = job.data();
        int left = grid.cell(0, ball[0] - ball[3]);
        int right = grid.cell(0, ball[0] + ball[3]);
        double area = 0;
        for (int z = grid.cell(2, ball[2] - ball[3]); z <= grid.cell(2, ball[2] + ball[3]); z++) {
            for (int y = grid.cell(1, ball[1] - ball[3]); y <= grid.cell(1, ball[1] + ball[3]); y++) {
                area += apply(job, grid.first(left, y, z), grid.first(right + 1, y, z), listener);
            }
        }
        return area;
    }

    double deepestStain() {
        return colors == null
                ? deepest(stains)
                : Math.max(
                        deepest(stains),
                        Math.max(
                                deepest(colors.channels[FluidChannels.AMOUNT]),
                                deepest(colors.channels[FluidChannels.SNOW])));
    }

    static double deepest(double[] values) {
        double deepest = 0;
        for (double value : values) {
            deepest = Math.max(deepest, value);
        }
        return deepest;
    }

    private double apply(Job job, int first, int end, @Nullable Listener listener) {
        double area = 0;
        for (int at = first; at < end; at++) {
            int i = samples.grid.points[at];
            float mask = job.reaches(samples, i) ? job.mask(samples, i) : 0;
            if (mask > 0) {
                area += (double) mask * samples.areas[i];
                touch(job, i, mask);
                if (listener != null) {
                    listener.touch(job, i, mask);
                }
            }
        }
        return area;
    }

    private void touch(Job job, int i, float mask) {
        Fluid fluid = job.fluid();
        double wetness = Math.max(0, dryAt[i] - job.clock());
        dryAt[i] = job.clock() + wetness + (1 - wetness) * job.share(fluid.wetness(), mask);
        double kept = 1.0 - job.share(fluid.washing(), mask);
        double sticky = job.share(FluidChannels.plainStickiness(fluid), mask);
        double dirt = job.share(FluidChannels.plainDirt(fluid), mask);
        stains[3 * i] = kept * stains[3 * i] * (1 - sticky) + sticky;
        stains[3 * i + 1] = kept * stains[3 * i + 1] * (1 - dirt) + dirt;
        stains[3 * i + 2] = kept * stains[3 * i + 2] * (1 - sticky) + sticky * fluid.paleness();
        if (colors != null) {
            dryAt[i] += job.meltwater(color(i, FluidChannels.SNOW), wetness);
            colors.apply(job, i, mask);
        }
    }

    /** Channel 0 is wetness, and the rest are the stains. The bone after the last is the whole body. */
    float mean(int bone, int channel, double clock) {
        if (clock != clockOfMeans) {
            int body = samples.firstOfBone.length - 1;
            for (int each = 0; each < body; each++) {
                average(samples.firstOfBone[each], samples.firstOfBone[each + 1], clock, each);
            }
            average(0, samples.count, clock, body);
            clockOfMeans = clock;
        }
        return means[CHANNELS * bone + channel];
    }

    /** The body's mean of something that smells, which counts only a third where it is dry. */
    float fresh(IntToDoubleFunction amount, double clock) {
        double sum = 0;
        double area = 0;
        for (int i = 0; i < samples.count; i++) {
            sum += samples.areas[i] * amount.applyAsDouble(i) * (1 + 2 * value(i, 0, clock)) / 3;
            area += samples.areas[i];
        }
        return (float) (sum / area);
    }

    /** Every point's channels, in 16 bits. */
    short[] values(double clock) {
        short[] values = new short[CHANNELS * samples.count];
        for (int i = 0; i < values.length; i++) {
            values[i] = (short) Math.round(0xFFFF * value(i / CHANNELS, i % CHANNELS, clock));
        }
        return values;
    }

    void pack(ByteBuffer dest, int colorLayers, double clock) {
        for (int layer = -1; layer < colorLayers; layer++) {
            for (int i = 0; i < samples.count; i++) {
                int texel = 0;
                for (int channel = 0; channel < CHANNELS; channel++) {
                    double value = layer < 0 ? value(i, channel, clock) : color(i, CHANNELS * layer + channel);
                    texel = (texel << 8) | Math.min(255, (int) (255 * value + 0.5));
                }
                dest.putInt(texel);
            }
        }
    }

    void set(short[] values, double clock) {
        blank = false;
        for (int i = 0; i < samples.count; i++) {
            dryAt[i] = clock + (values[CHANNELS * i] & 0xFFFF) / 65535.0;
            for (int stain = 0; stain < 3; stain++) {
                stains[3 * i + stain] = (values[CHANNELS * i + 1 + stain] & 0xFFFF) / 65535f;
            }
        }
        clockOfMeans = Double.NaN;
    }

    double value(int i, int channel, double clock) {
        return channel == 0 ? Math.max(0, dryAt[i] - clock) : stains[3 * i + channel - 1];
    }

    /** As {@link #value}, with the stickiness or dirt of fluids that have their own colours. */
    double total(int i, int channel, double clock) {
        double plain = value(i, channel, clock);
        return channel == 1 || channel == 2
                ? plain + (1 - plain) * color(i, channel == 1 ? FluidChannels.STICKINESS : FluidChannels.DIRT)
                : plain;
    }

    double color(int i, int channel) {
        return colors == null ? 0 : colors.channels[channel][i];
    }

    /** Every colour channel, or none. */
    List<SavedChannel> savedColors() {
        return colors == null
                ? List.of()
                : Stream.of(colors.channels)
                        .map(channel -> SavedChannel.of(samples, channel, 0))
                        .toList();
    }

    void setColors(List<SavedChannel> saved) {
        colors = saved.isEmpty() ? null : new SampleColors(samples);
        for (int channel = 0; colors != null && channel < saved.size(); channel++) {
            saved.get(channel).copyTo(colors.channels[channel], 0);
        }
        clockOfMeans = Double.NaN;
    }

    private void average(int first, int end, double clock, int slot) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            double sum = 0;
            double area = 0;
            for (int i = first; i < end; i++) {
                sum += samples.areas[i] * total(i, channel, clock);
                area += samples.areas[i];
            }
            means[CHANNELS * slot + channel] = area == 0 ? 0 : (float) (sum / area);
        }
    }
}
