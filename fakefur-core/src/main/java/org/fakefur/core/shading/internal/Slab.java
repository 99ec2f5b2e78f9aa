package org.fakefur.core.shading.internal;

import org.fakefur.core.FurParameters;
import org.fakefur.core.HairLayer;
import org.fakefur.core.ReferenceHair;
import org.fakefur.core.internal.Checks;

/**
 * Overcoat and undercoat as the one layer that far-field shading sees. Their hair adds up, and they share the lean by how
 * much of each is in view.
 *
 * @param lengthPerArea millimetres of hair on a square millimetre of skin
 * @param width of the mean hair, in millimetres
 * @param crossSection squared radii on a unit of skin, which sets the hot spot's width
 * @param height in millimetres
 */
public record Slab(
        double lengthPerArea, double width, double crossSection, double height, double leanSine, double leanCosine) {
    /** Chosen: the share of a full undercoat that shows between soaked locks. */
    private static final double REVEALED = 0.5;

    /** Between dry and soaked, each number is interpolated, as the shader does. */
    public static Slab at(FurParameters coat, double wetness) {
        return of(coat, 0).mix(of(coat, 1), Checks.clampedFraction("wetness", wetness));
    }

    /** Goldman's D A. */
    public double hairArea() {
        return lengthPerArea * width;
    }

    private static Slab of(FurParameters coat, int wetness) {
        Slab over = of(coat.overcoat(), wetness);
        Slab under = of(coat.undercoat(), wetness);
        if (under.lengthPerArea == 0) {
            return over;
        }
        double underFills = -Math.expm1(-under.hairArea());
        double overSeen = -Math.expm1(-over.hairArea()) * (1 - REVEALED * wetness * underFills);
        double underSeen = (1 - overSeen) * underFills;
        Slab seen = over.mix(under, underSeen / Math.max(overSeen + underSeen, Double.MIN_VALUE));
        double length = over.lengthPerArea + under.lengthPerArea;
        return new Slab(
                length,
                (over.hairArea() + under.hairArea()) / length,
                over.crossSection + under.crossSection,
                seen.height,
                seen.leanSine,
                seen.leanCosine);
    }

    private static Slab of(HairLayer layer, int wetness) {
        ReferenceHair hair = layer.hair(wetness);
        double perArea = layer.density() / 100;
        double width = hair.baseRadius() + hair.tipRadius();
        double lean = Math.toRadians(hair.meanLean());
        return new Slab(
                perArea * hair.length(),
                width,
                perArea * width * width / 4,
                hair.height(),
                Math.sin(lean),
                Math.cos(lean));
    }

    private Slab mix(Slab other, double share) {
        return new Slab(
                lengthPerArea + share * (other.lengthPerArea - lengthPerArea),
                width + share * (other.width - width),
                crossSection + share * (other.crossSection - crossSection),
                height + share * (other.height - height),
                leanSine + share * (other.leanSine - leanSine),
                leanCosine + share * (other.leanCosine - leanCosine));
    }
}
