package org.fakefur.examples.engines;

import java.nio.ByteBuffer;
import org.fakefur.examples.image.Image;

/** A picture for an engine's texture. */
final class Texels {
    private Texels() {}

    /** RGBA bytes, from the bottom row, as the examples' UVs want them. */
    static ByteBuffer bottomUp(Image image, ByteBuffer dest) {
        for (int y = image.height() - 1; y >= 0; y--) {
            for (int x = 0; x < image.width(); x++) {
                int argb = image.get(x, y);
                dest.put((byte) (argb >> 16))
                        .put((byte) (argb >> 8))
                        .put((byte) argb)
                        .put((byte) (argb >> 24));
            }
        }
        return dest.flip();
    }
}
