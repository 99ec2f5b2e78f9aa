package org.fakefur.core.paint.internal;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.fakefur.core.internal.Checks;
import org.jspecify.annotations.Nullable;

/** A save and its bytes. The map is compressed only when written, and expanded only when painted. Thread-safe. */
public final class SaveFile {
    public static final int VERSION = 2;

    private static final byte[] MAGIC = {'f', 'a', 'k', 'e', 'f', 'u', 'r', 0};
    private static final int HEADER_BYTES = MAGIC.length + 28;

    public final SavedState state;

    private final int mapSize;
    private final double mapClock;
    private @Nullable MapImage image;
    private byte[] packedMap;

    public SaveFile(SavedState state, @Nullable MapImage image) {
        this(state, image == null ? 0 : image.size(), image == null ? 0 : image.clock(), new byte[0]);
        this.image = image;
    }

    private SaveFile(SavedState state, int mapSize, double mapClock, byte[] packedMap) {
        this.state = state;
        this.mapSize = mapSize;
        this.mapClock = mapClock;
        this.packedMap = packedMap;
    }

    /** Reads exactly one save. Throws {@link IllegalArgumentException}, with the cause, for anything else. */
    public static SaveFile read(InputStream in) throws IOException {
        byte[] start = in.readNBytes(MAGIC.length);
        if (!Arrays.equals(start, Arrays.copyOf(MAGIC, start.length))) {
            throw new IllegalArgumentException("it is not a fakefur snapshot");
        }
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES)
                .put(start)
                .put(exactly(in, HEADER_BYTES - start.length))
                .position(MAGIC.length);
        int version = header.getInt();
        // Every version starts this way, so a changed byte is told from a newer save.
        if (header.getInt(HEADER_BYTES - 4) != checksum(Arrays.copyOf(header.array(), HEADER_BYTES - 4))) {
            throw new IllegalArgumentException("it is corrupted: its header's checksum is wrong");
        }
        if (version < 1 || version > VERSION) {
            throw new IllegalArgumentException("it has format version " + version + ", and this release reads up to "
                    + VERSION + "; use a newer fakefur");
        }
        int mapSize = header.getInt();
        double mapClock = header.getDouble();
        byte[] packedState = exactly(in, header.getInt());
        byte[] packedMap = exactly(in, header.getInt());
        if (ByteBuffer.wrap(exactly(in, 4)).getInt() != checksum(packedState, packedMap)) {
            throw new IllegalArgumentException("it is corrupted: its checksum is wrong");
        }
        try (InputStream inflated = new InflaterInputStream(new ByteArrayInputStream(packedState))) {
            SavedState state = SavedState.read(new DataInputStream(new BufferedInputStream(inflated)), version);
            if (mapSize != 0 && !MapImage.isValidSize(mapSize)) {
                throw new IllegalArgumentException("its map has a side of " + mapSize);
            }
            Checks.inRange(
                    "the map's clock",
                    mapClock,
                    0,
                    state.jobs().isEmpty() ? state.clock() : state.jobs().get(0).clock());
            return new SaveFile(state, mapSize, mapClock, packedMap);
        } catch (IOException | IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "it is corrupted: " + Objects.requireNonNullElse(e.getMessage(), "its contents end early"), e);
        }
    }

    public synchronized byte[] toBytes() {
        if (image != null) {
            packedMap = PackedMap.of(image).bytes();
            image = null;
        }
        byte[] packedState = deflated(state::write);
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + packedState.length + packedMap.length + 4);
        bytes.put(MAGIC)
                .putInt(VERSION)
                .putInt(mapSize)
                .putDouble(mapClock)
                .putInt(packedState.length)
                .putInt(packedMap.length);
        bytes.putInt(checksum(Arrays.copyOf(bytes.array(), HEADER_BYTES - 4)));
        return bytes.put(packedState)
                .put(packedMap)
                .putInt(checksum(packedState, packedMap))
                .array();
    }

    /**
     * Null if it has none. What it returns holds the map as compactly as this does, until it is asked, and cannot fail then.
     *
     * @throws IllegalArgumentException if the map is corrupted
     */
    public synchronized @Nullable Supplier<MapImage> checkedMap() {
        MapImage expanded = image;
        if (mapSize == 0 || expanded != null) {
            return expanded == null ? null : () -> expanded;
        }
        PackedMap packed = new PackedMap(mapSize, mapClock, packedMap);
        packed.check();
        return packed::expand;
    }

    interface Writer {
        void write(DataOutputStream out) throws IOException;
    }

    static byte[] deflated(Writer writer) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            writer.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    // It grows with what really arrives, so a false length allocates nothing.
    private static byte[] exactly(InputStream in, int count) throws IOException {
        byte[] bytes = in.readNBytes(Math.max(count, 0));
        if (bytes.length != count) {
            throw new IllegalArgumentException("it is cut short");
        }
        return bytes;
    }

    private static int checksum(byte[]... parts) {
        CRC32 crc = new CRC32();
        Arrays.stream(parts).forEach(crc::update);
        return (int) crc.getValue();
    }
}
