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

    private FurPresets() {}

    /** Every preset by its name in lower case, such as {@code paper_dog}. Unmodifiable. */
    public static Map<String, FurParameters> byName() {
        Map<String, FurParameters> presets = new LinkedHashMap<>();
        presets.put("dachshund", DACHSHUND);
        presets.put("dalmatian", DALMATIAN);
        presets.put("dog", DOG);
        presets.put("tiger", TIGER);
        presets.put("paper_dachshund", PAPER_DACHSHUND);
        presets.put("paper_dog", PAPER_DOG);
        presets.put("paper_tiger", PAPER_TIGER);
        return Collections.unmodifiableMap(presets);
    }

    // The paper gives no tip radius. A pointed tip is chosen.
    private static HairLayer paperHair() {
        return HairLayer.of(ReferenceHair.of(2.40, 0.30, 0), 500).withSwelling(2.88 / 2.40, 0.31 / 0.30);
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
