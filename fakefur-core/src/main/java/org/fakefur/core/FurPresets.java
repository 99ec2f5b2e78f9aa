package org.fakefur.core;

import static org.fakefur.core.FurParameter.*;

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

    /** A rough collie's long, straight coat, which drapes and swings. */
    public static final FurParameters COLLIE = doubleCoat(
                    HairLayer.of(ReferenceHair.of(105, 0.035, 0.004).withLean(40, 70), 400),
                    HairLayer.of(ReferenceHair.of(25, 0.01, 0.005).withLean(25, 50), 4000),
                    18)
            .toBuilder()
            .set(LOCK_SIZE, 0.12)
            .set(TOUSLE, 13)
            .set(CLUMPING, 0.42)
            .set(WAVE, 0.2)
            .set(CURL_SIZE, 75)
            .build();

    /** A poodle's tight curls. */
    public static final FurParameters POODLE = doubleCoat(
                    HairLayer.of(ReferenceHair.of(54, 0.025, 0.012).withLean(25, 50), 900),
                    HairLayer.of(ReferenceHair.of(15, 0.012, 0.008).withLean(20, 45), 2000),
                    10)
            .toBuilder()
            .set(CURL, 0.8)
            .set(CURL_SIZE, 48)
            .set(FRIZZ, 0.45)
            .set(TOUSLE, 30)
            .set(LOCK_SIZE, 0.25)
            .set(CLUMPING, 0.45)
            .specular(0.06, 0.12)
            .build();

    /** A sheep's fleece: dense, crimped wool that stands in round locks. */
    public static final FurParameters SHEEP = doubleCoat(
                    HairLayer.of(ReferenceHair.of(36, 0.014, 0.012).withLean(16, 34), 3000),
                    HairLayer.of(ReferenceHair.of(20, 0.012, 0.01).withLean(10, 25), 2000),
                    6)
            .toBuilder()
            .set(CURL, 0.5)
            .set(CURL_SIZE, 32)
            .set(FRIZZ, 1)
            .set(TOUSLE, 12)
            .set(LOCK_SIZE, 0.6)
            .set(CLUMPING, 0.4)
            .set(WET_COLLAPSE, 0.35)
            .set(WET_CLUMPING, 0.8)
            .specular(0.02, 0.06)
            .tipColor(0.9, 0.84, 0.72)
            .build();

    /** A wolf's grizzled coat. Each hair has a grey root, a pale band and a black tip, so give it a pale colour. */
    public static final FurParameters WOLF = doubleCoat(
                    HairLayer.of(ReferenceHair.of(58, 0.045, 0.005).withLean(35, 66), 400),
                    HairLayer.of(ReferenceHair.of(24, 0.01, 0.005).withLean(25, 50), 4000),
                    14)
            .toBuilder()
            .set(FRIZZ, 0.2)
            .set(CLUMPING, 0.45)
            .rootColor(0.62, 0.5, 0.36)
            .tipColor(0.04, 0.035, 0.03)
            .set(BAND_START, 0.38)
            .set(BAND_END, 0.7)
            .set(GUARD_SHARE, 0.1)
            .set(GUARD_LENGTH, 1.35)
            .build();

    /** An otter's short, very dense and glossy coat, which soaks into a sheet. */
    public static final FurParameters OTTER = doubleCoat(
                    HairLayer.of(ReferenceHair.of(22, 0.04, 0.005).withLean(54, 77), 1200),
                    HairLayer.of(ReferenceHair.of(9, 0.006, 0.003).withLean(40, 60), 60_000),
                    6)
            .toBuilder()
            .set(TOUSLE, 11)
            .set(CLUMPING, 0.3)
            .set(WET_CLUMPING, 0.8)
            .set(GUARD_SHARE, 0.08)
            .set(GUARD_LENGTH, 1.2)
            .specular(0.14, 0.26)
            .exponent(14, 14)
            .rootColor(0.75, 0.75, 0.75)
            .bandColor(0.75, 0.72, 0.7)
            .build();

    /** The fine, upright pile of a soft toy. */
    public static final FurParameters PLUSH = coat(
                    HairLayer.of(ReferenceHair.of(13, 0.012, 0.01).withLean(10, 34), 6000)
                            .withCollapse(0.5),
                    0.06,
                    0.08)
            .toBuilder()
            .set(TOUSLE, 26)
            .set(CLUMPING, 0.25)
            .set(LOCK_SIZE, 0.5)
            .set(FRIZZ, 0.24)
            .set(TRANSLUCENCY, 0.9)
            .build();

    /** A horse's mane or tail, for a {@code FurRegion}. */
    public static final FurParameters MANE =
            coat(HairLayer.of(ReferenceHair.of(360, 0.06, 0.03).withLean(55, 75), 400), 0.14, 0.2).toBuilder()
                    .set(FLEXIBILITY, 40)
                    .set(TOUSLE, 9)
                    .set(LOCK_SIZE, 0.05)
                    .set(CLUMPING, 0.25)
                    .set(WAVE, 0.16)
                    .set(CURL_SIZE, 170)
                    .build();

    /** A few stiff, white hairs, for a {@code FurRegion}. The coat under them stays. */
    public static final FurParameters WHISKERS = coat(
                    HairLayer.of(ReferenceHair.of(45, 0.13, 0.02).withLean(18, 48), 1.2)
                            .withCollapse(0.1),
                    0.12,
                    0.16)
            .toBuilder()
            .set(FLEXIBILITY, 6)
            .set(GUARD_SHARE, 1)
            .set(GUARD_LENGTH, 1)
            .set(CLUMPING, 0)
            .set(WET_CLUMPING, 0)
            .set(GREY_SHARE, 1)
            .build();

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
        presets.put("collie", COLLIE);
        presets.put("poodle", POODLE);
        presets.put("sheep", SHEEP);
        presets.put("wolf", WOLF);
        presets.put("otter", OTTER);
        presets.put("plush", PLUSH);
        presets.put("mane", MANE);
        presets.put("whiskers", WHISKERS);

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
