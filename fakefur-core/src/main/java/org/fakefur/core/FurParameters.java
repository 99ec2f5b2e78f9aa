package org.fakefur.core;

import static org.fakefur.core.FurParameter.*;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A coat: its hair, and how that reflects light when dry and when soaked. Start from one of {@link FurPresets} or from
 * {@link #builder()}. Immutable, and always within the limits that {@link FurParameter} states.
 *
 * <p>Every wetness runs from 0 (dry) to 1 (soaked). It is clamped to that range, and NaN is refused.
 */
public final class FurParameters {
    private final Map<FurParameter, Double> values;
    private final HairLayer overcoat;
    private final HairLayer undercoat;

    FurParameters(Map<FurParameter, Double> values) {
        this.values = new EnumMap<>(values);
        overcoat = LayerParameters.OVERCOAT.read(this::get);
        undercoat = LayerParameters.UNDERCOAT.read(this::get);
    }

    /** A builder that starts from every parameter's default: a short, smooth coat. */
    public static FurParametersBuilder builder() {
        FurParametersBuilder builder = new FurParametersBuilder(Map.of());
        for (FurParameter parameter : FurParameter.values()) {
            builder.set(parameter, parameter.defaultValue());
        }
        return builder;
    }

    /** A builder that starts from this coat. */
    public FurParametersBuilder toBuilder() {
        return new FurParametersBuilder(values);
    }

    /** The value of one parameter, in its {@link FurParameter#unit() unit}. */
    public double get(FurParameter parameter) {
        return Objects.requireNonNull(values.get(parameter), "parameter");
    }

    /** This coat with one parameter changed. */
    public FurParameters with(FurParameter parameter, double value) {
        return toBuilder().set(parameter, value).build();
    }

    /** The outer layer of hair. */
    public HairLayer overcoat() {
        return overcoat;
    }

    /** The short, dense layer under the overcoat, which shows when that is wet. With none, its density is zero. */
    public HairLayer undercoat() {
        return undercoat;
    }

    /** The hair's Kd at a wetness. */
    public double diffuse(double wetness) {
        return Wetness.interpolate(get(DRY_DIFFUSE), get(WET_DIFFUSE), wetness);
    }

    /** The hair's Ks at a wetness. */
    public double specular(double wetness) {
        return Wetness.interpolate(get(DRY_SPECULAR), get(WET_SPECULAR), wetness);
    }

    /** The highlight's exponent p at a wetness. */
    public double exponent(double wetness) {
        return Wetness.interpolate(get(DRY_EXPONENT), get(WET_EXPONENT), wetness);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FurParameters coat && values.equals(coat.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return "FurParameters" + values;
    }
}
