package org.fakefur.examples.tools.figures;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.render.LightRig;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.gl.FurDetail;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A row of pictures for a parameter, from the low end of its useful range to the high end. */
final class ParameterStrips {
    private static final int STEPS = 3;

    // In a full coat the skin is hidden, and so is most of what the hairs' size does.
    private static final Set<FurParameter> SEEN_IN_A_THIN_COAT = EnumSet.of(
            FurParameter.HAIR_LENGTH,
            FurParameter.BASE_RADIUS,
            FurParameter.TIP_RADIUS,
            FurParameter.WET_LENGTH_SCALE,
            FurParameter.WET_RADIUS_SCALE,
            FurParameter.SKIN_DIFFUSE);
    private static final Set<FurParameter> PHYSICAL_ONLY = EnumSet.of(
            FurParameter.TOUSLE, FurParameter.TRANSLUCENCY, FurParameter.CURVATURE, FurParameter.FILM_ESCAPE);
    private static final Set<FurParameter> SEEN_IN_A_LONG_COAT = EnumSet.of(
            FurParameter.WET_COLLAPSE, FurParameter.FLEXIBILITY, FurParameter.BASE_LEAN, FurParameter.TIP_LEAN);
    private static final Set<FurParameter> SEEN_IN_REAL_HAIRS =
            EnumSet.range(FurParameter.LOCK_SIZE, FurParameter.GREY_SHARE);

    // These change nothing in a plain coat.
    private static final Map<FurParameter, FurParameters> OWN_COATS = Map.of(
            FurParameter.CURL_SIZE,
            FurPresets.POODLE,
            FurParameter.GUARD_LENGTH,
            FurPresets.WOLF,
            FurParameter.BAND_START,
            FurPresets.WOLF,
            FurParameter.BAND_END,
            FurPresets.WOLF);
    private static final FurParameters SPARSE_GUARD_HAIR =
            FurPresets.HUSKY.with(FurParameter.DENSITY, 12).with(FurParameter.UNDERCOAT_DENSITY, 300);
    private static final double THIN_COAT_AREA = 0.8;
    private static final Vector3fc PALE_SKIN = new Vector3f(0.75f, 0.55f, 0.5f);

    private ParameterStrips() {}

    static Image strip(Sitter sitter, FurParameter parameter, int width) {
        boolean under = parameter.key().startsWith("undercoat.");
        boolean close = SEEN_IN_REAL_HAIRS.contains(parameter);
        FurParameters coat = under
                ? SPARSE_GUARD_HAIR
                : close || SEEN_IN_A_LONG_COAT.contains(parameter)
                        ? OWN_COATS.getOrDefault(parameter, FurPresets.HUSKY)
                        : sitter.subject.coat();
        boolean wet = parameter == FurParameter.LOCK_SIZE
                || parameter.key().toLowerCase(Locale.ROOT).contains("wet");
        boolean thin = SEEN_IN_A_THIN_COAT.contains(parameter);
        if (thin && coat.overcoat().hairArea(0) > THIN_COAT_AREA) {
            coat = coat.with(
                    FurParameter.DENSITY,
                    coat.overcoat().density() * THIN_COAT_AREA / coat.overcoat().hairArea(0));
        }
        Look look =
                thin || under || parameter == FurParameter.DENSITY ? sitter.look.withSkinColor(PALE_SKIN) : sitter.look;
        if (parameter.key().startsWith("goldman.") || parameter == FurParameter.WET_DIFFUSE) {
            look = look.shaded(Shading.GOLDMAN, null);
        } else if (PHYSICAL_ONLY.contains(parameter)) {
            look = look.shaded(Shading.PHYSICAL, look.detail());
        }
        Sheet sheet = new Sheet(parameter.label() + " (" + look.shading().name().toLowerCase(Locale.ROOT) + ")"
                        + (wet ? ", soaked" : "") + (thin || under ? ", in a thin coat over pale skin" : ""))
                .row();
        Shot shot = sitter.shot().withWetness(wet ? 1 : 0, 0);
        if (parameter == FurParameter.TRANSLUCENCY || parameter == FurParameter.CURVATURE) {
            shot = shot.withLighting(LightRig.BACKLIT.lighting(Sitter.YAW, 10));
        }
        if (close) {
            look = look.shaded(Shading.PHYSICAL, FurDetail.HAIRS);
            shot = shot.withCamera(shot.camera().magnified(4));
        }
        // Close views compress badly, and the manual has a size limit.
        int shownWidth = parameter.key().matches(".*(Red|Green|Blue)") ? 2 * width / 3 : width;
        for (int step = 0; step < STEPS; step++) {
            double value =
                    parameter.typicalMin() + (parameter.typicalMax() - parameter.typicalMin()) * step / (STEPS - 1);
            BigDecimal rounded =
                    BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros();
            sheet.add(
                    rounded.toPlainString() + " " + parameter.unit(),
                    sitter.picture(look, shot.withCoat(coat.with(parameter, rounded.doubleValue())), shownWidth));
        }
        return sheet.image();
    }
}
