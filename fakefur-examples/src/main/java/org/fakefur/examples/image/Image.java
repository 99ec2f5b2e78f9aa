package org.fakefur.examples.image;

import java.util.Arrays;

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

    private static int toByte(float channel) {
        return Math.max(0, Math.min(255, Math.round(channel * 255)));
    }
}
