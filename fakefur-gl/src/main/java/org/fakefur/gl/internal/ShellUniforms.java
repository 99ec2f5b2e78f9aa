package org.fakefur.gl.internal;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.FurMotion;
import org.fakefur.core.FurParameters;
import org.fakefur.core.Shells;
import org.fakefur.core.internal.Checks;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** How many shells one material draws, and what pushes their hair. */
public final class ShellUniforms {
    /** For the skin when no shells will follow at any distance. */
    public static final float NO_SHELLS = -1;

    /** The least alpha that is drawn: under about a step of an 8-bit target. */
    public static final float FAINTEST = 0.012f;

    private static final FurMotion STILL = new FurMotion();
    private static final float DEFAULT_RADIUS_IN_MILLIMETERS = 500;

    private final boolean automatic;
    private final Vector3f center = new Vector3f();
    private final Vector3f weight = new Vector3f();
    private final Vector4f gust = new Vector4f();
    private final Matrix4f scratch = new Matrix4f();
    private final float[] sway = new float[16];
    public final ViewportHeight viewport = new ViewportHeight();
    /** Below 0 until the host gives bounds. */
    private float radius = -1;

    private int cap = Shells.DEFAULT_CAP;

    private float pixelSizeAtUnitDepth = 1;

    public ShellUniforms(boolean automatic) {
        this.automatic = automatic;
        setMotion(null);
    }

    public void setCap(int count) {
        Checks.inRange("the most shells", count, 0, Shells.MAX);
        cap = count;
    }

    public int cap() {
        return cap;
    }

    public void setBounds(Vector3fc newCenter, float newRadius) {
        Checks.finite("the centre of the bounds", newCenter.x(), newCenter.y(), newCenter.z());
        Checks.inRange("the radius of the bounds", newRadius, 0, Float.MAX_VALUE);
        center.set(newCenter);
        radius = newRadius;
    }

    public void setMotion(@Nullable FurMotion motion) {
        FurMotion source = motion == null ? STILL : motion;
        source.weight(weight);
        source.gust(gust);
        source.sway(-1, scratch).get(sway);
    }

    /** Sizes a pixel for the current viewport, and returns the number of shells. */
    public float choose(FurParameters coat, TransformUniforms transforms) {
        if (cap == 0) {
            return NO_SHELLS;
        }

        pixelSizeAtUnitDepth = transforms.viewHeightAtUnitDepth() / transforms.unitsPerMillimeter() / viewport.pixels();
        if (!automatic) {
            return cap;
        }
        float worldRadius = radius < 0
                ? DEFAULT_RADIUS_IN_MILLIMETERS * transforms.unitsPerMillimeter()
                : radius * transforms.largestScale();
        return Shells.count(
                coat, 1 / Math.max(pixelSizeAtUnitDepth * transforms.nearestDepth(center, worldRadius), 1e-12), cap);
    }

    public void uploadCount(Locations program, float count, float unitsPerMillimeter, boolean shadow) {
        glUniform4f(program.location(Uniform.SHELLS), count, unitsPerMillimeter, pixelSizeAtUnitDepth, shadow ? 1 : 0);
    }

    public void uploadMotion(Locations program) {
        glUniform3f(program.location(Uniform.WEIGHT), weight.x, weight.y, weight.z);
        glUniform4f(program.location(Uniform.GUST), gust.x, gust.y, gust.z, gust.w);
        glUniformMatrix4fv(program.location(Uniform.SWAY), false, sway);
    }
}
