package org.fakefur.core.fluid;

/** The picture of a stamp: how much fluid lands where. Immutable. */
public final class Splash {
    /** The side at which it is kept, in texels. */
    public static final int SIZE = 64;

    private final byte[] texels;

    private Splash(byte[] texels) {
        this.texels = texels;
    }

    /** From unsigned greys, row by row from the top, of any size. Seen from outside, the stamp's heading points to the right; 0 is none and 255 a full hit. */
    public static Splash of(int width, int height, byte[] greys) {
        if (width < 1 || height < 1 || (long) width * height != greys.length) {
            throw new IllegalArgumentException(
                    "a splash of " + width + "x" + height + " needs one byte a texel, but was given " + greys.length);
        }
        byte[] texels = new byte[SIZE * SIZE];
        for (int i = 0; i < texels.length; i++) {
            int left = (int) ((long) (i % SIZE) * width / SIZE);
            int top = (int) ((long) (i / SIZE) * height / SIZE);
            int across = Math.max(1, width / SIZE);
            int down = Math.max(1, height / SIZE);
            long sum = 0;
            for (int j = 0; j < across * down; j++) {
                sum += greys[(top + j / across) * width + left + j % across] & 255;
            }
            texels[i] = (byte) (sum / ((long) across * down));
        }
        return new Splash(texels);
    }

    /** A copy of its {@value #SIZE} by {@value #SIZE} greys. */
    public byte[] texels() {
        return texels.clone();
    }

    /** From 0 to 1, blended between texels, at a place from -1 to 1 on each axis. It is 0 outside. */
    public float at(float along, float across) {
        if (!(Math.abs(along) < 1 && Math.abs(across) < 1)) {
            return 0;
        }
        float x = (0.5f + 0.5f * along) * (SIZE - 1);
        float y = (0.5f + 0.5f * across) * (SIZE - 1);
        int column = Math.min((int) x, SIZE - 2);
        int row = Math.min((int) y, SIZE - 2);
        return ((row + 1 - y) * inRow(row, column, x - column) + (y - row) * inRow(row + 1, column, x - column)) / 255;
    }

    private float inRow(int row, int column, float share) {
        return (1 - share) * (texels[row * SIZE + column] & 255) + share * (texels[row * SIZE + column + 1] & 255);
    }
}
