package org.fakefur.core.paint.internal;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.zip.InflaterInputStream;

/** A fluid map, compressed as a save holds it. Paint is smooth, so differences along a row are small, and their high bytes nearly all alike. */
public record PackedMap(int size, double clock, byte[] bytes) {
    private static final short[] UNKEPT = {};

    public static PackedMap of(MapImage image) {
        return new PackedMap(image.size(), image.clock(), SaveFile.deflated(out -> {
            writeRows(out, image.size(), image.texels());
            MapImage.Colors colors = image.colors();
            if (colors != null) {
                out.writeByte(Integer.numberOfTrailingZeros(colors.size()));
                writeRows(out, colors.size(), colors.texels());
            }
        }));
    }

    /** Throws {@link IllegalArgumentException} if it could not be expanded. It needs no more memory than a row. */
    void check() {
        read(false);
    }

    public MapImage expand() {
        return read(true);
    }

    private MapImage read(boolean keep) {
        try (DataInputStream in = new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(bytes)))) {
            MapImage image = new MapImage(size, clock, readRows(in, size, size, keep));
            int power = in.read();
            if (power < 0) {
                return image;
            }
            int side = 1 << Math.min(power, 30);
            if (!MapImage.isValidSize(side)) {
                throw new IllegalArgumentException("it is corrupted: its colour map has a side of " + side);
            }
            return image.with(new MapImage.Colors(side, readRows(in, side, FluidChannels.COLOR_LAYERS * side, keep)));
        } catch (IOException e) {
            throw new IllegalArgumentException("it is corrupted: its map cannot be expanded", e);
        }
    }

    private static void writeRows(DataOutputStream out, int width, short[] texels) throws IOException {
        byte[] row = new byte[8 * width];
        for (int first = 0; first < texels.length; first += 4 * width) {
            for (int i = 0; i < 4 * width; i++) {
                int difference = texels[first + i] - (i < 4 ? 0 : texels[first + i - 4]);
                int at = i % 4 * 2 * width + i / 4;
                row[at] = (byte) (difference >> 8);
                row[at + width] = (byte) difference;
            }
            out.write(row);
        }
    }

    private static short[] readRows(DataInputStream in, int width, int height, boolean keep) throws IOException {
        short[] texels = keep ? new short[4 * width * height] : UNKEPT;
        byte[] row = new byte[8 * width];
        for (int first = 0; first < 4 * width * height; first += 4 * width) {
            in.readFully(row);
            for (int i = 0; keep && i < 4 * width; i++) {
                int at = i % 4 * 2 * width + i / 4;
                texels[first + i] =
                        (short) ((i < 4 ? 0 : texels[first + i - 4]) + (row[at] << 8 | (row[at + width] & 255)));
            }
        }
        return texels;
    }
}
