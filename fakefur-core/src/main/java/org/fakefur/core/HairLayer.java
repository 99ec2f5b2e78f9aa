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
    private final double wetCollapse;

    private HairLayer(
            ReferenceHair hair, double density, double wetLengthScale, double wetRadiusScale, double wetCollapse) {
        this.hair = Objects.requireNonNull(hair, "hair");
        this.density = FurParameter.DENSITY.check(density);
        this.wetLengthScale = FurParameter.WET_LENGTH_SCALE.check(wetLengthScale);
        this.wetRadiusScale = FurParameter.WET_RADIUS_SCALE.check(wetRadiusScale);
        this.wetCollapse = FurParameter.WET_COLLAPSE.check(wetCollapse);
    }

    /** A layer of {@code density} such dry hairs per square centimetre, which swell and collapse by the default amounts. */
    public static HairLayer of(ReferenceHair hair, double density) {
        return new HairLayer(
                hair,
                density,
                FurParameter.WET_LENGTH_SCALE.defaultValue(),
                FurParameter.WET_RADIUS_SCALE.defaultValue(),
                FurParameter.WET_COLLAPSE.defaultValue());
    }

    /** This layer with other ratios of soaked to dry length and base radius, each from 0.1 to 10. */
    public HairLayer withSwelling(double wetLengthScale, double wetRadiusScale) {
        return new HairLayer(hair, density, wetLengthScale, wetRadiusScale, wetCollapse);
    }

    /** This layer losing another share of its height when soaked, from 0 to 0.95. */
    public HairLayer withCollapse(double wetCollapse) {
        return new HairLayer(hair, density, wetLengthScale, wetRadiusScale, wetCollapse);
    }

    /** The reference hair at a wetness from 0 (dry) to 1 (soaked). Its length, base radius and lean move linearly. */
    public ReferenceHair hair(double wetness) {
        return new ReferenceHair(
                Wetness.interpolate(hair.length(), hair.length() * wetLengthScale, wetness),
                Wetness.interpolate(hair.baseRadius(), hair.baseRadius() * wetRadiusScale, wetness),
                hair.tipRadius(),
                Wetness.interpolate(hair.baseLean(), collapsed(hair.baseLean()), wetness),
                Wetness.interpolate(hair.tipLean(), collapsed(hair.tipLean()), wetness));
    }

    private double collapsed(double lean) {
        return Math.toDegrees(Math.acos((1 - wetCollapse) * Math.cos(Math.toRadians(lean))));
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

    /** The share of its height that the layer loses when soaked. */
    public double wetCollapse() {
        return wetCollapse;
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
                && wetRadiusScale == layer.wetRadiusScale
                && wetCollapse == layer.wetCollapse;
    }

    @Override
    public int hashCode() {
        return Objects.hash(hair, density, wetLengthScale, wetRadiusScale, wetCollapse);
    }

    @Override
    public String toString() {
        return "HairLayer[%s, %s per cm2, wet length x%s, wet radius x%s, wet collapse %s]"
                .formatted(hair, density, wetLengthScale, wetRadiusScale, wetCollapse);
    }
}
