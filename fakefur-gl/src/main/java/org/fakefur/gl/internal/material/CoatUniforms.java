package org.fakefur.gl.internal.material;

import static org.lwjgl.opengl.GL33C.*;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.fakefur.core.FurParameters;
import org.fakefur.core.WetnessTracker;
import org.fakefur.core.internal.Checks;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Uniform;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** What one material's coat is made of: its parameters, colours and comb. */
public final class CoatUniforms {
    private static final Vector3fc WHITE = new Vector3f(1);
    private static final Vector3fc RED_BROWN = new Vector3f(0.42f, 0.17f, 0.055f);

    private final Vector4f colorAndCutoff = new Vector4f();
    private final Vector3f skinColor = new Vector3f(1);
    private boolean hasColor;
    // From the nose to the tail of a model that faces +z, as glTF's do, and a little downwards.
    private final Vector3f comb = new Vector3f(0, -0.5f, -1).normalize();
    private PackedCoat coat;
    private final Map<String, PackedCoat> ofRegions = new HashMap<>();
    private final float[] even;
    private float wetness;
    private float drying;

    public CoatUniforms(FurParameters coat) {
        this.coat = PackedCoat.of(coat);
        even = new float[this.coat.packed.length / 2];
    }

    public void setAlphaCutoff(float cutoff) {
        colorAndCutoff.w = cutoff;
    }

    public void setSkinColor(Vector3fc color) {
        skinColor.set(color);
    }

    public void setCoat(FurParameters next) {
        coat = PackedCoat.of(next);
    }

    /** Null takes it away. */
    public void setCoat(String region, @Nullable FurParameters next) {
        Objects.requireNonNull(region, "region");
        if (next == null) {
            ofRegions.remove(region);
        } else {
            ofRegions.put(region, PackedCoat.of(next));
        }
    }

    public void copyCoatsFrom(CoatUniforms other) {
        coat = other.coat;
        ofRegions.clear();
        ofRegions.putAll(other.ofRegions);
    }

    public PackedCoat main() {
        return coat;
    }

    /** By their regions' names. Do not change it. */
    public Map<String, PackedCoat> ofRegions() {
        return ofRegions;
    }

    public void setColor(float red, float green, float blue) {
        Checks.color("colour", red, green, blue);
        colorAndCutoff.set(red, green, blue, colorAndCutoff.w);
        hasColor = true;
    }

    public void setComb(float x, float y, float z) {
        double length = Checks.direction("comb direction", x, y, z);
        comb.set(x / length, y / length, z / length);
    }

    public float wetness() {
        return wetness;
    }

    /** A body's own wetness counts where it is higher. */
    public float wetnessOn(WetnessTracker own) {
        return Math.max(wetness, own.wetness());
    }

    public float dryingOn(WetnessTracker own) {
        return own.wetness() > wetness ? own.drying() : drying;
    }

    public FurParameters parameters() {
        return coat.parameters;
    }

    public void setWetness(float level, float dryingShare) {
        wetness = level;
        drying = dryingShare;
    }

    /** {@code isColored} says whether a map or the vertices bring a colour, which the default must then leave alone.  */
    public void upload(ShaderProgram program, boolean isColored, Vector3fc tint, WetnessTracker own) {
        float level = wetnessOn(own);
        if (!hasColor) {
            colorAndCutoff.set(isColored ? WHITE : RED_BROWN, colorAndCutoff.w);
        }
        for (int i = 0; i < even.length; i++) {
            even[i] = (1 - level) * coat.packed[i] + level * coat.packed[even.length + i];
        }
        coat.upload(program);
        glUniform4fv(program.location(Uniform.EVEN_COAT), even);
        glUniform4f(
                program.location(Uniform.COLOR),
                tint.x() * colorAndCutoff.x,
                tint.y() * colorAndCutoff.y,
                tint.z() * colorAndCutoff.z,
                colorAndCutoff.w);
        program.set(Uniform.SKIN_COLOR, skinColor);
        program.set(Uniform.COMB_DIRECTION, comb);
        glUniform2f(program.location(Uniform.WETNESS), level, dryingOn(own));
    }
}
