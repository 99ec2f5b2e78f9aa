package org.fakefur.examples.tools.patch;

/**
 * What real hairs do with a patch's geometry. Light is kept apart by how often it bounced, so one tracing serves every
 * albedo.
 *
 * @param hairSeenLit the chance that the eye sees a hair which the light also reaches
 * @param underSun radiance by number of bounces, from 1 on, for an albedo of 1
 * @param underSky the same under a uniform white sky
 */
public record TracedPatch(
        PatchCase patch,
        double coverage,
        double hairSeenLit,
        double skinSeenLit,
        double[] underSun,
        double[] underSky) {
    public double firstBounce(double albedo) {
        return albedo * underSun[0];
    }

    public double radiance(double albedo) {
        return sum(underSun, albedo);
    }

    public double skyRadiance(double albedo) {
        return sum(underSky, albedo);
    }

    private static double sum(double[] byBounce, double albedo) {
        double sum = 0;
        for (int bounce = byBounce.length - 1; bounce >= 0; bounce--) {
            sum = albedo * (sum + byBounce[bounce]);
        }
        return sum;
    }
}
