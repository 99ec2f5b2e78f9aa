package org.fakefur.gl.internal.pattern;

import java.util.Arrays;

/** Filters for one channel of a picture, stored row by row. */
final class Rasters {
    private Rasters() {}

    /** Of a square that wraps round, whose size is a power of two. */
    static float[] boxBlur(float[] values, int size, int reach) {
        float[] weights = new float[2 * reach + 1];
        Arrays.fill(weights, 1f / weights.length);
        return blurred(values, size, weights);
    }

    /** Of a square that wraps round, whose size is a power of two. */
    static float[] blurred(float[] values, int size, float[] weights) {
        return convolvedAndTransposed(convolvedAndTransposed(values, size, weights), size, weights);
    }

    /** The next mipmap level. */
    static float[] halved(float[] values, int width) {
        float[] half = new float[values.length / 4];
        for (int i = 0; i < values.length && width > 1; i++) {
            half[i / width / 2 * (width / 2) + i % width / 2] += values[i] / 4;
        }
        return half;
    }

    private static float[] convolvedAndTransposed(float[] values, int size, float[] weights) {
        float[] result = new float[values.length];
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                float sum = 0;
                for (int tap = 0; tap < weights.length; tap++) {
                    sum += weights[tap] * values[y * size + ((x + tap - weights.length / 2) & (size - 1))];
                }
                result[x * size + y] = sum;
            }
        }
        return result;
    }
}
