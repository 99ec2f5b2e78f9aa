package org.fakefur.gl;

import java.util.Arrays;
import org.fakefur.core.internal.Checks;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Up to {@value #MAX_LIGHTS} lights and the ambient light, in world space. Fill one, and hand it to any number of
 * materials; refill it when the lights move. A light's index in hooks is its place in the order of adding.
 *
 * <p>Colours are linear and may exceed 1: white matte skin that faces a light of strength 1 shows as 1. Allocates nothing
 * after construction, and needs no GL context. Not thread-safe.
 */
public final class FurLights {
    /** How many directional, point and spot lights there can be together. */
    public static final int MAX_LIGHTS = 8;

    /** Three vec4s, as lights.glsl reads them. */
    static final int FLOATS_PER_LIGHT = 12;

    private static final int COLOR = 4;
    private static final int CONE = 8;

    private final float[] packed = new float[MAX_LIGHTS * FLOATS_PER_LIGHT];
    private final SkyLight sky = new SkyLight();
    private int count;

    /** Starts in darkness. */
    public FurLights() {}

    /** What a material starts with: a warm key from above, a cool fill and a sky, for a +y-up world. */
    static FurLights daylight() {
        return new FurLights()
                .addDirectional(new Vector3f(-0.45f, -0.7f, -0.55f), new Vector3f(1, 0.95f, 0.86f))
                .addDirectional(new Vector3f(0.7f, -0.3f, 0.5f), new Vector3f(0.3f, 0.34f, 0.42f))
                .setHemisphere(
                        new Vector3f(0, 1, 0), new Vector3f(0.34f, 0.38f, 0.45f), new Vector3f(0.14f, 0.13f, 0.12f));
    }

    /** Removes all lights, the ambient one included. */
    public FurLights clear() {
        count = 0;
        Arrays.fill(sky.weights, 0);
        return this;
    }

    /** Sets the light that arrives evenly from all sides. */
    public FurLights setAmbient(Vector3fc color) {
        checkColor(color);
        sky.setEven(color);
        return this;
    }

    /** Replaces the ambient light with one colour from above the horizon and another from below it. */
    public FurLights setHemisphere(Vector3fc up, Vector3fc skyColor, Vector3fc groundColor) {
        checkColor(skyColor);
        checkColor(groundColor);
        sky.setHemisphere(up, skyColor, groundColor);
        return this;
    }

    /**
     * Replaces the ambient light with the surroundings' radiance as nine real spherical harmonics, red, green and blue each,
     * not yet convolved. Their order is 1, y, z, x, xy, yz, 3zz - 1, xz, xx - yy, all with positive signs.
     */
    public FurLights setSphericalHarmonics(float[] coefficients) {
        sky.setHarmonics(coefficients);
        return this;
    }

    /** Adds a distant light. {@code direction} is the way that its light travels: (0, -1, 0) shines down. */
    public FurLights addDirectional(Vector3fc direction, Vector3fc color) {
        double length = Checks.direction("light direction", direction.x(), direction.y(), direction.z());
        int at = add(color, Float.POSITIVE_INFINITY);
        put(at, direction, -1 / length, 0);
        return this;
    }

    /**
     * Adds a light that fades with the square of the distance. {@code color} is its strength one scene unit away. It
     * ends smoothly at {@code range}, which may be infinite.
     */
    public FurLights addPoint(Vector3fc position, Vector3fc color, float range) {
        Checks.finite("light position", position.x(), position.y(), position.z());
        put(add(color, range), position, 1, 1);
        return this;
    }

    /**
     * Adds a point light that shines along {@code direction}. It is full within {@code innerAngle} of that, and dark
     * beyond {@code outerAngle}, both in radians from 0 to pi.
     */
    public FurLights addSpot(
            Vector3fc position, Vector3fc direction, Vector3fc color, float range, float innerAngle, float outerAngle) {
        double length = Checks.direction("light direction", direction.x(), direction.y(), direction.z());
        Checks.inRange("outer angle in radians", outerAngle, 0, (float) Math.PI);
        Checks.inRange("inner angle in radians", innerAngle, 0, outerAngle);
        addPoint(position, color, range);
        double scale = 1 / Math.max(Math.cos(innerAngle) - Math.cos(outerAngle), 1e-4);
        put((count - 1) * FLOATS_PER_LIGHT + CONE, direction, -scale / length, -Math.cos(outerAngle) * scale);
        return this;
    }

    int count() {
        return count;
    }

    boolean allDirectional() {
        for (int light = 0; light < count; light++) {
            if (packed[light * FLOATS_PER_LIGHT + 3] != 0) {
                return false;
            }
        }
        return true;
    }

    float[] sky() {
        return sky.weights;
    }

    void copyFrom(FurLights other) {
        System.arraycopy(other.packed, 0, packed, 0, packed.length);
        System.arraycopy(other.sky.weights, 0, sky.weights, 0, SkyLight.FLOATS);
        count = other.count;
    }

    /** Writes the lights with their positions measured from the eye. */
    void pack(Vector3dc eye, float[] dest) {
        System.arraycopy(packed, 0, dest, 0, packed.length);
        // A shader may run over more lights than there are, so the rest are black.
        Arrays.fill(dest, count * FLOATS_PER_LIGHT, dest.length, 0);
        for (int at = 0; at < count * FLOATS_PER_LIGHT; at += FLOATS_PER_LIGHT) {
            for (int axis = 0; axis < 3; axis++) {
                dest[at + axis] = (float) (packed[at + axis] - packed[at + 3] * eye.get(axis));
            }
        }
    }

    private int add(Vector3fc color, float range) {
        checkColor(color);
        if (!(range > 0)) {
            throw Checks.refusal("light range", "above 0 (infinity for none)", range);
        }
        if (count == MAX_LIGHTS) {
            throw new IllegalStateException("there can be at most " + MAX_LIGHTS
                    + " lights; add only the strongest, and clear() before refilling");
        }
        int at = FLOATS_PER_LIGHT * count++;
        put(at + COLOR, color, 1, Math.min(1 / ((double) range * range), 1e12));
        put(at + CONE, color, 0, 1);
        return at;
    }

    private void put(int at, Vector3fc vector, double scale, double w) {
        packed[at] = (float) (vector.x() * scale);
        packed[at + 1] = (float) (vector.y() * scale);
        packed[at + 2] = (float) (vector.z() * scale);
        packed[at + 3] = (float) w;
    }

    private static void checkColor(Vector3fc color) {
        for (int channel = 0; channel < 3; channel++) {
            float value = color.get(channel);
            if (!(value >= 0 && Float.isFinite(value))) {
                throw Checks.refusal("light colour", "finite and at least 0", value);
            }
        }
    }
}
