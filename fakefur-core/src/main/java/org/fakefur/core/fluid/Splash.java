package org.fakefur.core.fluid;

import org.fakefur.core.internal.Greys;
import org.fakefur.core.internal.Handle;

/** The picture of a stamp: how much fluid lands where. Immutable. */
public final class Splash extends Handle<Greys> {
    private Splash(byte[] texels) {
        super(new Greys(texels));
    }

    /** From unsigned greys, row by row from the top, of any size; it is kept at 64 by 64. Seen from outside, the stamp's heading points to the right; 0 is none and 255 a full hit. */
    public static Splash of(int width, int height, byte[] greys) {
        if (width < 1 || height < 1 || (long) width * height != greys.length) {
            throw new IllegalArgumentException(
                    "a splash of " + width + "x" + height + " needs one byte a texel, but was given " + greys.length);
        }
        byte[] texels = new byte[Greys.SIZE * Greys.SIZE];
        for (int i = 0; i < texels.length; i++) {
            int left = (int) ((long) (i % Greys.SIZE) * width / Greys.SIZE);
            int top = (int) ((long) (i / Greys.SIZE) * height / Greys.SIZE);
            int across = Math.max(1, width / Greys.SIZE);
            int down = Math.max(1, height / Greys.SIZE);
            long sum = 0;
            for (int j = 0; j < across * down; j++) {
                sum += greys[(top + j / across) * width + left + j % across] & 255;
            }
            texels[i] = (byte) (sum / ((long) across * down));
        }
        return new Splash(texels);
    }
}
