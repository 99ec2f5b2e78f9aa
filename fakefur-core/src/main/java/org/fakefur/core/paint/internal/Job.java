package org.fakefur.core.paint.internal;

import java.util.Arrays;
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
        RAIN(3),

        /** Takes snow from all the skin. Its data are the shares of its strength that melt and that are thrown off, and the wetness in a depth of 1. */
        THAW(4);

        public final int code;

        Shape(int code) {
            this.code = code;
        }

        public boolean isVolume() {
            return this != BLOB && this != STAMP;
        }
    }

    public static final int MARK_FLOATS = 16;
    static final int OUTLINE_POINTS = 4;

    /** Chosen: melting snow wets a coat no more than this. */
    private static final double THAWED_WETNESS = 0.65;

    /** Chosen: how far the skin's grain moves a wading line, in widths of its edge. */
    private static final float RAGGEDNESS = 1.7f;

    /** On the drying clock. */
    private static final double MERGING_TIME = 0.01;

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

    /**
     * Makes this stand for a later job too, if the map then comes out much the same: for the same rain or level, or a small mark at full
     * strength in the same place. {@code size} is the body's.
     */
    boolean absorb(Job later, float size) {
        boolean alike = shape == later.shape
                && fluid.equals(later.fluid)
                && Objects.equals(splash, later.splash)
                && later.clock - clock < MERGING_TIME
                && (shape.isVolume()
                        ? Arrays.equals(data, later.data)
                        : Math.min(strength, later.strength) >= 1 && data[3] < size / 16 && coincidesWith(later));
        if (alike) {
            // Fitted: a mark's edge builds up as 1 - (1 - mask)^n, which is about 0.6 n masks until it is full.
            strength = Math.min(strength + (shape.isVolume() ? 1 : 0.6f) * later.strength, 1e6f);
        }
        return alike;
    }

    /** One volume that does much the same as this and a later one, or null. The rain's direction on each bone is their mean. */
    @Nullable
    Job followedBy(Job later) {
        if (shape != later.shape
                || !fluid.equals(later.fluid)
                || later.clock - clock >= MERGING_TIME
                || (shape != Shape.RAIN && !Arrays.equals(data, later.data))) {
            return null;
        }
        float[] rows = new float[data.length];
        for (int i = 0; i < rows.length; i++) {
            rows[i] =
                    data[i] + (later.data[i] - data[i]) * later.strength / Math.max(strength + later.strength, 1e-30f);
        }
        return new Job().set(shape, fluid, Math.min(strength + later.strength, 1e6f), clock, rows, null);
    }

    private boolean coincidesWith(Job other) {
        boolean same = distanceTo(other) < 0.1f * width();
        for (int i = 4; i < 12; i++) {
            same &= Math.abs(data[i] - other.data[i]) * width() < 0.1f;
        }
        return same;
    }

    /** Half of a mark's shorter side. */
    float width() {
        return 1 / Math.max(Vector3f.length(data[4], data[5], data[6]), Vector3f.length(data[8], data[9], data[10]));
    }

    /** Whether a volume may reach any skin, which it can between the sample points. */
    boolean reaches(SkinMesh mesh) {
        if (shape == Shape.THAW) {
            return true;
        }
        float[] vectors = shape == Shape.RAIN ? mesh.normals() : mesh.positions();
        for (int i = 0; i < vectors.length / 3; i++) {
            if (blendedRow(mesh.joints(), mesh.weights(), i, vectors, 3 * i)
                    > (shape == Shape.RAIN ? -0.35f : -1 - RAGGEDNESS)) {
                return true;
            }
        }
        return false;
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
        return mask(samples, i, samples.positions, 3 * i, samples.normals, 3 * i);
    }

    /** At a place on the skin under another mark. */
    float maskOn(Job mark, float[] place, SkinSamples samples) {
        return mask(samples, shape.isVolume() ? samples.near(place) : 0, place, 0, mark.data, 12);
    }

    /** Writes one of the {@link #OUTLINE_POINTS} ends of a mark's two axes to {@code dest}, and returns that. */
    float[] outline(int point, float[] dest) {
        int row = point < 2 ? 4 : 8;
        float reach = (point % 2 == 0 ? 0.8f : -0.8f) / Vector3f.lengthSquared(data[row], data[row + 1], data[row + 2]);
        for (int axis = 0; axis < 3; axis++) {
            dest[axis] = data[axis] + reach * data[row + axis];
        }
        return dest;
    }

    // The skin there moves as that sample point does.
    private float mask(SkinSamples samples, int sample, float[] positions, int position, float[] normals, int normal) {
        if (shape == Shape.THAW) {
            return 1;
        }

        if (shape == Shape.RAIN) {
            return ramp(-0.35f, 1, blendedRow(samples.joints, samples.weights, sample, normals, normal));
        }
        if (shape == Shape.LEVEL) {

            return ramp(
                    -1,
                    1,
                    blendedRow(samples.joints, samples.weights, sample, positions, position)
                            + RAGGEDNESS * samples.grain[sample]);
        }
        float x = positions[position] - data[0];
        float y = positions[position + 1] - data[1];
        float z = positions[position + 2] - data[2];

        float along = dot(4, x, y, z);
        float across = dot(8, x, y, z);
        float out = dot(12, x, y, z) * data[15];
        // Skin that faces away from the hit is the far side of a limb.
        float facing = ramp(-0.1f, 0.35f, dot(12, normals[normal], normals[normal + 1], normals[normal + 2]));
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
        return shape.isVolume() ? (float) -Math.expm1(-dose) : Math.min(dose, 1);
    }

    /** The share of a stain that its washing leaves under a mask. */
    double unwashed(float mask, double resistance) {
        return fluid.washing() > 0 ? Math.exp(-washing(mask) * Math.max(0, 1 - resistance)) : 1;
    }

    /** In a measure that adds up: each 1 leaves 1/e of a stain with no resistance. */
    double washing(float mask) {
        double dose = (double) fluid.washing() * mask * strength;
        return shape.isVolume() ? dose : -Math.log(Math.max(1 - dose, 1e-4));
    }

    /** The most snow that it melts. */
    float melting() {
        return shape == Shape.THAW ? strength * data[0] : 0;
    }

    /** The share of the snow that it leaves, besides melting. Liquid sinks what it lands on. */
    double snowKept(float mask) {
        return shape == Shape.THAW
                ? Math.exp(-strength * data[1])
                : 1.0 - share(Math.max(fluid.wetness(), fluid.washing()), mask);
    }

    double snowLeft(double snow, float mask) {
        return snow > 0 ? Math.max(0, snow - melting()) * snowKept(mask) : 0;
    }

    /** The wetness that it adds by melting the snow on a coat. */
    double meltwater(double snow, double wetness) {
        return shape == Shape.THAW
                ? Math.min(data[2] * Math.min(snow, melting()), Math.max(0, THAWED_WETNESS - wetness))
                : 0;
    }

    /** How far a point is under a level, in widths of its edge. */
    float depth(SkinSamples samples, int i) {
        return blendedRow(samples.joints, samples.weights, i, samples.positions, 3 * i);
    }

    private float blendedRow(int[] joints, float[] weights, int point, float[] vectors, int at) {
        float value = 0;
        for (int slot = 4 * point; slot < 4 * point + 4; slot++) {
            int row = 4 * joints[slot];
            value += weights[slot] * (dot(row, vectors[at], vectors[at + 1], vectors[at + 2]) + data[row + 3]);
        }
        return value;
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
