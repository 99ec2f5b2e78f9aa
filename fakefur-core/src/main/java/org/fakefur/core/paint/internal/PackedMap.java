package org.fakefur.core.paint.internal;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.function.ObjIntConsumer;
import java.util.zip.InflaterInputStream;

/** A fluid map, compressed as a save holds it. Paint is smooth, so differences along a row are small, and their high bytes nearly all alike. */
public record PackedMap(int size, double clock, byte[] bytes) {
    public static PackedMap of(MapImage image) {
        short[] texels = image.texels();
        int size = image.size();
        return new PackedMap(size, image.clock(), SaveFile.deflated(out -> {
            byte[] row = new byte[8 * size];
            for (int first = 0; first < texels.length; first += 4 * size) {
                for (int i = 0; i < 4 * size; i++) {
                    int difference = texels[first + i] - (i < 4 ? 0 : texels[first + i - 4]);
                    int at = i % 4 * 2 * size + i / 4;
                    row[at] = (byte) (difference >> 8);
                    row[at + size] = (byte) difference;
                }
                out.write(row);
            }
        }));
    }

    /** Throws {@link IllegalArgumentException} if it could not be expanded. It needs no more memory than a row. */
    void check() {
        readRows((row, y) -> {});
    }

    public MapImage expand() {
        short[] texels = new short[4 * size * size];
        readRows((row, y) -> {
            int first = 4 * size * y;
            for (int i = 0; i < 4 * size; i++) {
                int at = i % 4 * 2 * size + i / 4;
                texels[first + i] =
                        (short) ((i < 4 ? 0 : texels[first + i - 4]) + (row[at] << 8 | (row[at + size] & 255)));
            }
        });
        return new MapImage(size, clock, texels);
    }

    private void readRows(ObjIntConsumer<byte[]> reader) {
        byte[] row = new byte[8 * size];
        try (DataInputStream in = new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(bytes)))) {
            for (int y = 0; y < size; y++) {
                in.readFully(row);
                reader.accept(row, y);
            }
        } catch (IOException e) {
            throw new IllegalArgumentException("it is corrupted: its map cannot be expanded", e);
        }
    }
}
