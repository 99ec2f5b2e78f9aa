package org.fakefur.core;

import static org.fakefur.core.FurParameter.*;

/**
 * Packs a coat for the GLSL function {@code fakefurUnpackCoat}. Upload the result as a {@code vec4} array of {@code
 * FAKEFUR_COAT_VEC4S} elements. The size and the layout belong to the release: never store them.
 */
public final class CoatPacking {
    private CoatPacking() {}

    /** A new array of four floats for each {@code vec4}. */
    public static float[] pack(FurParameters coat) {
        HairLayer layer = coat.overcoat();
        ReferenceHair dry = layer.hair(0);
        ReferenceHair wet = layer.hair(1);
        double lean = Math.toRadians(dry.meanLean());
        double[][] vec4s = {
            {dry.length(), dry.baseRadius(), dry.tipRadius(), layer.densityPerMm2()},
            {wet.length(), wet.baseRadius(), wet.tipRadius(), layer.densityPerMm2()},
            {coat.diffuse(0), coat.specular(0), coat.exponent(0), coat.get(SKIN_DIFFUSE)},
            {coat.diffuse(1), coat.specular(1), coat.exponent(1), coat.get(SKIN_DIFFUSE)},
            {coat.get(REFLECTIVITY), coat.get(TRANSMISSIVITY), coat.get(HAIR_SHADOW), coat.get(SURFACE_SHADOW)},
            {coat.get(SHADOW_START), coat.get(SHADOW_END), Math.sin(lean), Math.cos(lean)},
        };
        float[] packed = new float[4 * vec4s.length];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = (float) vec4s[i / 4][i % 4];
        }
        return packed;
    }
}
