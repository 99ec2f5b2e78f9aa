package org.fakefur.core;

import static org.fakefur.core.FurParameter.*;

import java.util.EnumMap;
import java.util.Map;

/** Collects a coat. A value out of range is refused at once, with its field and limits. Not thread-safe. */
public final class FurParametersBuilder {
    private final Map<FurParameter, Double> values = new EnumMap<>(FurParameter.class);

    FurParametersBuilder(Map<FurParameter, Double> start) {
        values.putAll(start);
    }

    /** Sets one parameter, in its {@link FurParameter#unit() unit}. */
    public FurParametersBuilder set(FurParameter parameter, double value) {
        values.put(parameter, parameter.check(value));
        return this;
    }

    /** Sets the outer layer of hair. */
    public FurParametersBuilder overcoat(HairLayer layer) {
        LayerParameters.OVERCOAT.write(layer, this);
        return this;
    }

    /** Sets the layer under the overcoat. {@link HairLayer#of} starts from the overcoat's lean and collapse, so give it its own. */
    public FurParametersBuilder undercoat(HairLayer layer) {
        LayerParameters.UNDERCOAT.write(layer, this);
        return this;
    }

    /** Sets the hair's Kd, 0 to 1, when dry and when soaked. */
    public FurParametersBuilder diffuse(double dry, double wet) {
        return set(DRY_DIFFUSE, dry).set(WET_DIFFUSE, wet);
    }

    /** Sets the hair's Ks, 0 to 2, when dry and when soaked. */
    public FurParametersBuilder specular(double dry, double wet) {
        return set(DRY_SPECULAR, dry).set(WET_SPECULAR, wet);
    }

    /** Sets the highlight's exponent p, 1 to 1000, when dry and when soaked. */
    public FurParametersBuilder exponent(double dry, double wet) {
        return set(DRY_EXPONENT, dry).set(WET_EXPONENT, wet);
    }

    /** Sets the linear colour, 0 to 1, that multiplies the coat's at each hair's root. */
    public FurParametersBuilder rootColor(double red, double green, double blue) {
        return set(FurParameter.ROOT_RED, red)
                .set(FurParameter.ROOT_GREEN, green)
                .set(FurParameter.ROOT_BLUE, blue);
    }

    /** As {@link #rootColor}, from {@link FurParameter#BAND_START} to {@link FurParameter#BAND_END}. */
    public FurParametersBuilder bandColor(double red, double green, double blue) {
        return set(FurParameter.BAND_RED, red)
                .set(FurParameter.BAND_GREEN, green)
                .set(FurParameter.BAND_BLUE, blue);
    }

    /** As {@link #rootColor}, beyond the band. */
    public FurParametersBuilder tipColor(double red, double green, double blue) {
        return set(FurParameter.TIP_RED, red).set(FurParameter.TIP_GREEN, green).set(FurParameter.TIP_BLUE, blue);
    }

    /** The coat. The builder can go on being used. */
    public FurParameters build() {
        return new FurParameters(values);
    }
}
