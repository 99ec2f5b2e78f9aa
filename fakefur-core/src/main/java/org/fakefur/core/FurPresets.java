package org.fakefur.core;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Ready coats.
 *
 * <p>The {@code PAPER_} presets hold the table of Santiago and Walter, "Dry and Wet Fake Fur Rendering", read as
 * millimetres and hairs per square centimetre. That hair is 0.6 mm thick, so it suits only distant views. The others put
 * the paper's Kd, Ks and p on hair of a real size, which swells as the paper's text says.
 */
public final class FurPresets {
    /** The paper's dachshund and dalmatian. */
    public static final FurParameters PAPER_DACHSHUND = coat(paperHair(), 0.07, 0.09);

    /** The paper's yellow dog. */
    public static final FurParameters PAPER_DOG = coat(paperHair(), 0.17, 0.22);

    /** The paper's tiger. */
    public static final FurParameters PAPER_TIGER = coat(paperHair(), 0.25, 0.33);

    /** A short, smooth coat that lies close. */
    public static final FurParameters DACHSHUND =
            coat(HairLayer.of(ReferenceHair.of(10, 0.04, 0.005).withLean(55, 75), 1000), 0.07, 0.09);

    /** A short, stiff, dense coat. */
    public static final FurParameters DALMATIAN =
            coat(HairLayer.of(ReferenceHair.of(12, 0.04, 0.005).withLean(50, 72), 1000), 0.07, 0.09);

    /** A retriever's straight coat of medium length. */
    public static final FurParameters DOG =
            coat(HairLayer.of(ReferenceHair.of(18, 0.035, 0.004).withLean(45, 72), 900), 0.17, 0.22);

    /** A tiger's thick summer coat. */
    public static final FurParameters TIGER =
            coat(HairLayer.of(ReferenceHair.of(28, 0.04, 0.005).withLean(45, 70), 800), 0.25, 0.33);

    /** A husky's double coat: long guard hairs that stand off a thick undercoat. */
    public static final FurParameters HUSKY = doubleCoat(
            HairLayer.of(ReferenceHair.of(36, 0.04, 0.005).withLean(32, 64), 400),
            HairLayer.of(ReferenceHair.of(17, 0.01, 0.005).withLean(25, 50), 4000),
            16);
    /** A red fox in winter: longer, finer and softer than the husky. */
    public static final FurParameters FOX = doubleCoat(
            HairLayer.of(ReferenceHair.of(45, 0.035, 0.004).withLean(35, 68), 350),
            HairLayer.of(ReferenceHair.of(22, 0.008, 0.004).withLean(25, 50), 6000),
            22);
    /** A house cat's fine, plush coat. */
    public static final FurParameters CAT = doubleCoat(
            HairLayer.of(ReferenceHair.of(24, 0.022, 0.003).withLean(30, 62), 900),
            HairLayer.of(ReferenceHair.of(13, 0.007, 0.003).withLean(20, 45), 8000),
            18);

    private FurPresets() {}

    /** Every preset by its name in lower case, such as {@code paper_dog}. Unmodifiable. */
    public static Map<String, FurParameters> byName() {
        Map<String, FurParameters> presets = new LinkedHashMap<>();
        presets.put("dachshund", DACHSHUND);
        presets.put("dalmatian", DALMATIAN);
        presets.put("dog", DOG);
        presets.put("tiger", TIGER);
        presets.put("husky", HUSKY);
        presets.put("fox", FOX);
        presets.put("cat", CAT);
        presets.put("paper_dachshund", PAPER_DACHSHUND);
        presets.put("paper_dog", PAPER_DOG);
        presets.put("paper_tiger", PAPER_TIGER);
        return Collections.unmodifiableMap(presets);
    }

    // The paper gives no tip radius, and its hair does not lie down. A pointed tip is chosen.
    private static HairLayer paperHair() {
        return HairLayer.of(ReferenceHair.of(2.40, 0.30, 0), 500)
                .withSwelling(2.88 / 2.40, 0.31 / 0.30)
                .withCollapse(0);
    }

    // The sizes are typical of the animal; the rest is chosen by eye. So much hair holds more water.
    private static FurParameters doubleCoat(HairLayer overcoat, HairLayer undercoat, double flexibility) {
        return coat(overcoat.withCollapse(0.7), 0.12, 0.16).toBuilder()
                .undercoat(undercoat.withCollapse(0.8))
                .set(FurParameter.FLEXIBILITY, flexibility)
                .set(FurParameter.FILM_ESCAPE, 0.5)
                .build();
    }

    private static FurParameters coat(HairLayer hair, double drySpecular, double wetSpecular) {
        return FurParameters.builder()
                .overcoat(hair)
                .diffuse(1.00, 0.70)
                .specular(drySpecular, wetSpecular)
                .exponent(10.0, 7.3)
                .build();
    }
}
