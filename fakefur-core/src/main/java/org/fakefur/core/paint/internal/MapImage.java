package org.fakefur.core.paint.internal;

import org.jspecify.annotations.Nullable;

/**
 * A fluid map on the CPU: four 16-bit channels for each texel, row by row from v = 0.
 *
 * @param clock the reading of the drying clock that red counts from: wetness is 2 red less the drying since
 * @param colors null if it has no colour map
 */
public record MapImage(
        int size, double clock, short[] texels, @Nullable Colors colors) {
    public static final int SMALLEST = 128;
    public static final int LARGEST = 4096;

    /** The {@link FluidChannels#COLOR_LAYERS layers} of a colour map, one after another. */
    public record Colors(int size, short[] texels) {}

    public MapImage(int size, double clock, short[] texels) {
        this(size, clock, texels, null);
    }

    public static boolean isValidSize(int size) {
        return size >= SMALLEST && size <= LARGEST && Integer.bitCount(size) == 1;
    }

    MapImage with(@Nullable Colors newColors) {
        return new MapImage(size, clock, texels, newColors);
    }
}
