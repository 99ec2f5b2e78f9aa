package org.fakefur.core.paint.internal;

import org.joml.Vector3fc;

/** Smooth noise in the space of a mesh at rest, so that it has no seams. */
public final class Grain {
    // Chosen: cells along the mesh's diagonal.
    private static final float COARSE = 42;
    private static final float FINE = 105;

    private Grain() {}

    /** From -1 to 1. It roughens a wading line, and gathers snow into clumps. {@code size} is the mesh's diagonal. */
    public static float at(Vector3fc place, float size) {
        return Math.max(-1, Math.min(1, 0.85f * noise(place, COARSE / size) + 0.6f * noise(place, FINE / size)));
    }

    /** Value noise from -1 to 1, on a lattice that is turned so that no flat mesh lies along it. */
    static float noise(Vector3fc place, float cellsPerUnit) {
        float x = cellsPerUnit * place.dot(0.6f, -0.8f, 0);
        float y = cellsPerUnit * place.dot(0.64f, 0.48f, 0.6f);
        float z = cellsPerUnit * place.dot(-0.48f, -0.36f, 0.8f);
        int left = (int) Math.floor(x);
        int low = (int) Math.floor(y);
        int near = (int) Math.floor(z);
        float alongX = eased(x - left);
        float alongY = eased(y - low);
        return org.joml.Math.lerp(
                slice(left, low, near, alongX, alongY), slice(left, low, near + 1, alongX, alongY), eased(z - near));
    }

    private static float slice(int x, int y, int z, float alongX, float alongY) {
        return org.joml.Math.biLerp(
                corner(x, y, z), corner(x + 1, y, z), corner(x, y + 1, z), corner(x + 1, y + 1, z), alongX, alongY);
    }

    private static float corner(int x, int y, int z) {
        int bits = x * 0x9E3779B1 + y * 0x7FEB352D + z * 0x846CA68B;
        bits = (bits ^ (bits >>> 15)) * 0x2C1B3C6D;
        bits = (bits ^ (bits >>> 13)) * 0x297A2D39;
        return bits * 0x1p-31f;
    }

    private static float eased(float share) {
        return share * share * (3 - 2 * share);
    }
}
