package org.fakefur.core.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.fluid.Splash;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.internal.MapImage;
import org.fakefur.core.paint.internal.SaveFile;
import org.fakefur.core.paint.internal.SavedState;
import org.fakefur.fixtures.PaintBall;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private static final byte[] SAVED = withMap(muddy()).toBytes();
    private static final byte[] COLORFUL = colorful();

    private static FurCharacter muddy() {
        FurCharacter ball = new FurCharacter(FurCharacterTest.BALL, new PaintQueue());
        ball.advance(7).paint(PaintBall.hit(ball, Fluids.MUD, 0, 1, 0, 0.9f));
        ball.advance(30).paint(PaintBall.hit(ball, Fluids.MILK, 1, 0, 0, 0.5f).withSplash(Splash.of(2, 1, new byte[] {
            0, -1
        })));
        ball.rain(Fluids.WATER, new Vector3f(1, 0, 0), 0.1f, 0, 1);
        return ball;
    }

    /** With all that format 2 adds. */
    private static byte[] colorful() {
        FurCharacter ball = muddy().setPose(new Matrix4f().scale(0.15f)).setMeltingTime(10);
        ball.rain(Fluids.SNOW, new Vector3f(0, -1, 0), 1, 0, 1);
        ball.immerse(Fluids.MUD, new Vector3f(0, -0.1f, 0), new Vector3f(0, 1, 0), 1);
        ball.splash(ball.locate(new Vector3f(1, 1, 0), PaintBall.ANY_WAY), Fluids.PAINT, 30, new Vector3f());
        MapImage image =
                new MapImage(128, 0, new short[4 * 128 * 128], new MapImage.Colors(128, new short[12 * 128 * 128]));
        return new Snapshot(new SaveFile(Opener.open(ball.advance(0.1)).save(true), image)).toBytes();
    }

    private static Snapshot withMap(FurCharacter ball) {
        short[] texels = new short[4 * 128 * 128];
        IntStream.range(0, 3000).forEach(i -> texels[7 * i] = (short) (i * 7919));
        return new Snapshot(new SaveFile(Opener.open(ball).save(true), new MapImage(128, 0, texels)));
    }

    @Test
    void aServerSavesAndLoadsItsPartInsideItsOwnStream() throws IOException {
        FurCharacter before = muddy();
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        before.snapshot().write(save);
        save.write(42);
        InputStream in = new ByteArrayInputStream(save.toByteArray());
        FurCharacter after = new FurCharacter(FurCharacterTest.BALL);
        after.restore(Snapshot.read(in));
        assertThat(in.read()).isEqualTo(42);
        assertThat(after.snapshot().toBytes()).isEqualTo(before.snapshot().toBytes());
        assertThat(after.wetness(0)).isPositive().isCloseTo(before.wetness(0), within(1e-4f));
        after.restore(Snapshot.fromBytes(SAVED));
        assertThat(after.dirt()).as("from a client's save").isCloseTo(before.dirt(), within(1e-4f));
    }

    @Test
    void theMapSurvivesItsPacking() throws IOException {
        assertThat(Snapshot.fromBytes(SAVED).file().checkedMap().get().texels())
                .isEqualTo(withMap(muddy()).file().checkedMap().get().texels());
    }

    @Test
    void aChangedMeshRefusesItButTakesItByBoneName() throws IOException {
        Snapshot snapshot = Snapshot.fromBytes(SAVED);
        PaintMesh patched =
                PaintBall.builder(10).bones(List.of("top", "renamed")).build();
        FurCharacter ball = FurCharacterTest.dunked(new FurCharacter(patched), Fluids.HONEY);
        byte[] before = ball.snapshot().toBytes();
        assertThat(snapshot.fits(patched)).isFalse();
        assertThatThrownBy(() -> ball.restore(snapshot))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContainingAll("\"ball\"", "by bone name");
        assertThat(ball.snapshot().toBytes()).isEqualTo(before);
        ball.restoreByBoneName(snapshot);
        assertThat(ball.dirt(0)).isCloseTo(muddy().dirt(0), within(1e-3f));
        assertThat(ball.dirt(1)).isCloseTo(muddy().dirt(), within(1e-3f));
    }

    @Test
    void eachRefusalNamesItsCause() {
        byte[] newer = SAVED.clone();
        newer[11] = 3;
        byte[] flipped = SAVED.clone();
        flipped[100]++;
        Map.of(
                        "version 3",
                        resealed(newer),
                        "checksum",
                        flipped,
                        "cut short",
                        Arrays.copyOf(SAVED, 50),
                        "not a fakefur",
                        new byte[99])
                .forEach((cause, bytes) -> assertThatThrownBy(() -> Snapshot.fromBytes(bytes))
                        .isInstanceOf(SnapshotException.class)
                        .hasMessageContaining(cause));
    }

    @Test
    void falseSizesAllocateNothingLarge() {
        com.sun.management.ThreadMXBean threads =
                (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        FurCharacter ball = muddy();
        for (int[] placeAndSize : new int[][] {{12, 4096}, {24, Integer.MAX_VALUE}, {28, Integer.MAX_VALUE}}) {
            byte[] bytes = resealed(ByteBuffer.wrap(SAVED.clone())
                    .putInt(placeAndSize[0], placeAndSize[1])
                    .array());
            long before = threads.getCurrentThreadAllocatedBytes();
            assertThatThrownBy(() -> ball.restore(Snapshot.fromBytes(bytes))).isInstanceOf(SnapshotException.class);
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(20_000_000);
        }
    }

    @Property
    void anyChangedOrMissingByteIsRefused(@ForAll int place, @ForAll byte change) {
        byte[] bytes = (place % 2 == 0 ? SAVED : COLORFUL).clone();
        int at = Math.floorMod(place, bytes.length);
        bytes[at] = (byte) (bytes[at] ^ change);
        byte[] spoilt = change == 0 ? Arrays.copyOf(bytes, at) : bytes;
        assertThatThrownBy(() -> Snapshot.fromBytes(spoilt)).isInstanceOf(SnapshotException.class);
    }

    @Property
    void contentsChangedUnderAGoodChecksumLoadSoundlyOrChangeNothing(@ForAll short place, @ForAll byte value)
            throws IOException {
        // The points' values are most of it and are all valid, so aim at both ends.
        loadsSoundlyOrChangesNothing(
                SAVED, state -> state[place < 0 ? state.length - 1 + place % 330 : place % 130] = value);
    }

    @Property(tries = 400)
    void soDoRivuletsFluidsAndThaws(@ForAll short place, @ForAll byte value) throws IOException {
        int afterValues = 8 * Opener.open(FurCharacterTest.BALL).samples.count + 90;
        loadsSoundlyOrChangesNothing(
                COLORFUL,
                state -> state[place < 0 ? state.length - 1 + place % 330 : afterValues + place % 1000] = value);
    }

    private static void loadsSoundlyOrChangesNothing(byte[] saved, Consumer<byte[]> damage) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(saved);
        byte[] state = new InflaterInputStream(new ByteArrayInputStream(saved, 36, header.getInt(24))).readAllBytes();
        damage.accept(state);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(state);
        }
        ByteBuffer bytes = ByteBuffer.allocate(40 + packed.size() + header.getInt(28))
                .put(saved, 0, 36)
                .putInt(24, packed.size())
                .put(packed.toByteArray())
                .put(saved, 36 + header.getInt(24), header.getInt(28));
        bytes.putInt(checksum(bytes.array(), 36, bytes.position()));
        FurCharacter ball =
                FurCharacterTest.dunked(new FurCharacter(FurCharacterTest.BALL, new PaintQueue()), Fluids.HONEY);
        try {
            ball.restore(Snapshot.fromBytes(resealed(bytes.array())));
            assertThat(ball.wetness()).isBetween(0f, 1.001f);
            assertThat(ball.advance(1).wetness()).isBetween(0f, 1.001f);
            assertThat(ball.soakedVolume() + ball.runningVolume()).isFinite();
        } catch (SnapshotException refused) {
            assertThat(ball.stickiness()).isCloseTo(1, within(1e-3f));
        }
    }

    private static byte[] resealed(byte[] bytes) {
        return ByteBuffer.wrap(bytes).putInt(32, checksum(bytes, 0, 32)).array();
    }

    private static int checksum(byte[] bytes, int from, int to) {
        CRC32 crc = new CRC32();
        crc.update(bytes, from, to - from);
        return (int) crc.getValue();
    }

    @Test
    void aHitThatWasSavedWithNoPlaceIsLeftOut() throws IOException {
        FurCharacter ball = muddy();
        SavedState state = Opener.open(ball).save(true);
        state.jobs().get(2).data()[3] = Float.NaN;
        assertThat(Snapshot.fromBytes(new Snapshot(new SaveFile(state, null)).toBytes())
                        .file()
                        .state
                        .jobs())
                .hasSize(2);
    }
}
