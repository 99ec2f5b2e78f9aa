package org.fakefur.core.paint.internal;

import java.util.Objects;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.fluid.Splash;
import org.fakefur.core.internal.Opener;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * One dose of fluid, in the space of the mesh at rest. Its rule is the twin of paint/paint.frag. Bodies and queues reuse their own, so
 * that liquid paints without allocating; those that they hand out are copies, and never change.
 */
public final class Job {
    /** Saves hold the code. */
    public enum Shape {
        BLOB(0),
        STAMP(1),
        LEVEL(2),
        RAIN(3);

        public final int code;

        Shape(int code) {
            this.code = code;
        }

        public boolean isVolume() {
            return this == LEVEL || this == RAIN;
        }
    }

    public static final int MARK_FLOATS = 16;

    private Shape shape;
    private Fluid fluid;
    private float strength;
    private double clock;
    private float[] data;
    private @Nullable Splash splash;
    /** A volume's rows never change, so they are shared; a mark is copied here. */
    private final float[] ownMark = new float[MARK_FLOATS];

    /** A blank, to be {@link #set}. */
    Job() {
        shape = Shape.BLOB;
        fluid = Fluids.WATER;
        data = ownMark;
    }

    Job set(
            Shape newShape,
            Fluid newFluid,
            float newStrength,
            double newClock,
            float[] newData,
            @Nullable Splash newSplash) {
        shape = newShape;
        fluid = newFluid;
        strength = newStrength;
        clock = newClock;
        splash = newSplash;
        data = shape.isVolume() ? newData : ownMark;
        if (!shape.isVolume()) {
            System.arraycopy(newData, 0, ownMark, 0, MARK_FLOATS);
        }
        return this;
    }

    Job set(Job other) {
        return set(other.shape, other.fluid, other.strength, other.clock, other.data, other.splash);
    }

    public Shape shape() {
        return shape;
    }

    public Fluid fluid() {
        return fluid;
    }

    public float strength() {
        return strength;
    }

    /** The body's drying clock when it landed: wetness falls by 1 for each unit. */
    public double clock() {
        return clock;
    }

    /** For a mark, its centre and reach, then three rows that take an offset from there to -1..1 along, across and out; for a volume, a row for each bone. */
    public float[] data() {
        return data;
    }

    public @Nullable Splash splash() {
        return splash;
    }

    /** Whether both may touch the same skin. */
    boolean overlaps(Job other) {
        return shape.isVolume() || other.shape.isVolume() || distanceTo(other) < data[3] + other.data[3];
    }

    /** Makes this stand for a later job too, if they are much alike. */
    boolean absorb(Job later) {
        boolean alike = shape == later.shape
                && fluid.equals(later.fluid)
                && Objects.equals(splash, later.splash)
                && (shape.isVolume() || distanceTo(later) + Math.abs(data[3] - later.data[3]) < 0.5f * data[3]);
        if (alike) {
            set(shape, fluid, Math.min(strength + later.strength, 1e6f), later.clock, later.data, splash);
        }
        return alike;
    }

    boolean reaches(SkinSamples samples, int i) {
        float[] positions = samples.positions;
        return shape.isVolume()
                || Vector3f.lengthSquared(
                                positions[3 * i] - data[0],
                                positions[3 * i + 1] - data[1],
                                positions[3 * i + 2] - data[2])
                        < data[3] * data[3];
    }

    /** From 0 to 1, at a point that it reaches. */
    float mask(SkinSamples samples, int i) {
        float x = samples.positions[3 * i];
        float y = samples.positions[3 * i + 1];
        float z = samples.positions[3 * i + 2];
        if (shape.isVolume()) {
            float[] vectors = shape == Shape.RAIN ? samples.normals : samples.positions;
            float value = 0;
            for (int slot = 4 * i; slot < 4 * i + 4; slot++) {
                int row = 4 * samples.joints[slot];
                value += samples.weights[slot]
                        * (dot(row, vectors[3 * i], vectors[3 * i + 1], vectors[3 * i + 2]) + data[row + 3]);
            }
            float turns = 9 / samples.size;
            return shape == Shape.RAIN
                    ? ramp(-0.35f, 1, value)
                    : ramp(-1, 1, value + wave(turns * (x + 0.4f * y)) * wave(1.7f * turns * (z - 0.3f * x)));
        }
        x -= data[0];
        y -= data[1];
        z -= data[2];

        float along = dot(4, x, y, z);
        float across = dot(8, x, y, z);
        float out = dot(12, x, y, z) * data[15];
        // Skin that faces away from the hit is the far side of a limb.
        float facing = ramp(
                -0.1f, 0.35f, dot(12, samples.normals[3 * i], samples.normals[3 * i + 1], samples.normals[3 * i + 2]));
        if (splash != null) {
            return facing * Opener.open(splash).at(along, across) * ramp(1, 0.6f, Math.abs(out));
        }
        float seed = 7 * (data[12] + 2 * data[13] + 3 * data[14]);
        float ragged =
                1.14f + 0.14f * wave(0.9f * along + seed + 0.3f * wave(1.1f * across)) * wave(0.8f * across - seed);
        return facing * ramp(1, 0.72f, Vector3f.length(along, across, out) * ragged);
    }

    /** The share of what is missing that an amount of the fluid adds under a mask. */
    float share(float amount, float mask) {
        float dose = amount * mask * strength;
        return shape.isVolume() ? 1 - (float) Math.exp(-dose) : Math.min(dose, 1);
    }

    private float distanceTo(Job other) {
        return Vector3f.distance(data[0], data[1], data[2], other.data[0], other.data[1], other.data[2]);
    }

    private float dot(int row, float x, float y, float z) {
        return data[row] * x + data[row + 1] * y + data[row + 2] * z;
    }

    private static float ramp(float from, float to, float value) {
        float t = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return t * t * (3 - 2 * t);
    }

    private static float wave(float turns) {
        float along = 2 * (turns - (float) Math.floor(turns)) - 1;
        return 4 * along * (Math.abs(along) - 1);
    }
}
