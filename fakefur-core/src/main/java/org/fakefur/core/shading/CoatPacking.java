package org.fakefur.core.shading;

import static org.fakefur.core.FurParameter.*;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.ReferenceHair;
import org.fakefur.core.shading.internal.Curls;
import org.fakefur.core.shading.internal.HairColors;
import org.fakefur.core.shading.internal.PhysicalCoat;
import org.fakefur.core.shading.internal.Slab;
import org.joml.Vector3f;
import org.joml.Vector3fc;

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

    /** What only physical shading reads, then what both models read, then what only Goldman's does, then the shells' part. */
    private static DoubleStream block(FurParameters coat, int wetness) {
        Slab slab = Slab.at(coat, wetness);
        ReferenceHair hair = coat.overcoat().hair(wetness);
        ReferenceHair underHair = coat.undercoat().hair(wetness);
        double base = Math.toRadians(hair.baseLean());
        double tip = Math.toRadians(hair.tipLean());
        double underFullness = 1 - Math.exp(-coat.undercoat().hairArea(wetness));
        double dryLength = coat.overcoat().hair(0).length();
        double[][] rows = {
            PhysicalCoat.of(coat, wetness).toArray(),
            {slab.lengthPerArea(), slab.width(), dryLength, wetness},
            {coat.diffuse(wetness), coat.specular(wetness), coat.exponent(wetness), coat.get(SKIN_DIFFUSE)},
            {coat.get(REFLECTIVITY), coat.get(TRANSMISSIVITY), coat.get(HAIR_SHADOW), coat.get(SURFACE_SHADOW)},
            {coat.get(SHADOW_START), coat.get(SHADOW_END), slab.leanSine(), slab.leanCosine()},
            {Math.sin(base), Math.cos(base), Math.sin(tip), Math.cos(tip)},
            {
                hair.length() * Curls.reach(coat, wetness),
                1 - Math.exp(-coat.overcoat().hairArea(wetness)),
                Math.min(underHair.height() / hair.height(), 1),
                underFullness
            },
            {
                Math.tan(Math.toRadians(coat.get(FurParameter.FLEXIBILITY))),
                Math.toRadians(coat.get(FurParameter.TOUSLE)),
                lengthUnderShells(coat),
                coat.get(FurParameter.CURVATURE) / 1000
            },
        };
        return Arrays.stream(rows).flatMapToDouble(Arrays::stream);
    }

    /** The size of the strand pattern on the skin when shells draw the overcoat: the undercoat's, as far as there is one. */
    private static double lengthUnderShells(FurParameters coat) {
        double bare = Math.exp(-coat.undercoat().hairArea(0));
        return bare * coat.overcoat().hair(0).length()
                + (1 - bare) * coat.undercoat().hair(0).length();
    }

    /**
     * Writes the colour that hair shows from afar to {@code dest}, and returns it: the linear colour that it was given, under the coat's root, band and tip colours and its grey hairs.
     * The material does this itself; give the result to the chunks or to {@link PhysicalShading}.
     */
    public static Vector3f meanColor(FurParameters coat, Vector3fc color, Vector3f dest) {
        HairColors colors = HairColors.of(coat);
        return color.mul(colors.scale(), dest).add(colors.grey(), colors.grey(), colors.grey());
    }
}
