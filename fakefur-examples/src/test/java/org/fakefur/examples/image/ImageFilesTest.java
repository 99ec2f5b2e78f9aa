package org.fakefur.examples.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.fakefur.testing.Requirements;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageFilesTest {
    private static byte[] encode(int type, int sample, String format) throws IOException {
        BufferedImage image = new BufferedImage(64, 64, type);
        int[] samples = new int[64 * 64 * image.getRaster().getNumBands()];
        Arrays.fill(samples, sample);
        image.getRaster().setPixels(0, 0, 64, 64, samples);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    @Test
    void greyStaysAsItWasPainted() throws IOException {
        assertThat(ImageFiles.decode(encode(BufferedImage.TYPE_BYTE_GRAY, 100, "png"), "map")
                        .pixels())
                .containsOnly(0xFF646464);
        assertThat(ImageFiles.decode(encode(BufferedImage.TYPE_USHORT_GRAY, 100 * 257, "png"), "map")
                        .pixels())
                .containsOnly(0xFF646464);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void aCutImageIsRefusedButTrailingDataIsNot(String format) throws IOException {
        byte[] whole = encode(BufferedImage.TYPE_INT_RGB, 100, format);
        for (int length = 12; length < whole.length; length += 7) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> ImageFiles.decode(cut, "photo")).hasMessageContainingAll("photo", "cut short");
        }
        assertThat(ImageFiles.decode(Arrays.copyOf(whole, whole.length + 50), "photo")
                        .get(5, 5))
                .isEqualTo(0xFF646464);
    }

    @Test
    void anOversizedImageIsRefusedFromItsHeader() throws IOException {
        byte[] png = encode(BufferedImage.TYPE_INT_RGB, 0, "png");
        ByteBuffer.wrap(png).putInt(16, 60_000).putInt(20, 60_000);
        assertThatThrownBy(() -> ImageFiles.decode(png, "big")).hasMessageContaining("60000x60000 is past the limit");
    }

    /** Against the raw samples of a second decoder, which leaves them alone as long as getRGB is avoided. */
    @Test
    void everyKindOfPngLoads() throws IOException {
        try (Stream<Path> files = Files.list(Requirements.sharedFile("models/png"))) {
            List<Path> pngs =
                    files.filter(file -> file.toString().endsWith(".png")).toList();
            assertThat(pngs).hasSizeGreaterThan(30);
            for (Path file : pngs) {
                BufferedImage reference = ImageIO.read(file.toFile());
                Image image = ImageFiles.read(file);
                assertThat(image.pixels()).hasSize(reference.getWidth() * reference.getHeight());
                for (int i = 0; i < image.pixels().length; i++) {
                    int expected = rawPixel(reference, i % image.width(), i / image.width());
                    for (int shift = 0; shift < 32; shift += 8) {
                        assertThat(image.pixels()[i] >> shift & 255)
                                .as("%s", file)
                                .isCloseTo(expected >> shift & 255, within(1));
                    }
                }
            }
        }
    }

    private static int rawPixel(BufferedImage image, int x, int y) {
        if (image.getColorModel() instanceof IndexColorModel) {
            return image.getRGB(x, y);
        }
        float full = (1 << image.getSampleModel().getSampleSize(0)) - 1;
        float[] s = image.getRaster().getPixel(x, y, (float[]) null);
        int step = s.length < 3 ? 0 : 1;
        return Image.pack(
                s[0] / full, s[step] / full, s[2 * step] / full, s.length % 2 == 0 ? s[s.length - 1] / full : 1);
    }
}
