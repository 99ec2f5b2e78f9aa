package org.fakefur.core.calibration;

import org.joml.Vector3d;

/** sRGB (IEC 61966-2-1) and CIE L*a*b*, both under D65. */
final class Colorimetry {
    private static final double KNEE = 6 / 29.0;

    private Colorimetry() {}

    static double decode(double encoded) {
        return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
    }

    static double encode(double linear) {
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }

    static double luminance(double red, double green, double blue) {
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    }

    static double lightness(double luminance) {
        return 116 * compress(luminance) - 16;
    }

    static double luminanceAt(double lightness) {
        double t = (lightness + 16) / 116;
        return t > KNEE ? t * t * t : 3 * KNEE * KNEE * (t - 4 / 29.0);
    }

    /** L*, a* and b* of a linear colour. */
    static Vector3d lab(double red, double green, double blue, Vector3d dest) {
        double x = compress((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505);
        double y = compress(luminance(red, green, blue));
        double z = compress((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089);
        return dest.set(116 * y - 16, 500 * (x - y), 200 * (y - z));
    }

    private static double compress(double ratio) {
        return ratio > KNEE * KNEE * KNEE ? Math.cbrt(ratio) : ratio / (3 * KNEE * KNEE) + 4 / 29.0;
    }
}
