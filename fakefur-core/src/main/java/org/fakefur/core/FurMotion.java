package org.fakefur.core;

import java.util.Arrays;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.internal.PoseRates;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/**
 * What pushes one body's hair about: gravity, wind, and the body's own motion, which hair follows late and overshoots. Keep
 * one for each body, advance it once a frame, and give it to the material. Without one, hair only feels gravity along -y.
 *
 * <p>The model matrix and the bones may each change every frame, or on a fixed physics or network step of 20 a second or more.
 *
 * <p>Directions are along the world's axes, and sizes in metres and seconds whatever the world's unit. It allocates
 * nothing once the number of bones is known. A bad value is refused and changes nothing. Not thread-safe.
 */
public final class FurMotion {
    private static final float G = 9.81f;
    // Chosen: a lock swings about four times a second and settles in two swings.
    private static final double ANGULAR_FREQUENCY = 25;
    private static final double DAMPING = 0.3;
    /** Chosen: air at 4 m/s pushes hair as hard as gravity does. */
    private static final float DRAG = 0.25f;
    /** A longer step is a pause, over which nothing is known of the motion. */
    private static final double LONGEST_STEP = 0.5;
    /** In metres a second. Anything faster has been teleported. */
    private static final double TOP_SPEED = 150;
    /** In turns a second. */
    private static final double GUST_RATE = 0.37;

    private static final int ELEMENTS = PoseRates.ELEMENTS;
    private static final Matrix4fc[] NO_BONES = {};

    private final Vector3f gravity = new Vector3f(0, -G, 0);
    private final Vector3f wind = new Vector3f();
    // Apart, since a body often moves on a fixed step while its bones are animated for every frame.
    private final PoseRates body = new PoseRates(1);
    private PoseRates skeleton = new PoseRates(0);
    private final Vector3d origin = new Vector3d();
    private float unitsPerMeter = 1;
    private double gustPhase;
    private boolean following;

    // Each element of each bone's matrix pulls its own damped spring. Being linear, they give the lag of every point at
    // once.
    private double[] speeds = new double[ELEMENTS];
    private double[] lags = new double[ELEMENTS];
    private double[] lagSpeeds = new double[ELEMENTS];

    /** At rest in still air, with gravity along -y. */
    public FurMotion() {}

    /** Sets gravity in metres per second squared. */
    public FurMotion setGravity(float x, float y, float z) {
        Checks.finite("gravity", x, y, z);
        gravity.set(x, y, z);
        return this;
    }

    /** As {@link #setGravity(float, float, float)}. */
    public FurMotion setGravity(Vector3fc acceleration) {
        return setGravity(acceleration.x(), acceleration.y(), acceleration.z());
    }

    /** Sets the air's velocity in metres a second. It comes in gusts around that. */
    public FurMotion setWind(float x, float y, float z) {
        Checks.finite("wind", x, y, z);
        wind.set(x, y, z);
        return this;
    }

    /** As {@link #setWind(float, float, float)}. */
    public FurMotion setWind(Vector3fc velocity) {
        return setWind(velocity.x(), velocity.y(), velocity.z());
    }

    /** States the unit of the matrices that follow: 1, the default, for metres, or 100 for centimetres. */
    public FurMotion setUnitsPerMeter(float units) {
        Checks.positive("units per metre", units);
        unitsPerMeter = units;
        return this;
    }

    /** Follows a body that moves as a whole. {@code seconds} have passed since the last call; zero changes nothing. */
    public void advance(double seconds, Matrix4fc model) {
        advance(seconds, model, NO_BONES);
    }

    /** Follows each bone too. The matrices are the ones that the material gets. */
    public void advance(double seconds, Matrix4fc model, Matrix4fc[] bones) {
        Checks.step(seconds);
        Checks.finite("the model matrix", model);
        for (int bone = 0; bone < bones.length; bone++) {
            if (!bones[bone].isFinite()) {
                Checks.finite("the matrix of bone " + bone, bones[bone]);
            }
        }
        if (lags.length != ELEMENTS * (1 + bones.length)) {
            skeleton = new PoseRates(bones.length);
            lags = new double[ELEMENTS * (1 + bones.length)];
            speeds = lags.clone();
            lagSpeeds = lags.clone();
            reset();
        }
        if (seconds == 0 && following) {
            return;
        }
        double reach = TOP_SPEED * unitsPerMeter * (seconds + body.unseenSeconds());
        if (seconds > LONGEST_STEP
                || origin.distance(model.m30(), model.m31(), model.m32()) > reach
                || bonesJump(seconds, model, bones)) {
            reset();
        }
        following = true;
        origin.set(model.m30(), model.m31(), model.m32());
        gustPhase = (gustPhase + GUST_RATE * seconds) % 1;
        copy(model, body.pose, 0);
        for (int bone = 0; bone < bones.length; bone++) {
            copy(bones[bone], skeleton.pose, bone);
        }
        body.advance(seconds);
        skeleton.advance(seconds);
        swing(seconds);
    }

