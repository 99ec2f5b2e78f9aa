package org.fakefur.gl;

import org.fakefur.core.internal.Handle;
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.internal.scene.PackedLights;
import org.joml.Vector3fc;

/**
 * Up to {@value #MAX_LIGHTS} lights and the ambient light, in world space. Fill one, and hand it to any number of
 * materials; refill it when the lights move. A light's index in hooks is its place in the order of adding. Adding one too
 * many throws {@link IllegalStateException}.
 *
 * <p>Colours are linear and may exceed 1: white matte skin that faces a light of strength 1 shows as 1. Allocates nothing
 * after construction, and needs no GL context. Not thread-safe.
 */
public final class FurLights extends Handle<PackedLights> {
    /** How many directional, point and spot lights there can be together. */
    public static final int MAX_LIGHTS = PackedLights.MAX_LIGHTS;

    final PackedLights packed = Opener.open(this);

    /** Starts in darkness. */
    public FurLights() {
        super(new PackedLights());
    }

    /** Removes all lights, the ambient one included. */
    public FurLights clear() {
        packed.clear();
        return this;
    }

    /** Sets the light that arrives evenly from all sides. */
    public FurLights setAmbient(Vector3fc color) {
        packed.setAmbient(color);
        return this;
    }

    /** Replaces the ambient light with one colour from above the horizon and another from below it. */
    public FurLights setHemisphere(Vector3fc up, Vector3fc skyColor, Vector3fc groundColor) {
        packed.setHemisphere(up, skyColor, groundColor);
        return this;
    }

    /**
     * Replaces the ambient light with the surroundings' radiance as nine real spherical harmonics (27 floats: red, green and blue of each),
     * not yet convolved. Their order is 1, y, z, x, xy, yz, 3zz - 1, xz, xx - yy, all with positive signs.
     */
    public FurLights setSphericalHarmonics(float[] coefficients) {
        packed.setSphericalHarmonics(coefficients);
        return this;
    }

    /** Adds a distant light. {@code direction} is the way that its light travels: (0, -1, 0) shines down. */
    public FurLights addDirectional(Vector3fc direction, Vector3fc color) {
        packed.addDirectional(direction, color);
        return this;
    }

    /**
     * Adds a light that fades with the square of the distance. {@code color} is its strength one scene unit away. It
     * ends smoothly at {@code range}, which may be infinite.
     */
    public FurLights addPoint(Vector3fc position, Vector3fc color, float range) {
        packed.addPoint(position, color, range);
        return this;
    }

    /**
     * Adds a point light that shines along {@code direction}. It is full within {@code innerRadians} of that, and dark
     * beyond {@code outerRadians}, both from 0 to pi.
     */
    public FurLights addSpot(
            Vector3fc position,
            Vector3fc direction,
            Vector3fc color,
            float range,
            float innerRadians,
            float outerRadians) {
        packed.addSpot(position, direction, color, range, innerRadians, outerRadians);
        return this;
    }
}
