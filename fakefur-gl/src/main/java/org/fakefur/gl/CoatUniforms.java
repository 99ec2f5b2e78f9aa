package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Objects;
import org.fakefur.core.FurParameters;
import org.fakefur.core.ReferenceHair;
import org.fakefur.core.internal.Checks;
import org.fakefur.core.shading.CoatPacking;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** What one material's coat is made of: its parameters, colours and comb. */
final class CoatUniforms {
    private static final Vector3fc WHITE = new Vector3f(1);
    private static final Vector3fc RED_BROWN = new Vector3f(0.42f, 0.17f, 0.055f);

    private final Vector4f colorAndCutoff;
    private final Vector3fc skinColor;
    // From the nose to the tail of a model that faces +z, as glTF's do, and a little downwards.
    private final Vector3f comb = new Vector3f(0, -0.5f, -1).normalize();
    private FurParameters coat;
    private float[] packed;
    private float height;

    private final int coatLocation;
    private final int colorLocation;
    private final int skinColorLocation;
    private final int combLocation;
    private final int wetnessLocation;

    CoatUniforms(ShaderProgram program, FurParameters coat, MaterialSettings settings) {
        this.coat = coat;
        packed = CoatPacking.pack(coat);
        height = heightOf(coat);
        colorAndCutoff =
                new Vector4f(settings.maps.containsKey(FurMap.COLOR) ? WHITE : RED_BROWN, settings.alphaCutoff);
        skinColor = Objects.requireNonNullElse(settings.skinColor, WHITE);
        coatLocation = program.uniform("fakefurCoat");
        colorLocation = program.uniform("fakefurColor");
        skinColorLocation = program.uniform("fakefurSkinColor");
        combLocation = program.uniform("fakefurCombDirection");
        wetnessLocation = program.uniform("fakefurWetness");
    }

    @SuppressWarnings("ReferenceEquality") // equals() would allocate.
    void setCoat(FurParameters next) {
        if (next != coat) {
            packed = CoatPacking.pack(next);
            height = heightOf(next);
            coat = next;
        }
    }

    /** How far the dry hairs' tips stand above the skin, in millimetres. */
    float height() {
        return height;
    }

    private static float heightOf(FurParameters coat) {
        ReferenceHair hair = coat.overcoat().hair(0);
        return (float) (hair.length() * Math.cos(Math.toRadians(hair.meanLean())));
    }

    void setColor(float red, float green, float blue) {
        Checks.color("colour", red, green, blue);
        colorAndCutoff.set(red, green, blue, colorAndCutoff.w);
    }

    void setComb(float x, float y, float z) {
        double length = Checks.direction("comb direction", x, y, z);
        comb.set(x / length, y / length, z / length);
    }

    void upload(float wetness, float drying) {
        glUniform4fv(coatLocation, packed);
        glUniform4f(colorLocation, colorAndCutoff.x, colorAndCutoff.y, colorAndCutoff.z, colorAndCutoff.w);
        glUniform3f(skinColorLocation, skinColor.x(), skinColor.y(), skinColor.z());
        glUniform3f(combLocation, comb.x, comb.y, comb.z);
        glUniform2f(wetnessLocation, wetness, drying);
    }
}
