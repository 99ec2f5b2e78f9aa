package org.fakefur.examples.image;

import org.joml.Vector3f;

/** The sRGB transfer curve of IEC 61966-2-1, on values from 0 to 1. */
public final class Srgb {
    private Srgb() {}

    public static float toLinear(float encoded) {
        return encoded <= 0.04045f ? encoded / 12.92f : (float) Math.pow((encoded + 0.055) / 1.055, 2.4);
    }

    public static float fromLinear(float linear) {
        return linear <= 0.0031308f ? 12.92f * linear : (float) (1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
    }

    /** The linear colour of a display colour written as 0xRRGGBB. */
    public static Vector3f toLinear(int rgb, Vector3f dest) {
        return dest.set(
                toLinear((rgb >> 16 & 255) / 255f), toLinear((rgb >> 8 & 255) / 255f), toLinear((rgb & 255) / 255f));
    }
}
