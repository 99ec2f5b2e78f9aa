package org.fakefur.core.paint.internal;

import org.joml.Vector3d;

/** How hard a body shakes itself: how much its skin accelerates about the body's own mean. One that jumps or rides as a whole does not shake. */
public final class Agitation {
    public interface SkinMotion {
        /** In metres a second squared. */
        Vector3d acceleration(int sample, Vector3d dest);
    }

    private static final int PROBES = 32;

    // Chosen: the accelerations at which shaking starts to throw things off, and is in full swing.
    private static final double LEAST_SHAKE = 5;
    private static final double FULL_SHAKE = 12;

    private final SkinSamples samples;
    private final SkinMotion motion;
    private final double memory;
    private final Vector3d mean = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private double level;

    /** It is smoothed over {@code memory} seconds, so that one jolt does not count and the turn of each swing does. */
    public Agitation(SkinSamples samples, SkinMotion motion, double memory) {
        this.samples = samples;
        this.motion = motion;
        this.memory = memory;
    }

    /** The sample points that it looks at are this far apart, from half of that on. */
    public int stride() {
        return Math.max(1, samples.count / PROBES);
    }

    public void calm() {
        level = 0;
    }

    /** From 0 to 1, after that many more seconds. */
    public double advance(double seconds) {
        double area = 0;
        mean.zero();
        for (int sample = stride() / 2; sample < samples.count; sample += stride()) {
            area += samples.areas[sample];
            mean.fma(samples.areas[sample], motion.acceleration(sample, scratch));
        }
        mean.div(area);
        double now = 0;
        for (int sample = stride() / 2; sample < samples.count; sample += stride()) {
            now += samples.areas[sample]
                    / area
                    * motion.acceleration(sample, scratch).distance(mean);
        }
        level += ((now >= 0 ? Math.min(now, 3 * FULL_SHAKE) : 0) - level) * Math.min(1, seconds / memory);
        return Math.max(0, Math.min(1, (level - LEAST_SHAKE) / (FULL_SHAKE - LEAST_SHAKE)));
    }
}
