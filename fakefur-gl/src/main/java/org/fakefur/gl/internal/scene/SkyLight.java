package org.fakefur.gl.internal.scene;

import java.util.Arrays;
import org.fakefur.core.internal.Checks;
import org.joml.Vector3fc;

/** Light from the surroundings as nine colours: the weights of a quadratic in the normal, which sky.glsl evaluates. */
final class SkyLight {
    static final int FLOATS = 27;

    // Each real spherical harmonic's constant, times its band's share of the cosine lobe: 1, 2/3 and 1/4 (Ramamoorthi
    // and
    // Hanrahan, "An Efficient Representation for Irradiance Environment Maps").
    private static final float[] FROM_HARMONICS = {
        0.282095f, 0.325735f, 0.325735f, 0.325735f, 0.273137f, 0.273137f, 0.078848f, 0.273137f, 0.136569f
    };

    final float[] weights = new float[FLOATS];

    void setEven(Vector3fc color) {
        Arrays.fill(weights, 0);
        for (int channel = 0; channel < 3; channel++) {
            weights[channel] = color.get(channel);
        }
    }

    void setHemisphere(Vector3fc up, Vector3fc above, Vector3fc below) {
        float length = (float) Checks.direction("the up direction", up.x(), up.y(), up.z());
        Arrays.fill(weights, 0);
        for (int channel = 0; channel < 3; channel++) {
            float slope = (above.get(channel) - below.get(channel)) / 2 / length;
            weights[channel] = (above.get(channel) + below.get(channel)) / 2;
            weights[3 + channel] = slope * up.y();
            weights[6 + channel] = slope * up.z();
            weights[9 + channel] = slope * up.x();
        }
    }

    void setHarmonics(float[] coefficients) {
        if (coefficients.length != FLOATS) {
            throw new IllegalArgumentException(
                    "spherical harmonics must be 9 colours, 27 floats, but there are " + coefficients.length);
        }
        for (float coefficient : coefficients) {
            Checks.finite("a spherical harmonic", coefficient);
        }
        for (int i = 0; i < FLOATS; i++) {
            weights[i] = coefficients[i] * FROM_HARMONICS[i / 3];
        }
    }
}
