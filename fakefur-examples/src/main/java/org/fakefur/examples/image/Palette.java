package org.fakefur.examples.image;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;

/** 255 colours for a set of pictures, by a variant of Heckbert's median cut. ImageIO's own would differ from frame to frame. */
final class Palette {
    /** The index that is left over, for a transparent pixel. */
    static final int CLEAR = 255;

    private static final int SAMPLES = 200_000;

    private final int[] colors = new int[CLEAR + 1];
    private final Map<Integer, Byte> nearest = new HashMap<>();

    Palette(List<Image> pictures) {
        Random random = new Random(1);
        // Distinct colours, or a plain backdrop would take most of the palette.
        int[] samples = IntStream.range(0, SAMPLES)
                .map(i -> {
                    int[] pixels = pictures.get(i % pictures.size()).pixels();
                    return pixels[random.nextInt(pixels.length)];
                })
                .distinct()
                .toArray();
        PriorityQueue<Box> boxes = new PriorityQueue<>(Comparator.comparingDouble(box -> -box.error()));
        boxes.add(Box.of(samples));
        while (boxes.size() < CLEAR && boxes.element().error() > 0) {
            boxes.addAll(boxes.remove().halves());
        }
        for (int i = 0; !boxes.isEmpty(); i++) {
            colors[i] = boxes.remove().mean();
        }
    }

    IndexColorModel colorModel() {
        return new IndexColorModel(8, colors.length, colors, 0, false, CLEAR, DataBuffer.TYPE_BYTE);
    }

    /** With a fixed dither, which hides bands and stays the same where the picture does. */
    byte[] indices(Image picture) {
        byte[] indices = new byte[picture.pixels().length];
        for (int i = 0; i < indices.length; i++) {
            int dither = ((i % picture.width() & 1) * 2 + (i / picture.width() & 1) * 3) % 4 - 1;
            int color = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                color |= (Math.max(0, Math.min(255, channel(picture.pixels()[i], shift) + dither)) & 0xFE) << shift;
            }
            indices[i] = nearest.computeIfAbsent(color, this::search);
        }
        return indices;
    }

    boolean isWithin(byte index, byte other, int levels) {
        return distance(colors[index & 255], colors[other & 255]) <= levels * levels;
    }

    private byte search(int color) {
        int best = 0;
        for (int i = 1; i < CLEAR; i++) {
            best = distance(color, colors[i]) < distance(color, colors[best]) ? i : best;
        }
        return (byte) best;
    }

    static int distance(int first, int second) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = channel(first, shift) - channel(second, shift);
            sum += difference * difference;
        }
        return sum;
    }

    private static int channel(int color, int shift) {
        return color >> shift & 255;
    }

    private record Box(int[] colors, int mean, int widestShift, double error) {
        static Box of(int[] colors) {
            int mean = 0;
            int widest = 0;
            double largest = 0;
            for (int shift : new int[] {0, 8, 16}) {
                double average = Arrays.stream(colors)
                        .map(color -> channel(color, shift))
                        .average()
                        .orElse(0);
                double error = Arrays.stream(colors)
                        .mapToDouble(color -> Math.pow(channel(color, shift) - average, 2))
                        .sum();
                mean |= (int) Math.round(average) << shift;
                widest = error > largest ? shift : widest;
                largest = Math.max(largest, error);
            }
            return new Box(colors, mean, widest, largest);
        }

        List<Box> halves() {
            // At the mean, so that a rare but distinct colour, such as a sun's, gets an entry of its own.
            double middle = Arrays.stream(colors)
                    .map(color -> channel(color, widestShift))
                    .average()
                    .orElse(0);
            return List.of(
                    of(Arrays.stream(colors)
                            .filter(color -> channel(color, widestShift) <= middle)
                            .toArray()),
                    of(Arrays.stream(colors)
                            .filter(color -> channel(color, widestShift) > middle)
                            .toArray()));
        }
    }
}
