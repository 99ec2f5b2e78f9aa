package org.fakefur.examples.image;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.fakefur.core.calibration.PhotoSample;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.jspecify.annotations.Nullable;

/** A PNG or JPEG as a viewer shows it: turned as its EXIF says, and converted from its colour profile to sRGB. */
public final class Photograph {
    private final Path file;
    private final BufferedImage stored;
    private final int orientation;
    private final @Nullable ICC_Profile profile;
    private final double gamma;

    private Photograph(Path file, BufferedImage stored, int orientation, PngColor stated) {
        this.file = file;
        this.stored = stored;
        this.orientation = orientation;
        gamma = stated.gamma();
        ColorSpace space = stored.getColorModel().getColorSpace();
        // ImageIO calls untagged grey "linear", which it never is.
        boolean untagged = space.isCS_sRGB() || space.equals(ColorSpace.getInstance(ColorSpace.CS_GRAY));
        profile = !untagged && space instanceof ICC_ColorSpace icc ? icc.getProfile() : stated.profile();
    }

    public static Photograph read(Path file) {
        byte[] bytes = InputFiles.bytes(file);
        ImageFormat.check(bytes, file);
        ImageFormat format = ImageFormat.of(bytes);
        if (format == ImageFormat.OTHER) {
            throw new BadInputException(file, "not a PNG or JPEG; export it as one");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName(format.name()).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in);
            ImageFiles.checkSize(reader.getWidth(0), reader.getHeight(0), file);
            return new Photograph(
                    file,
                    reader.read(0),
                    orientation(bytes),
                    format == ImageFormat.PNG ? PngColor.of(reader.getImageMetadata(0)) : PngColor.SRGB);
        } catch (IOException | IllegalArgumentException | CMMException e) {
            throw new BadInputException(
                    file, "cannot be decoded (" + e.getMessage() + "); export it again as an RGB JPEG or PNG");
        } finally {
            reader.dispose();
        }
    }

    /** The opaque pixels in any of the crops, each once; with no crop, those of the whole picture. */
    public PhotoSample sample(List<Crop> crops) {
        boolean sideways = orientation >= 5;
        int width = sideways ? stored.getHeight() : stored.getWidth();
        int height = sideways ? stored.getWidth() : stored.getHeight();
        BitSet chosen = new BitSet();
        for (Crop crop : crops.isEmpty() ? List.of(new Crop(0, 0, width, height)) : crops) {
            if (crop.width() < 1
                    || crop.height() < 1
                    || crop.x() + crop.width() > width
                    || crop.y() + crop.height() > height) {
                throw new BadInputException(
                        file,
                        "the crop " + crop + " is empty or outside the picture, which is " + width + "x" + height
                                + " when upright");
            }
            for (int i = 0; i < crop.width() * crop.height(); i++) {
                chosen.set(storedIndex(crop.x() + i % crop.width(), crop.y() + i / crop.width()));
            }
        }
        FloatBuffer channels = FloatBuffer.allocate(3 * chosen.cardinality());
        float[] pixel = new float[4];
        chosen.stream().forEach(index -> {
            readPixel(index % stored.getWidth(), index / stored.getWidth(), pixel);
            if (pixel[3] > 0.99f) {
                channels.put(pixel, 0, 3);
            }
        });
        if (channels.position() == 0) {
            throw new BadInputException(file, "all of the crop is transparent; crop the coat");
        }
        return PhotoSample.ofSrgb(toSrgb(
                channels.hasRemaining() ? Arrays.copyOf(channels.array(), channels.position()) : channels.array()));
    }

    // EXIF's orientations 5 to 8 swap the axes, and then some of them run backwards.
    private int storedIndex(int shownX, int shownY) {
        int x = orientation >= 5 ? shownY : shownX;
        int y = orientation >= 5 ? shownX : shownY;
        boolean flipX = orientation == 2 || orientation == 3 || orientation >= 7;
        boolean flipY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
        return (flipY ? stored.getHeight() - 1 - y : y) * stored.getWidth() + (flipX ? stored.getWidth() - 1 - x : x);
    }

    // From the raster, since getRGB drops 16-bit precision and brightens grey.
    private void readPixel(int x, int y, float[] rgba) {
        Raster raster = stored.getRaster();
        if (stored.getColorModel() instanceof IndexColorModel palette) {
            int argb = Integer.rotateLeft(palette.getRGB(raster.getSample(x, y, 0)), 8);
            for (int channel = 0; channel < 4; channel++) {
                rgba[channel] = (argb >>> (24 - 8 * channel) & 255) / 255f;
            }
            return;
        }
        int bands = raster.getNumBands();
        float full = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
        for (int channel = 0; channel < 3; channel++) {
            rgba[channel] = raster.getSample(x, y, bands < 3 ? 0 : channel) / full;
        }
        rgba[3] = stored.getColorModel().hasAlpha() ? raster.getSample(x, y, bands - 1) / full : 1;
    }

    private float[] toSrgb(float[] channels) {
        if (profile != null) {
            int bands = profile.getNumComponents();
            if (bands != 1 && bands != 3) {
                throw new BadInputException(file, "its colours are CMYK; export it as RGB");
            }
            int count = channels.length / 3;
            WritableRaster source = Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, count, 1, bands, null);
            WritableRaster converted = Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, count, 1, 3, null);
            for (int i = 0; i < count * bands; i++) {
                source.setSample(i / bands, 0, i % bands, Math.round(65_535 * channels[i / bands * 3 + i % bands]));
            }
            new ColorConvertOp(new ICC_Profile[] {profile, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null)
                    .filter(source, converted);
            for (int i = 0; i < channels.length; i++) {
                channels[i] = converted.getSample(i / 3, 0, i % 3) / 65_535f;
            }
        } else if (gamma > 0) {
            for (int i = 0; i < channels.length; i++) {
                channels[i] = Math.min(1, Srgb.fromLinear((float) Math.pow(channels[i], gamma)));
            }
        }
        return channels;
    }

    private static int orientation(byte[] bytes) {
        try {
            ExifIFD0Directory exif = ImageMetadataReader.readMetadata(new ByteArrayInputStream(bytes))
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            Integer value = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
            return value != null && value >= 1 && value <= 8 ? value : 1;
        } catch (ImageProcessingException | IOException unreadableExif) {
            return 1; // As viewers do.
        }
    }
}
