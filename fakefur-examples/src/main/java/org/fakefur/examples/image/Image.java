package org.fakefur.examples.image;

import java.util.Arrays;
import org.joml.Vector3f;

/** A picture as 0xAARRGGBB pixels, row by row from the top, with straight alpha. */
public record Image(int width, int height, int[] pixels) {
    public Image(int width, int height) {
        this(width, height, new int[width * height]);
    }

    public static Image filled(int width, int height, int argb) {
        Image image = new Image(width, height);
        Arrays.fill(image.pixels, argb);
        return image;
    }

    /** A pixel from channels that run from 0 to 1. They are clamped. */
    public static int pack(float red, float green, float blue, float alpha) {
        return toByte(alpha) << 24 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
    }

    public int get(int x, int y) {
        return pixels[y * width + x];
    }

    /** Copies another picture in, with its top left at x, y. It must fit. */
    public void paste(Image other, int x, int y) {
        for (int row = 0; row < other.height; row++) {
            System.arraycopy(other.pixels, row * other.width, pixels, (y + row) * width + x, other.width);
        }
    }

    /** Mixes a colour, 0xRRGGBB, into an opaque pixel. Outside the picture it does nothing. */
    public void blend(int x, int y, int rgb, float share) {
        if (x >= 0 && y >= 0 && x < width && y < height) {
            int mixed = 0xFF000000;
            for (int shift = 0; shift < 24; shift += 8) {
                mixed |= Math.round((1 - share) * (get(x, y) >> shift & 255) + share * (rgb >> shift & 255)) << shift;
            }
            pixels[y * width + x] = mixed;
        }
    }

    private static int toByte(float channel) {
        return Math.max(0, Math.min(255, Math.round(channel * 255)));
    }

    /** Averages the pixels under each new one. For shrinking. */
    public Image shrunk(int newWidth, int newHeight) {
        Image small = new Image(newWidth, newHeight);
        Arrays.setAll(small.pixels, i -> {
            int left = i % newWidth * width / newWidth;
            int top = i / newWidth * height / newHeight;
            int across = Math.max(1, width / newWidth);
            int down = Math.max(1, height / newHeight);
            Vector3f sum = new Vector3f();
            for (int j = 0; j < across * down; j++) {
                int pixel = get(left + j % across, top + j / across);
                sum.add((float) (pixel >> 16 & 255), (float) (pixel >> 8 & 255), (float) (pixel & 255));
            }
            sum.div(255f * across * down);
            return pack(sum.x, sum.y, sum.z, 1);
        });
        return small;
    }
}
