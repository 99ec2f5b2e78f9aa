package org.fakefur.gl.internal.scene;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import org.fakefur.core.internal.Checks;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.shader.Sources;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The lights as material/lights.glsl reads them. {@code FurLights} documents the setters. */
public final class PackedLights {
    public static final int MAX_LIGHTS = Sources.MAX_LIGHTS;

    /** Three vec4s, as lights.glsl reads them. */
    private static final int FLOATS_PER_LIGHT = 12;

    private static final int COLOR = 4;
    private static final int CONE = 8;

    private final float[] packed = new float[MAX_LIGHTS * FLOATS_PER_LIGHT];
    private final float[] fromEye = new float[packed.length];
    private final SkyLight sky = new SkyLight();
    private int count;

    /** A warm key from above, a cool fill and a sky, for a +y-up world. */
    public static PackedLights daylight() {
        PackedLights lights = new PackedLights();
        lights.addDirectional(new Vector3f(-0.45f, -0.7f, -0.55f), new Vector3f(1, 0.95f, 0.86f));
        lights.addDirectional(new Vector3f(0.7f, -0.3f, 0.5f), new Vector3f(0.3f, 0.34f, 0.42f));
        lights.setHemisphere(
                new Vector3f(0, 1, 0), new Vector3f(0.34f, 0.38f, 0.45f), new Vector3f(0.14f, 0.13f, 0.12f));
        return lights;
    }

    public void clear() {
        count = 0;
        Arrays.fill(sky.weights, 0);
    }

    public void setAmbient(Vector3fc color) {
        checkColor(color);
        sky.setEven(color);
    }

    public void setHemisphere(Vector3fc up, Vector3fc skyColor, Vector3fc groundColor) {
        checkColor(skyColor);
        checkColor(groundColor);
        sky.setHemisphere(up, skyColor, groundColor);
    }

    public void setSphericalHarmonics(float[] coefficients) {
        sky.setHarmonics(coefficients);
    }

    public void addDirectional(Vector3fc direction, Vector3fc color) {
        double length = Checks.direction("light direction", direction.x(), direction.y(), direction.z());
        int at = add(color, Float.POSITIVE_INFINITY);
        put(at, direction, -1 / length, 0);
    }

    public void addPoint(Vector3fc position, Vector3fc color, float range) {
        Checks.finite("light position", position.x(), position.y(), position.z());
        put(add(color, range), position, 1, 1);
    }

    public void addSpot(
            Vector3fc position, Vector3fc direction, Vector3fc color, float range, float innerAngle, float outerAngle) {
        double length = Checks.direction("light direction", direction.x(), direction.y(), direction.z());
        Checks.inRange("outer angle in radians", outerAngle, 0, (float) Math.PI);
        Checks.inRange("inner angle in radians", innerAngle, 0, outerAngle);
        addPoint(position, color, range);
        double scale = 1 / Math.max(Math.cos(innerAngle) - Math.cos(outerAngle), 1e-4);
        put((count - 1) * FLOATS_PER_LIGHT + CONE, direction, -scale / length, -Math.cos(outerAngle) * scale);
    }

    public int count() {
        return count;
    }

    public boolean allDirectional() {
        for (int light = 0; light < count; light++) {
            if (packed[light * FLOATS_PER_LIGHT + 3] != 0) {
                return false;
            }
        }
        return true;
    }

    boolean hasEvenSky() {
        boolean even = true;
        for (int i = 3; i < SkyLight.FLOATS; i++) {
            even &= sky.weights[i] == 0;
        }
        return even;
    }

    /** Sets one of the nine colours that material/sky.glsl weighs. */
    public void setSkyWeight(int term, float red, float green, float blue) {
        sky.weights[3 * term] = red;
        sky.weights[3 * term + 1] = green;
        sky.weights[3 * term + 2] = blue;
    }

    public void copyFrom(PackedLights other) {
        System.arraycopy(other.packed, 0, packed, 0, packed.length);
        System.arraycopy(other.sky.weights, 0, sky.weights, 0, SkyLight.FLOATS);
        count = other.count;
    }

    public void upload(ShaderProgram program, Vector3dc eye) {
        pack(eye, fromEye);
        glUniform1i(program.location(Uniform.LIGHT_COUNT), count);
        glUniform4fv(program.location(Uniform.LIGHTS), fromEye);
        glUniform3fv(program.location(Uniform.SKY), sky.weights);
    }

    /** Writes the lights with their positions measured from the eye. */
    private void pack(Vector3dc eye, float[] dest) {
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
