package org.fakefur.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.fakefur.core.FurParameters;
import org.fakefur.examples.Cli;
import org.fakefur.examples.Fixtures;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.image.Srgb;
import org.fakefur.examples.subject.Coats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalibrateCommandTest {
    @TempDir
    Path folder;

    private static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    private static BufferedImage picture(int type, IntBinaryOperator grey) {
        BufferedImage image = new BufferedImage(64, 32, type);
        int bands = image.getRaster().getNumBands();
        image.getRaster()
                .setPixels(
                        0,
                        0,
                        64,
                        32,
                        IntStream.range(0, 64 * 32 * bands)
                                .map(i -> grey.applyAsInt(i / bands % 64, i / bands / 64))
                                .toArray());
        return image;
    }

    private Path grey(String name, IntBinaryOperator grey) throws IOException {
        return Files.write(
                folder.resolve(name), encode(picture(BufferedImage.TYPE_3BYTE_BGR, grey), InputFiles.extension(name)));
    }

    private Path withStatistics(String name, double median, double mean) throws IOException {
        double bright = (64 * mean - 33 * median) / 31;
        return Files.write(
                folder.resolve(name),
                encode(
                        picture(
                                BufferedImage.TYPE_USHORT_GRAY,
                                (x, y) -> Math.round(65_535
                                        * Srgb.fromLinear(
                                                (float) Math.pow(((x < 33 ? median : bright) + 16) / 116, 3)))),
                        "png"));
    }

    private static byte[] inserted(byte[] file, int at, ByteBuffer segment) {
        return ByteBuffer.allocate(file.length + segment.capacity())
                .put(file, 0, at)
                .put(segment.array())
                .put(file, at, file.length - at)
                .array();
    }

    private static byte[] withJpegSegment(byte[] jpeg, int marker, String name, byte[] data) {
        int length = 2 + name.length() + data.length;
        return inserted(
                jpeg,
                20,
                ByteBuffer.allocate(2 + length)
                        .putShort((short) marker)
                        .putShort((short) length)
                        .put(name.getBytes(UTF_8))
                        .put(data));
    }

    private static byte[] withPngChunk(byte[] png, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(UTF_8))
                .put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, 4 + data.length);
        return inserted(png, 33, chunk.putInt((int) checksum.getValue()));
    }

    private Cli calibrate(Object... arguments) {
        return Cli.run(
                Stream.concat(Stream.of("calibrate", "--out", folder.resolve("coat.json")), Arrays.stream(arguments))
                        .toArray());
    }

    private JsonNode measure(Object... arguments) throws IOException {
        return new ObjectMapper()
                .readTree(calibrate(Stream.concat(Stream.of("--json"), Arrays.stream(arguments))
                                .toArray())
                        .succeeds()
                        .out());
    }

    @Test
    void thePapersStatisticsGiveThePapersTableInAPresetThatLoads() throws IOException {
        Cli cli = calibrate(withStatistics("dry.png", 17.7, 41.4), withStatistics("wet.png", 12.5, 30.2))
                .succeeds();
        assertThat(cli.out()).contains("17.70", "12.50", "41.40", "30.20", "0.706", "0.091");
        assertThat(cli.err()).isEmpty();
        FurParameters coat = Coats.find(folder.resolve("coat.json").toString());
        assertThat(new double[] {coat.diffuse(1), coat.specular(1), coat.exponent(1)})
                .containsExactly(new double[] {0.706, 0.091, 7.295}, within(0.005));
    }

    /** Each orientation shows a different corner of the stored picture at the top left. */
    @ParameterizedTest
    @CsvSource({"1, 0, 0", "2, 1, 0", "3, 1, 1", "4, 0, 1", "5, 0, 0", "6, 0, 1", "7, 1, 1", "8, 1, 0"})
    void cropsAreInThePictureAsExifTurnsIt(int orientation, int right, int bottom) throws IOException {
        byte[] tiff = ByteBuffer.allocate(26)
                .putInt(0x4D4D002A)
                .putInt(8)
                .putShort((short) 1)
                .putInt(0x01120003)
                .putInt(1)
                .putInt(orientation << 16)
                .array();
        Path dry = grey("dry.jpeg", (x, y) -> x / 32 == right && y / 16 == bottom ? 119 : 240);
        Files.write(dry, withJpegSegment(Files.readAllBytes(dry), 0xFFE1, "Exif\0\0", tiff));
        String corner = orientation < 5 ? "0,0,32,16" : "0,0,16,32";
        assertThat(measure(dry, grey("wet.png", (x, y) -> 60), "--dry-crop", corner)
                        .get("dryMean")
                        .asDouble())
                .isCloseTo(50, within(0.5));
    }

    @Test
    void colourProfilesAreHonoured() throws IOException {
        byte[] linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        deflated.write("linear\0\0".getBytes(UTF_8));
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(linear);
        }
        // 47 of 255 in linear light is L* 50.
        BufferedImage picture = picture(BufferedImage.TYPE_3BYTE_BGR, (x, y) -> 47);
        for (byte[] file : List.of(
                withJpegSegment(encode(picture, "jpeg"), 0xFFE2, "ICC_PROFILE\0\1\1", linear),
                withPngChunk(encode(picture, "png"), "iCCP", deflated.toByteArray()),
                withPngChunk(
                        encode(picture, "png"),
                        "gAMA",
                        ByteBuffer.allocate(4).putInt(100_000).array()),
                encode(picture(BufferedImage.TYPE_BYTE_GRAY, (x, y) -> 119), "jpeg"))) {
            assertThat(measure(Files.write(folder.resolve("dry"), file), grey("wet.png", (x, y) -> 30))
                            .get("dryMedian")
                            .asDouble())
                    .isCloseTo(50, within(0.5));
        }
    }

    @Test
    void cropsAddUpAndAGreyCardCancelsExposure() throws IOException {
        Path dry = grey("dry.png", (x, y) -> x < 8 ? 119 : x < 16 ? 60 : x < 24 ? 100 : 250);
        Path wet = grey("wet.png", (x, y) -> x < 8 ? 163 : 100);
        JsonNode result = measure(
                dry,
                wet,
                "--dry-crop",
                "8,0,8,8",
                "--dry-crop",
                "8,0,4,8",
                "--dry-crop",
                "16,0,8,8",
                "--wet-crop",
                "8,0,8,8",
                "--reference-crop",
                "0,0,8,8");
        assertThat(result.get("dryMean").asDouble()).isCloseTo((25.3 + 42.4) / 2, within(0.1));
        assertThat(result.get("exposureRatio").asDouble()).isCloseTo(2, within(0.02));
        assertThat(result.get("wetMedian").asDouble()).isCloseTo(30.4, within(0.2));
    }

    @Test
    void aChangeOfColourWarns() {
        assertThat(calibrate(
                                Fixtures.png(folder.resolve("a.png"), 0xFF808080),
                                Fixtures.png(folder.resolve("b.png"), 0xFF405070))
                        .succeeds()
                        .err())
                .contains("warning", "b* by -");
    }

    @Test
    void unusablePhotographsNameTheCauseAndWriteNothing() throws IOException {
        Path dry = grey("dry.jpeg", (x, y) -> 100 + x);
        Path wet = grey("wet.png", (x, y) -> 60);
        calibrate(wet, dry).isRefusedWith("swapped");
        calibrate(dry, grey("black.png", (x, y) -> 1)).isRefusedWith("is black");
        calibrate(grey("white.png", (x, y) -> 255), wet).isRefusedWith("blown out");
        calibrate(
                        Files.write(
                                folder.resolve("cut.jpg"),
                                Arrays.copyOf(Files.readAllBytes(dry), (int) Files.size(dry) - 20)),
                        wet)
                .isRefusedWith("cut.jpg", "cut short");
        calibrate(Files.writeString(folder.resolve("phone.jpg"), "\0\0\0\30ftypheic...."), wet)
                .isRefusedWith("HEIC");
        calibrate(dry, wet, "--wet-crop", "60,0,10,10").isRefusedWith("wet.png", "64x32");
        assertThat(folder.resolve("coat.json")).doesNotExist();
    }
}
