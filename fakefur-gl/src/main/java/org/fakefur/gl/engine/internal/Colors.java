package org.fakefur.gl.engine.internal;

import org.joml.Vector3f;

/** For an engine that works in sRGB throughout. */
public final class Colors {
    private Colors() {}

    /** Decodes a colour in place. */
    public static Vector3f toLinear(Vector3f encoded) {
        return encoded.set(linear(encoded.x), linear(encoded.y), linear(encoded.z));
    }

    private static float linear(float encoded) {
        return encoded <= 0.04045f ? Math.max(encoded, 0) / 12.92f : (float) Math.pow((encoded + 0.055) / 1.055, 2.4);
    }
}
