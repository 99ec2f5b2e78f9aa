package org.fakefur.examples.loader;

import java.util.Arrays;
import org.joml.Quaternionf;

/**
 * The keys of one animated property, which are sampled as glTF's appendix on interpolation says.
 *
 * @param times in seconds and in order; there is at least one
 * @param values as many for each key; a spline has its in-tangents, values and out-tangents
 */
record Track(float[] times, float[] values, Interpolation interpolation) {
    enum Interpolation {
        STEP,
        LINEAR,
        CUBICSPLINE
    }

    static Track constant(float... value) {
        return new Track(new float[1], value, Interpolation.STEP);
    }

    float[] at(float seconds) {
        int key = keyBefore(seconds);
        float share = share(key, seconds);
        float[] value = value(key);
        if (share == 0) {
            return value;
        }
        float[] next = value(key + 1);
        float span = times[key + 1] - times[key];
        int width = value.length;
        for (int i = 0; i < width; i++) {
            value[i] = interpolation == Interpolation.LINEAR
                    ? value[i] + share * (next[i] - value[i])
                    : hermite(
                            value[i],
                            span * values[(3 * key + 2) * width + i],
                            next[i],
                            span * values[(3 * key + 3) * width + i],
                            share);
        }
        return value;
    }

    Quaternionf rotationAt(float seconds) {
        int key = keyBefore(seconds);
        float share = share(key, seconds);
        return interpolation == Interpolation.LINEAR && share > 0
                ? rotation(value(key)).slerp(rotation(value(key + 1)), share).normalize()
                : rotation(at(seconds));
    }

    private int keyBefore(float seconds) {
        int found = Arrays.binarySearch(times, seconds);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    /** Of the way to the next key; 0 where the value holds. */
    private float share(int key, float seconds) {
        return interpolation == Interpolation.STEP || key == times.length - 1 || seconds <= times[key]
                ? 0
                : (seconds - times[key]) / (times[key + 1] - times[key]);
    }

    private float[] value(int key) {
        int run = values.length / times.length;
        int tangents = interpolation == Interpolation.CUBICSPLINE ? run / 3 : 0;
        return Arrays.copyOfRange(values, key * run + tangents, (key + 1) * run - tangents);
    }

    private static float hermite(float from, float leaving, float to, float arriving, float t) {
        return from + t * t * (3 - 2 * t) * (to - from) + t * (1 - t) * ((1 - t) * leaving - t * arriving);
    }

    private static Quaternionf rotation(float[] xyzw) {
        Quaternionf unit = new Quaternionf(xyzw[0], xyzw[1], xyzw[2], xyzw[3]).normalize();
        return unit.isFinite() ? unit : unit.identity();
    }
}
