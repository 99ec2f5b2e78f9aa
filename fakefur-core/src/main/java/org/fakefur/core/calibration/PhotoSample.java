package org.fakefur.core.calibration;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Checks;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Pixels cut from a photograph, in any order and any number of pieces. Immutable. */
public final class PhotoSample {
    private static final int FULL = Character.MAX_VALUE;

    /** Red, green and blue of each pixel, as 16-bit sRGB. */
    private final char[] channels;

    /** The paper's statistics, in CIE L*a*b*, and the share of pixels that have a channel at its maximum. */
    record Statistics(double median, double greyMean, double a, double b, double clipped) {}

    private PhotoSample(char[] channels) {
        if (channels.length == 0 || channels.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "a sample needs at least one pixel of three channels, but has " + channels.length + " channels");
        }
        this.channels = channels;
    }

    /** From 8-bit sRGB pixels packed as 0xRRGGBB. The top byte is ignored. */
    public static PhotoSample ofSrgb(int[] pixels) {
        char[] channels = new char[3 * pixels.length];
        for (int i = 0; i < channels.length; i++) {
            channels[i] = (char) (257 * (pixels[i / 3] >> (16 - 8 * (i % 3)) & 255));
        }
        return new PhotoSample(channels);
    }

    /** From sRGB pixels of three floats each, from 0 to 1. */
    public static PhotoSample ofSrgb(float[] redGreenBlue) {
        char[] channels = new char[redGreenBlue.length];
        for (int i = 0; i < channels.length; i++) {
            Checks.inRange("a channel", redGreenBlue[i], 0, 1);
            channels[i] = (char) Math.round(FULL * redGreenBlue[i]);
        }
        return new PhotoSample(channels);
    }

    /** As if the photograph had been exposed {@code gain} times as long. */
    Statistics measure(double gain) {
        double[] linear = IntStream.rangeClosed(0, FULL)
                .mapToDouble(level -> gain * Colorimetry.decode((double) level / FULL))
                .toArray();
        double[] encoded = Arrays.stream(linear).map(Colorimetry::encode).toArray();
        float[] lightness = new float[channels.length / 3];
        Vector3d lab = new Vector3d();
        Vector4d sums = new Vector4d(0);
        for (int pixel = 0; pixel < lightness.length; pixel++) {
            char red = channels[3 * pixel];
            char green = channels[3 * pixel + 1];
            char blue = channels[3 * pixel + 2];
            lightness[pixel] = (float) Colorimetry.lab(linear[red], linear[green], linear[blue], lab).x;
            double grey = 0.299 * encoded[red] + 0.587 * encoded[green] + 0.114 * encoded[blue];
            sums.add(
                    Colorimetry.lightness(Colorimetry.decode(grey)),
                    lab.y,
                    lab.z,
                    Math.max(red, Math.max(green, blue)) >= 254 * 257 ? 1 : 0);
        }
        Arrays.sort(lightness);
        sums.div(lightness.length);
        return new Statistics(
                (lightness[(lightness.length - 1) / 2] + lightness[lightness.length / 2]) / 2.0,
                sums.x,
                sums.y,
                sums.z,
                sums.w);
    }
}
