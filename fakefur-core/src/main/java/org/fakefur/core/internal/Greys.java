package org.fakefur.core.internal;

/** A splash's picture: {@value #SIZE} by {@value #SIZE} unsigned greys. Nothing changes them. */
public record Greys(byte[] texels) {
    public static final int SIZE = 64;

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
