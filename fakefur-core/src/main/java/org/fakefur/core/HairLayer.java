package org.fakefur.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One population of hairs on the skin, such as the overcoat: a reference hair, how many, and how water swells it. Immutable. */
public final class HairLayer {
    private static final double MM2_PER_CM2 = 100;

    private final ReferenceHair hair;
    private final double density;
    private final double wetLengthScale;
    private final double wetRadiusScale;

    private HairLayer(ReferenceHair hair, double density, double wetLengthScale, double wetRadiusScale) {
        this.hair = Objects.requireNonNull(hair, "hair");
        this.density = FurParameter.DENSITY.check(density);
        this.wetLengthScale = FurParameter.WET_LENGTH_SCALE.check(wetLengthScale);
        this.wetRadiusScale = FurParameter.WET_RADIUS_SCALE.check(wetRadiusScale);
    }

    /** A layer of {@code density} such dry hairs per square centimetre, which swell by the default amounts. */
    public static HairLayer of(ReferenceHair hair, double density) {
        return new HairLayer(
                hair,
                density,
                FurParameter.WET_LENGTH_SCALE.defaultValue(),
                FurParameter.WET_RADIUS_SCALE.defaultValue());
    }

    /** This layer with other ratios of soaked to dry length and base radius, each from 0.1 to 10. */
    public HairLayer withSwelling(double wetLengthScale, double wetRadiusScale) {
        return new HairLayer(hair, density, wetLengthScale, wetRadiusScale);
    }

    /** The reference hair at a wetness from 0 (dry) to 1 (soaked). Its length and base radius move linearly. */
    public ReferenceHair hair(double wetness) {
        return new ReferenceHair(
                Wetness.interpolate(hair.length(), hair.length() * wetLengthScale, wetness),
                Wetness.interpolate(hair.baseRadius(), hair.baseRadius() * wetRadiusScale, wetness),
                hair.tipRadius(),
                hair.baseLean(),
                hair.tipLean());
    }

    /** Hairs per square centimetre. */
    public double density() {
        return density;
    }

    /** Length of a soaked hair over that of a dry one. */
    public double wetLengthScale() {
        return wetLengthScale;
    }

    /** Base radius of a soaked hair over that of a dry one. */
    public double wetRadiusScale() {
        return wetRadiusScale;
    }

    /** Goldman's D A: silhouette area of hair per area of skin. Above about 3, the skin is hidden. */
    public double hairArea(double wetness) {
        return density / MM2_PER_CM2 * hair(wetness).silhouetteArea();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HairLayer layer
                && hair.equals(layer.hair)
                && density == layer.density
                && wetLengthScale == layer.wetLengthScale
                && wetRadiusScale == layer.wetRadiusScale;
    }

    @Override
    public int hashCode() {
        return Objects.hash(hair, density, wetLengthScale, wetRadiusScale);
    }

    @Override
    public String toString() {
        return "HairLayer[%s, %s per cm2, wet length x%s, wet radius x%s]"
                .formatted(hair, density, wetLengthScale, wetRadiusScale);
    }
}
