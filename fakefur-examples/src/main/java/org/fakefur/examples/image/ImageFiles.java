package org.fakefur.examples.image;

import static org.lwjgl.stb.STBImage.*;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.fakefur.examples.context.Natives;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.files.OutputFiles;
import org.lwjgl.system.MemoryUtil;

/** Reads textures through stb, which keeps grey values as they are where ImageIO brightens them, and writes PNG. */
public final class ImageFiles {
    public static final int MAX_SIDE = 16_384;
    public static final int MAX_PIXELS = 8192 * 8192;

    private ImageFiles() {}

    public static Image read(Path file) {
        return decode(InputFiles.bytes(file), file);
    }

    /** Decodes PNG, JPEG, TGA, BMP or GIF. {@code source} names the bytes in messages. */
    public static Image decode(byte[] bytes, Object source) {
        ImageFormat.check(bytes, source);
        Natives.STB.load();
        ByteBuffer encoded = MemoryUtil.memAlloc(bytes.length + 1).put(bytes).flip();
        try {
            int[] width = {0};
            int[] height = {0};
            int[] channels = {0};
            if (ImageFormat.of(bytes) == ImageFormat.PNG) {
                // stb gives up on the largest sizes without saying what they were.
                ByteBuffer header = ByteBuffer.wrap(Arrays.copyOf(bytes, 24));
                checkSize(header.getInt(16), header.getInt(20), source);
            }
            if (!stbi_info_from_memory(encoded, width, height, channels)) {
                throw new BadInputException(source, "not a readable image; save it as PNG or JPEG");
            }
            checkSize(width[0], Math.abs(height[0]), source);
            ByteBuffer rgba = stbi_load_from_memory(encoded, width, height, channels, 4);
            if (rgba == null) {
                throw new BadInputException(
                        source, "the image is damaged (" + stbi_failure_reason() + "); save it again");
            }
            try {
                Image image = new Image(width[0], height[0]);
                rgba.order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(image.pixels());
                Arrays.setAll(image.pixels(), i -> Integer.rotateRight(image.pixels()[i], 8));
                return image;
            } finally {
                stbi_image_free(rgba);
            }
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    /** Writes a PNG, with an alpha channel only if the picture needs one. */
    public static void writePng(Image image, Path file) {
        boolean opaque = Arrays.stream(image.pixels()).allMatch(pixel -> pixel >>> 24 == 255);
        write(image, opaque, "png", file);
    }

    /** Writes a JPEG, without alpha. */
    public static void writeJpeg(Image image, Path file) {
        write(image, true, "jpeg", file);
    }

    private static void write(Image image, boolean opaque, String format, Path file) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        if (format.equals("jpeg")) {
            options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            options.setCompressionQuality(0.7f);
            // Its tables are fitted to the picture, which makes it smaller at no loss.
            options.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        }
        BufferedImage buffered = new BufferedImage(
                image.width(), image.height(), opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
        buffered.getRaster().setDataElements(0, 0, image.width(), image.height(), image.pixels());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(buffered, null, null), options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        OutputFiles.replace(file, bytes.toByteArray());
    }

    static void checkSize(int width, int height, Object source) {
        if (width > MAX_SIDE || height > MAX_SIDE || (long) width * height > MAX_PIXELS) {
            throw new BadInputException(
                    source,
                    "%dx%d is past the limit of %d pixels a side and %d in all; scale it down"
                            .formatted(width, height, MAX_SIDE, MAX_PIXELS));
        }
    }
}
