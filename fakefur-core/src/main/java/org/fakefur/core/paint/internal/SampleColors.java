package org.fakefur.core.paint.internal;

/** The {@link FluidChannels colour channels} on one character's sample points. Its rule is the twin of paint/colors.frag. */
final class SampleColors {
    /** For each channel, every point. */
    final double[][] channels;

    private final SkinSamples samples;
    private final float[] look = new float[FluidChannels.COLOR_CHANNELS];
    private float covering;

    SampleColors(SkinSamples samples) {
        this.samples = samples;
        channels = new double[FluidChannels.COLOR_CHANNELS][samples.count];
    }

    /** Before the job's points. */
    void begin(Job job) {
        FluidChannels.look(job.fluid(), look);
        covering = FluidChannels.covering(job.fluid());
    }

    void apply(Job job, int i, float mask) {
        double amount = channels[FluidChannels.AMOUNT][i];
        double covered = job.share(covering, mask);
        if (amount > 0 || look[FluidChannels.AMOUNT] > 0) {
            double resistance = amount > 0 ? channels[FluidChannels.RESISTANCE][i] / amount : 0;
            double kept = (1 - covered) * job.unwashed(mask, resistance);
            for (int channel = 0; channel < channels.length; channel++) {
                if (channel != FluidChannels.SNOW) {
                    channels[channel][i] = kept * channels[channel][i] + covered * look[channel];
                }
            }
        }
        double snow = job.snowLeft(channels[FluidChannels.SNOW][i], mask);
        // Chosen: the deepest that it gets is uneven, which makes its clumps, and less on a slope.
        double deepest = Math.max(0.15, Math.min(1, 0.66 + 0.7 * samples.grain[i])) * Math.sqrt(mask);
        channels[FluidChannels.SNOW][i] = snow + job.share(job.fluid().snow(), mask) * Math.max(0, deepest - snow);
    }
}
