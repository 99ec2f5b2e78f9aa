package org.fakefur.gl.internal.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Paints the tile that strands.glsl reads, six hair lengths a side: red is the shade of dry hair, green that of wet
 * locks, blue their glints and alpha the slope of their sides. Blue's mean is 32, and the others' 128. All numbers here are chosen
 * by eye.
 */
final class StrandPattern {
    static final int SIZE = 512;

    private static final double HAIR_LENGTH = SIZE / 6.0;

    /** From here on a level is flat, so that the far field is reached exactly. */
    private static final int FIRST_FLAT_LEVEL = 5;

    private static final float[] SOFTENING = {0.25f, 0.5f, 0.25f};

    /** Derived: with halving and bilinear filtering, this gives each level the blur that strands.glsl expects of it. */
    private static final float[] PYRAMID = {1 / 64f, 6 / 64f, 15 / 64f, 20 / 64f, 15 / 64f, 6 / 64f, 1 / 64f};

    private StrandPattern() {}

    /** RGBA for each mipmap level. */
    static List<byte[]> paint() {
        StrandCanvas dry = tufts(new Random(1));
        StrandCanvas wet = locks(new Random(2));
        float[] dryShade = dry.shade(8, 3.5);
        float[] wetShade = wet.shade(10, 3.2);
        // Dry hair already parts softly where the locks will form, which also keeps it furry from further away.
        float[] parting = Rasters.boxBlur(wetShade, SIZE, 4);
        for (int i = 0; i < dryShade.length; i++) {
            dryShade[i] += 0.75f * parting[i];
        }
        // Glints are most of a dark wet coat's light, so any finer detail in them would flicker.
        float[] glints = Rasters.boxBlur(Rasters.boxBlur(wet.glint, SIZE, 2), SIZE, 3);
        float[][] channels = {
            standardized(dryShade, 0.33), standardized(wetShade, 0.39), sparkles(glints), standardized(wet.slope, 0.36)
        };
        List<byte[]> levels = new ArrayList<>();
        for (int size = SIZE; size >= 1; size /= 2) {
            byte[] rgba = new byte[4 * size * size];
            for (int channel = 0; channel < 4; channel++) {
                float[] values = size == SIZE ? Rasters.blurred(channels[channel], size, SOFTENING) : channels[channel];
                int mean = channel == 2 ? 32 : 128;
                for (int i = 0; i < values.length; i++) {
                    rgba[4 * i + channel] = (byte) (mean
                            + (levels.size() < FIRST_FLAT_LEVEL ? Math.round(Math.min(mean, 127) * values[i]) : 0));
                }
                channels[channel] = Rasters.halved(Rasters.blurred(values, size, PYRAMID), size);
            }
            levels.add(rgba);
        }
        return levels;
    }

    /** Dry hair lies in loose tufts that share a heading and a tint. */
    private static StrandCanvas tufts(Random random) {
        StrandCanvas canvas = new StrandCanvas(SIZE);
        for (int tuft = 0; tuft < 1100; tuft++) {
            double x = random.nextDouble(SIZE);
            double y = random.nextDouble(SIZE);
            double drift = 0.1 * HAIR_LENGTH * random.nextGaussian();
            double curve = 0.06 * HAIR_LENGTH * random.nextGaussian();
            double lift = random.nextDouble(0.5);
            double tint = 0.3 * random.nextGaussian();

            for (int hair = 0; hair < 11; hair++) {
                double root = 0.05 * HAIR_LENGTH * random.nextGaussian();
                double tip = 0.45 * root + 0.012 * HAIR_LENGTH * random.nextGaussian();
                double own = lift + random.nextDouble(0.06);
                canvas.draw(
                        new StrandCanvas.Hair(tint + 0.14 * random.nextGaussian(), 0, 0),
                        y + random.nextDouble(0.25 * HAIR_LENGTH),
                        HAIR_LENGTH * random.nextDouble(0.8, 1.25),
                        t -> x + root + t * (tip - root + drift + t * curve),
                        t -> own + 0.6 * t);
            }
        }
        return canvas;
    }

    /** Water pulls hairs together into fine locks, and those into coarse ones. Locks keep their distance, hence the grid. */
    private static StrandCanvas locks(Random random) {
        StrandCanvas canvas = new StrandCanvas(SIZE);
        int columns = 21;
        int rows = 12;
        for (int lock = 0; lock < columns * rows; lock++) {
            double x = (lock % columns + random.nextDouble(1.2)) * SIZE / columns;
            double y = (Math.floorDiv(lock, columns) + random.nextDouble(1.2)) * SIZE / rows;
            paintLock(canvas, random, x, y);
        }
        return canvas;
    }

    private static void paintLock(StrandCanvas canvas, Random random, double x, double y) {
        double scale = Math.pow(2, random.nextDouble(-1.2, 1.4));
        double halfWidth = 0.13 * HAIR_LENGTH * scale;
        double length = 1.75 * HAIR_LENGTH * Math.pow(scale, 0.4);
        double drift = 0.07 * length * random.nextGaussian();
        double curve = 0.07 * length * random.nextGaussian();
        double lift = random.nextDouble(0.2);
        // A few locks are much lighter, which balances the dark gaps.
        double tint = 0.9 * Math.pow(random.nextDouble(), 4);
        int parts = (int) Math.ceil(2 * scale);
        for (int part = 0; part < parts; part++) {
            double middle = (2.0 * part + 1) / parts - 1;
            double reach = length * random.nextDouble(0.8, 1) * (1 - 0.25 * Math.abs(middle));
            double partTint = tint + 0.12 * random.nextGaussian();
            double polish = Math.pow(random.nextDouble(0.1, 1), 3);
            for (double within = -1; within < 1; within += 0.8 * parts / halfWidth) {
                double side = middle + within / parts;
                double fromMiddle = side - middle;
                double own = lift + 0.16 * (1 - side * side) + 0.06 * (1 - within * within) + random.nextDouble(0.04);
                canvas.draw(
                        new StrandCanvas.Hair(
                                partTint + 0.2 * random.nextGaussian(), side, polish * Math.exp(-9 * within * within)),
                        y,
                        reach * random.nextDouble(0.88, 1),
                        t -> x
                                + halfWidth * (middle * (1 - 0.7 * t * t) + fromMiddle * (1 - t * t))
                                + t * (drift + t * curve),
                        t -> own + 0.8 * t);
            }
        }
    }

    /** As shares of their mean, less 1, and at most what a byte holds. Clamping moves the mean, hence the rounds. */
    private static float[] sparkles(float[] glints) {
        float[] result = glints.clone();
        for (int round = 0; round < 6; round++) {
            double mean = IntStream.range(0, result.length)
                    .mapToDouble(i -> result[i])
                    .average()
                    .orElseThrow();
            for (int i = 0; i < result.length; i++) {
                result[i] = (float) Math.min(result[i] / mean, 255 / 32.0);
            }
        }
        for (int i = 0; i < result.length; i++) {
            result[i]--;
        }
        return result;
    }

    /** With no mean, about the given deviation, and within -1..1. Clamping moves the mean, hence the rounds. */
    private static float[] standardized(float[] values, double deviation) {
        float[] result = values.clone();
        for (int round = 0; round < 3; round++) {
            double sum = 0;
            double squares = 0;
            for (float value : result) {
                sum += value;
                squares += value * value;
            }
            double mean = sum / result.length;
            double scale = deviation / Math.sqrt(squares / result.length - mean * mean);
            for (int i = 0; i < result.length; i++) {
                result[i] = (float) Math.max(-1, Math.min(1, (result[i] - mean) * scale));
            }
        }
        return result;
    }
}
