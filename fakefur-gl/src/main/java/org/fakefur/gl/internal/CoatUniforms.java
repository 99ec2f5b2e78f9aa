package org.fakefur.gl.internal;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Objects;
import org.fakefur.core.FurParameters;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.shading.CoatPacking;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** What one material's coat is made of: its parameters, colours and comb. */
public final class CoatUniforms {
    private static final Vector3fc WHITE = new Vector3f(1);
    private static final Vector3fc RED_BROWN = new Vector3f(0.42f, 0.17f, 0.055f);

    private final Vector4f colorAndCutoff;
    private final Vector3fc skinColor;
    // From the nose to the tail of a model that faces +z, as glTF's do, and a little downwards.
    private final Vector3f comb = new Vector3f(0, -0.5f, -1).normalize();
    private FurParameters coat;
    private float[] packed;
    private final float[] even;
    private float height;
    private float wetness;
    private float drying;

    public CoatUniforms(FurParameters coat, boolean hasColorMap, float alphaCutoff, @Nullable Vector3fc skin) {
        this.coat = coat;
        packed = CoatPacking.pack(coat);
        even = new float[packed.length / 2];
        height = heightOf(coat);
        colorAndCutoff = new Vector4f(hasColorMap ? WHITE : RED_BROWN, alphaCutoff);
        skinColor = Objects.requireNonNullElse(skin, WHITE);
    }

    @SuppressWarnings("ReferenceEquality") // equals() would allocate.
    public void setCoat(FurParameters next) {
        if (next != coat) {
            packed = CoatPacking.pack(next);
            height = heightOf(next);
            coat = next;
        }
    }

    /** How far the dry hairs' tips stand above the skin, in millimetres. */
    public float height() {
        return height;
    }

    private static float heightOf(FurParameters coat) {
        return (float) coat.overcoat().hair(0).height();
    }

    public void setColor(float red, float green, float blue) {
        Checks.color("colour", red, green, blue);
        colorAndCutoff.set(red, green, blue, colorAndCutoff.w);
    }

    public void setComb(float x, float y, float z) {
        double length = Checks.direction("comb direction", x, y, z);
        comb.set(x / length, y / length, z / length);
    }

    public FurParameters parameters() {
        return coat;
    }

    public void setWetness(float level, float dryingShare) {
        wetness = level;
        drying = dryingShare;
    }

    public void upload(Locations program) {
        for (int i = 0; i < even.length; i++) {
            even[i] = (1 - wetness) * packed[i] + wetness * packed[even.length + i];
        }
        glUniform4fv(program.location(Uniform.COAT), packed);
        glUniform4fv(program.location(Uniform.EVEN_COAT), even);
        glUniform4f(
                program.location(Uniform.COLOR),
                colorAndCutoff.x,
                colorAndCutoff.y,
                colorAndCutoff.z,
                colorAndCutoff.w);
        glUniform3f(program.location(Uniform.SKIN_COLOR), skinColor.x(), skinColor.y(), skinColor.z());
        glUniform3f(program.location(Uniform.COMB_DIRECTION), comb.x, comb.y, comb.z);
        glUniform2f(program.location(Uniform.WETNESS), wetness, drying);
    }
}
