package org.fakefur.core.shading;

import static org.fakefur.core.FurParameter.*;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.fakefur.core.FurParameters;
import org.fakefur.core.HairLayer;
import org.fakefur.core.ReferenceHair;
import org.fakefur.core.shading.internal.PhysicalCoat;

/**
 * Packs a coat for the GLSL function {@code fakefurUnpackCoat}. Upload the result as a {@code vec4} array of {@code
 * FAKEFUR_COAT_VEC4S} elements. The size and the layout belong to the release: never store them.
 */
public final class CoatPacking {
    private CoatPacking() {}

    /** A new array of four floats for each {@code vec4}. */
    public static float[] pack(FurParameters coat) {
        double[] values = DoubleStream.concat(block(coat, 0), block(coat, 1)).toArray();
        float[] packed = new float[values.length];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = (float) values[i];
        }
        return packed;
    }

    /** What only physical shading reads, then what both models read, then what only Goldman's does. */
    private static DoubleStream block(FurParameters coat, int wetness) {
        HairLayer layer = coat.overcoat();
        ReferenceHair hair = layer.hair(wetness);
        double lean = Math.toRadians(hair.meanLean());
        double[][] rows = {
            PhysicalCoat.of(coat, wetness).toArray(),
            {
                layer.density() / 100 * hair.length(),
                hair.baseRadius() + hair.tipRadius(),
                layer.hair(0).length(),
                wetness
            },
            {coat.diffuse(wetness), coat.specular(wetness), coat.exponent(wetness), coat.get(SKIN_DIFFUSE)},
            {coat.get(REFLECTIVITY), coat.get(TRANSMISSIVITY), coat.get(HAIR_SHADOW), coat.get(SURFACE_SHADOW)},
            {coat.get(SHADOW_START), coat.get(SHADOW_END), Math.sin(lean), Math.cos(lean)},
        };
        return Arrays.stream(rows).flatMapToDouble(Arrays::stream);
    }
}
