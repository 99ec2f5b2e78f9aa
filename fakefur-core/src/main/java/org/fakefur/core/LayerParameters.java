package org.fakefur.core;

import static org.fakefur.core.FurParameter.*;

import java.util.function.ToDoubleFunction;

/** Which parameters describe one layer of hair. */
record LayerParameters(
        FurParameter length,
        FurParameter baseRadius,
        FurParameter tipRadius,
        FurParameter baseLean,
        FurParameter tipLean,
        FurParameter density,
        FurParameter wetLengthScale,
        FurParameter wetRadiusScale,
        FurParameter wetCollapse) {
    static final LayerParameters OVERCOAT = new LayerParameters(
            HAIR_LENGTH,
            BASE_RADIUS,
            TIP_RADIUS,
            BASE_LEAN,
            TIP_LEAN,
            DENSITY,
            WET_LENGTH_SCALE,
            WET_RADIUS_SCALE,
            WET_COLLAPSE);
    static final LayerParameters UNDERCOAT = new LayerParameters(
            UNDERCOAT_LENGTH,
            UNDERCOAT_BASE_RADIUS,
            UNDERCOAT_TIP_RADIUS,
            UNDERCOAT_BASE_LEAN,
            UNDERCOAT_TIP_LEAN,
            UNDERCOAT_DENSITY,
            UNDERCOAT_WET_LENGTH_SCALE,
            UNDERCOAT_WET_RADIUS_SCALE,
            UNDERCOAT_WET_COLLAPSE);

    HairLayer read(ToDoubleFunction<FurParameter> values) {
        ReferenceHair hair = ReferenceHair.of(
                        values.applyAsDouble(length), values.applyAsDouble(baseRadius), values.applyAsDouble(tipRadius))
                .withLean(values.applyAsDouble(baseLean), values.applyAsDouble(tipLean));
        return HairLayer.of(hair, values.applyAsDouble(density))
                .withSwelling(values.applyAsDouble(wetLengthScale), values.applyAsDouble(wetRadiusScale))
                .withCollapse(values.applyAsDouble(wetCollapse));
    }

    void write(HairLayer layer, FurParametersBuilder coat) {
        ReferenceHair hair = layer.hair(0);
        coat.set(length, hair.length())
                .set(baseRadius, hair.baseRadius())
                .set(tipRadius, hair.tipRadius())
                .set(baseLean, hair.baseLean())
                .set(tipLean, hair.tipLean())
                .set(density, layer.density())
                .set(wetLengthScale, layer.wetLengthScale())
                .set(wetRadiusScale, layer.wetRadiusScale())
                .set(wetCollapse, layer.wetCollapse());
    }
}