    /** Forgets the motion so far. Call it after a cut or a short teleport; long ones are noticed. */
    public void reset() {
        following = false;
        body.restart();
        skeleton.restart();
        Arrays.fill(speeds, 0);
        Arrays.fill(lags, 0);
        Arrays.fill(lagSpeeds, 0);
    }

    /** Writes gravity, as a multiple of the Earth's, to {@code dest} and returns it. */
    public Vector3f weight(Vector3f dest) {
        return gravity.div(G, dest);
    }

    /** Writes the wind's mean push, in the same unit, and in w the gusts' phase from 0 to 1, to {@code dest} and returns it. */
    public Vector4f gust(Vector4f dest) {
        return dest.set(DRAG * wind.x, DRAG * wind.y, DRAG * wind.z, (float) gustPhase);
    }

    /**
     * Writes the matrix that takes a position on the mesh at rest to the push that motion gives its hair, as a multiple of the
     * Earth's gravity, to {@code dest} and returns it. Blend it by the skin weights. For -1, or a bone that is not followed, it
     * is that of the whole body.
     */
    public Matrix4f sway(int bone, Matrix4f dest) {
        int first = bone >= 0 && bone < lags.length / ELEMENTS - 1 ? ELEMENTS * (1 + bone) : 0;
        dest.identity();
        for (int i = 0; i < ELEMENTS; i++) {
            double push = ANGULAR_FREQUENCY * ANGULAR_FREQUENCY / G * lags[first + i] - DRAG * speeds[first + i];
            dest.set(i / 3, i % 3, (float) (push / unitsPerMeter));
        }
        return dest;
    }

    // As when a clip is scrubbed or swapped while no time passes.
    private boolean bonesJump(double seconds, Matrix4fc model, Matrix4fc[] bones) {
        double reach = TOP_SPEED
                * unitsPerMeter
                * (seconds + skeleton.unseenSeconds())
                / Math.cbrt(Math.abs(model.determinant3x3()));
        for (int bone = 0; bone < bones.length; bone++) {
            int at = ELEMENTS * bone + 9;
            if (Vector3d.distance(
                            skeleton.pose[at],
                            skeleton.pose[at + 1],
                            skeleton.pose[at + 2],
                            bones[bone].m30(),
                            bones[bone].m31(),
                            bones[bone].m32())
                    > reach) {
                return true;
            }
        }
        return false;
    }

    // The exact solution for an even acceleration over the step, so that any frame rate is stable.
    private void swing(double seconds) {
        double rate = DAMPING * ANGULAR_FREQUENCY;
        double ringing = ANGULAR_FREQUENCY * Math.sqrt(1 - DAMPING * DAMPING);
        double cosine = Math.exp(-rate * seconds) * Math.cos(ringing * seconds);
        double sine = Math.exp(-rate * seconds) * Math.sin(ringing * seconds) / ringing;
        for (int at = 0; at < lags.length; at++) {
            speeds[at] = speed(at);
            double settled = -acceleration(at) / (ANGULAR_FREQUENCY * ANGULAR_FREQUENCY);
            double off = lags[at] - settled;
            lags[at] = settled + off * cosine + (lagSpeeds[at] + rate * off) * sine;
            lagSpeeds[at] = lagSpeeds[at] * cosine
                    - (rate * lagSpeeds[at] + ANGULAR_FREQUENCY * ANGULAR_FREQUENCY * off) * sine;
        }
    }

    // A bone's matrix in the world is the model's times its own, so the product rule gives its rates.
    private double speed(int at) {
        return at < ELEMENTS
                ? body.velocity[at]
                : timesBone(body.velocity, at) + product(body.pose, skeleton.velocity, at);
    }

    private double acceleration(int at) {
        return at < ELEMENTS
                ? body.acceleration[at]
                : timesBone(body.acceleration, at)
                        + 2 * product(body.velocity, skeleton.velocity, at)
                        + product(body.pose, skeleton.acceleration, at);
    }

    private double timesBone(double[] ofModel, int at) {
        boolean isTranslation = at % ELEMENTS >= 9;
        return product(ofModel, skeleton.pose, at) + (isTranslation ? ofModel[at % ELEMENTS] : 0);
    }

    /** One element of a product, without the model's translation. */
    private static double product(double[] ofModel, double[] ofBones, int at) {
        int row = at % 3;
        int column = at - ELEMENTS - row;
        return ofModel[row] * ofBones[column]
                + ofModel[3 + row] * ofBones[column + 1]
                + ofModel[6 + row] * ofBones[column + 2];
    }

    private static void copy(Matrix4fc matrix, double[] dest, int slot) {
        for (int i = 0; i < ELEMENTS; i++) {
            dest[ELEMENTS * slot + i] = matrix.get(i / 3, i % 3);
        }
    }
}
