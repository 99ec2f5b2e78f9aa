package org.fakefur.gl.internal.pattern;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/**
 * Paints the row of tufts that shells.glsl reads, each with its root at the bottom: red is the cover of the dry tuft, green
 * its hairs' tint around 128, blue the cover of the same tuft as a wet lock, and alpha that lock's glint. All numbers here
 * are chosen by eye.
 */
final class TuftPattern {
    private static final int KINDS = 16;
    private static final int TUFT_WIDTH = 64;
    static final int WIDTH = KINDS * TUFT_WIDTH;
    static final int HEIGHT = 256;

    private static final int HAIRS = 56;
    private static final double MEAN_GLINT = 1 / 12.0;

    private final float[] cover = new float[WIDTH * HEIGHT];
    private final float[] tint = new float[WIDTH * HEIGHT];
    private final float[] lockCover = new float[WIDTH * HEIGHT];
    private final float[] glint = new float[WIDTH * HEIGHT];
    private final Random random = new Random(3);

    private TuftPattern() {}

    /** RGBA, twice {@link #WIDTH} wide: the row, and beside it copies that are each half as wide as the last. */
    static byte[] paint() {
        TuftPattern pattern = new TuftPattern();
        for (int kind = 0; kind < KINDS; kind++) {
            pattern.paintTuft(kind);
        }
        return pattern.levels();
    }

    private void paintTuft(int kind) {
        // Spread evenly, so that the tufts lean neither way on average.
        double aim = 0.5 * (2.0 * kind / (KINDS - 1) - 1);
        double bow = 0.35 * random.nextGaussian();
        double ridge = random.nextDouble(-0.45, 0.45);
        double polish = Math.pow(random.nextDouble(0.3, 1), 2);
        double peak = random.nextDouble(0.3, 0.6);
        for (int hair = 0; hair < HAIRS; hair++) {
            double root = random.nextDouble(-0.9, 0.9);
            double tip = 0.75 * root + 0.3 * aim + 0.2 * random.nextGaussian();
            double length = hair % 5 == 0 ? random.nextDouble(0.82, 0.98) : random.nextDouble(0.35, 0.82);
            double own = random.nextDouble(-1, 1);
            stroke(kind, length, 0.06, t -> root + t * (tip - root + bow * (1 - t)), (at, share, t) -> {
                cover[at] += (float) (share * (1 - cover[at]));
                tint[at] += (float) (share * (own - tint[at]));
            });
            double shine = polish * Math.exp(-45 * Math.pow(root - ridge, 2));
            double stray = hair % 30 == 0 ? 0.2 * random.nextGaussian() : 0;
            stroke(
                    kind,
                    Math.min(0.98, length + 0.06),
                    0.045,
                    t -> 0.93 * root * (1 - t) * Math.min(1, 0.4 + 2 * t) + t * (0.6 * aim + stray + bow * (1 - t)),
                    (at, share, t) -> {
                        lockCover[at] += (float) (share * (1 - lockCover[at]));
                        glint[at] += (float) (share
                                * (shine * Math.exp(-22 * Math.pow(t - peak, 2)) * random.nextDouble(0.6, 1)
                                        - glint[at]));
                    });
        }
    }

    private interface Brush {
        void touch(int texel, double share, double t);
    }

    /** A hair that tapers to a point. Its path runs from -1 to 1 across the tuft, by the share of the tuft's height. */
    private static void stroke(int kind, double length, double halfWidth, DoubleUnaryOperator path, Brush brush) {
        for (int row = 0; row < length * HEIGHT; row++) {
            double t = (row + 0.5) / HEIGHT;
            double center = TUFT_WIDTH / 2.0 * (1 + path.applyAsDouble(t));
            double reach = TUFT_WIDTH / 2.0 * halfWidth * Math.pow(Math.max(0, 1 - t / length), 0.4);
            for (int column = Math.max(0, (int) (center - reach));
                    column < Math.min(TUFT_WIDTH, center + reach);
                    column++) {
                brush.touch(
                        row * WIDTH + kind * TUFT_WIDTH + column,
                        Math.min(column + 1, center + reach) - Math.max(column, center - reach),
                        t);
            }
        }
    }

    private byte[] levels() {
        byte[] rgba = new byte[4 * 2 * WIDTH * HEIGHT];
        float[][] channels = {cover, tint, lockCover, glint};
        for (int width = WIDTH; width >= 2 * KINDS; width /= 2) {
            byte[] level = encode(channels);
            for (int row = 0; row < HEIGHT; row++) {
                System.arraycopy(level, 4 * row * width, rgba, 4 * (2 * WIDTH * (row + 1) - 2 * width), 4 * width);
            }
            Arrays.setAll(channels, channel -> narrowed(channels[channel]));
        }
        return rgba;
    }

    private static float[] narrowed(float[] values) {
        float[] half = new float[values.length / 2];
        for (int i = 0; i < half.length; i++) {
            half[i] = (values[2 * i] + values[2 * i + 1]) / 2;
        }
        return half;
    }

    /** Every level gets the same mean tint and glint where there is hair, so that distance changes neither. */
    private static byte[] encode(float[][] channels) {
        double meanTint = weightedMean(channels[1], channels[0]);
        double glintScale = MEAN_GLINT / weightedMean(channels[3], channels[2]);
        byte[] rgba = new byte[4 * channels[0].length];
        for (int i = 0; i < channels[0].length; i++) {
            rgba[4 * i] = toByte(channels[0][i]);
            rgba[4 * i + 1] = toByte(0.5 + 0.5 * (channels[1][i] - meanTint));
            rgba[4 * i + 2] = toByte(channels[2][i]);
            rgba[4 * i + 3] = toByte(glintScale * channels[3][i]);
        }
        return rgba;
    }

    private static double weightedMean(float[] values, float[] weights) {
        double sum = 0;
        double total = 0;
        for (int i = 0; i < values.length; i++) {
            // Several shells draw each texel, so a faint one hides more than its cover says.
            double weight = -Math.expm1(-4 * weights[i]);
            sum += values[i] * weight;
            total += weight;
        }
        return sum / total;
    }

    private static byte toByte(double value) {
        return (byte) Math.round(255 * Math.max(0, Math.min(1, value)));
    }
}
