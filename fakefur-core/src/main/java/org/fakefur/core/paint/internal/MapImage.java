package org.fakefur.core.paint.internal;

/**
 * A fluid map on the CPU: four 16-bit channels for each texel, row by row from v = 0.
 *
 * @param clock the reading of the drying clock that red counts from: wetness is 2 red less the drying since
 */
public record MapImage(int size, double clock, short[] texels) {
    public static final int SMALLEST = 128;
    public static final int LARGEST = 4096;

    public static boolean isValidSize(int size) {
        return size >= SMALLEST && size <= LARGEST && Integer.bitCount(size) == 1;
    }
}
