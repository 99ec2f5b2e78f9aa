package org.fakefur.core;

import org.fakefur.core.internal.Checks;

/**
 * Every number that describes a coat, with its unit, limits and default. Editors, preset files and the manual are all
 * driven by this list. Later releases add constants, so do not store ordinals.
 *
 * <p>Defaults marked "paper" are Santiago and Walter's; the others are chosen.
 */
public enum FurParameter {
    /** Length of a dry hair, in millimetres. */
    HAIR_LENGTH("overcoat.length", "hair length", "mm", 10, Range.above(0, 1000), 2, 60),
    /** Radius of a dry hair at the skin, in millimetres. */
    BASE_RADIUS("overcoat.baseRadius", "base radius", "mm", 0.04, Range.above(0, 5), 0.005, 0.1),
    /** Radius of a hair at its tip, in millimetres. */
    TIP_RADIUS("overcoat.tipRadius", "tip radius", "mm", 0.005, Range.of(0, 5), 0, 0.05),
    /** Direction of a hair at the skin, in degrees from the normal towards the comb. */
    BASE_LEAN("overcoat.baseLean", "base lean", "degrees", 55, Range.of(0, 89), 0, 85),
    /** Direction of a hair at its tip, in degrees from the normal towards the comb. */
    TIP_LEAN("overcoat.tipLean", "tip lean", "degrees", 75, Range.of(0, 89), 0, 85),
    /** Hairs per square centimetre of skin. Zero is bald. */
    DENSITY("overcoat.density", "density", "per cm2", 1000, Range.of(0, 200_000), 50, 3000),
    /** How far single hairs stray from the comb, in degrees. Physical shading only. */
    TOUSLE("overcoat.tousle", "tousle", "degrees", 18, Range.of(0, 60), 0, 60),
    /** How brightly a light behind the body shines through the fringe of its coat. Physical shading only. */
    TRANSLUCENCY("overcoat.translucency", "translucency", "", 0.6, Range.of(0, 1), 0, 1),
    /** Length of a soaked hair over that of a dry one (paper's text: up to 1.02). */
    WET_LENGTH_SCALE("overcoat.wetLengthScale", "wet length scale", "", 1.02, Range.of(0.1, 10), 0.8, 1.5),
    /** Base radius of a soaked hair over that of a dry one (paper's text: 1.15 to 1.20). */
    WET_RADIUS_SCALE("overcoat.wetRadiusScale", "wet radius scale", "", 1.175, Range.of(0.1, 10), 0.8, 2),
    /** The share of its height that the coat loses when soaked, by lying down. */
    WET_COLLAPSE("overcoat.wetCollapse", "wet collapse", "", 0.4, Range.of(0, 0.95), 0, 0.9),
    /** How far a sideways pull as strong as gravity turns a dry hair's tip, in degrees. Shells and real hairs only. */
    FLEXIBILITY("overcoat.flexibility", "flexibility", "degrees", 10, Range.of(0, 80), 0, 60),
    /** The width of a typical lock over the length of its hair. Real hairs only. */
    LOCK_SIZE("overcoat.lockSize", "lock size", "", 0.3, Range.of(0.05, 2), 0.15, 0.9),
    /** How far dry hairs gather into their locks. Real hairs only. */
    CLUMPING("overcoat.clumping", "clumping", "", 0.38, Range.of(0, 1), 0, 1),
    /** How far soaked hairs gather into their locks. Real hairs only. */
    WET_CLUMPING("overcoat.wetClumping", "wet clumping", "", 0.95, Range.of(0, 1), 0, 1),
    /** How tightly hair coils: 0 is straight, 0.5 hangs in ringlets and 1 is a spring. Water pulls it out. Real hairs only. */
    CURL("overcoat.curl", "curl", "", 0, Range.of(0, 1), 0, 1),
    /** How far hair waves from side to side. Real hairs only. */
    WAVE("overcoat.wave", "wave", "", 0, Range.of(0, 1), 0, 1),
    /** The length of hair in one curl or wave, in millimetres. Real hairs only. */
    CURL_SIZE("overcoat.curlSize", "curl size", "mm", 30, Range.of(1, 1000), 12, 90),
    /** How far single hairs crinkle and leave their locks. Real hairs only. */
    FRIZZ("overcoat.frizz", "frizz", "", 0, Range.of(0, 1), 0, 1),
    /** The share of ribbons that are one straight guard hair, which stands clear of the coat. With 1 they are whiskers. Real hairs only. */
    GUARD_SHARE("guard.share", "guard share", "", 0, Range.of(0, 1), 0, 0.3),
    /** The length of a guard hair over that of the rest. Real hairs only. */
    GUARD_LENGTH("guard.length", "guard length", "", 1.4, Range.of(1, 3), 1, 2.2),
    /** The red of a hair's root, which multiplies the coat's colour. */
    ROOT_RED("color.rootRed", "root red", "", 1, Range.of(0, 1), 0, 1),
    /** The green of a hair's root, which multiplies the coat's colour. */
    ROOT_GREEN("color.rootGreen", "root green", "", 1, Range.of(0, 1), 0, 1),
    /** The blue of a hair's root, which multiplies the coat's colour. */
    ROOT_BLUE("color.rootBlue", "root blue", "", 1, Range.of(0, 1), 0, 1),
    /** The red of the band round its middle, which multiplies the coat's colour. */
    BAND_RED("color.bandRed", "band red", "", 1, Range.of(0, 1), 0, 1),
    /** The green of the band round its middle, which multiplies the coat's colour. */
    BAND_GREEN("color.bandGreen", "band green", "", 1, Range.of(0, 1), 0, 1),
    /** The blue of the band round its middle, which multiplies the coat's colour. */
    BAND_BLUE("color.bandBlue", "band blue", "", 1, Range.of(0, 1), 0, 1),
    /** The red of its tip, which multiplies the coat's colour. */
    TIP_RED("color.tipRed", "tip red", "", 1, Range.of(0, 1), 0, 1),
    /** The green of its tip, which multiplies the coat's colour. */
    TIP_GREEN("color.tipGreen", "tip green", "", 1, Range.of(0, 1), 0, 1),
    /** The blue of its tip, which multiplies the coat's colour. */
    TIP_BLUE("color.tipBlue", "tip blue", "", 1, Range.of(0, 1), 0, 1),
    /** Where the root's colour gives way to the band's, as a share of the hair's length. */
    BAND_START("color.bandStart", "band start", "", 0.4, Range.of(0, 1), 0, 1),
    /** Where the band's colour gives way to the tip's. At or below its start there is no band. */
    BAND_END("color.bandEnd", "band end", "", 0.75, Range.of(0, 1), 0, 1),
    /** The share of hairs that have lost their colour. */
    GREY_SHARE("color.greyShare", "grey share", "", 0, Range.of(0, 1), 0, 0.4),
    /** Undercoat hairs per square centimetre of skin. Zero is no undercoat. */
    UNDERCOAT_DENSITY("undercoat.density", "undercoat density", "per cm2", 0, Range.of(0, 200_000), 0, 8000),
    /** Length of a dry undercoat hair, in millimetres. */
    UNDERCOAT_LENGTH("undercoat.length", "undercoat length", "mm", 8, Range.above(0, 1000), 2, 30),
    /** Radius of a dry undercoat hair at the skin, in millimetres. */
    UNDERCOAT_BASE_RADIUS("undercoat.baseRadius", "undercoat base radius", "mm", 0.01, Range.above(0, 5), 0.002, 0.03),
    /** Radius of an undercoat hair at its tip, in millimetres. */
    UNDERCOAT_TIP_RADIUS("undercoat.tipRadius", "undercoat tip radius", "mm", 0.005, Range.of(0, 5), 0, 0.03),
    /** Direction of an undercoat hair at the skin, in degrees from the normal towards the comb. */
    UNDERCOAT_BASE_LEAN("undercoat.baseLean", "undercoat base lean", "degrees", 25, Range.of(0, 89), 0, 85),
    /** Direction of an undercoat hair at its tip, in degrees from the normal towards the comb. */
    UNDERCOAT_TIP_LEAN("undercoat.tipLean", "undercoat tip lean", "degrees", 50, Range.of(0, 89), 0, 85),
    /** Length of a soaked undercoat hair over that of a dry one. */
    UNDERCOAT_WET_LENGTH_SCALE(
            "undercoat.wetLengthScale", "undercoat wet length scale", "", 1.02, Range.of(0.1, 10), 0.8, 1.5),
    /** Base radius of a soaked undercoat hair over that of a dry one. */
    UNDERCOAT_WET_RADIUS_SCALE(
            "undercoat.wetRadiusScale", "undercoat wet radius scale", "", 1.175, Range.of(0.1, 10), 0.8, 2),
    /** The share of its height that the undercoat loses when soaked, by clinging to the skin. */
    UNDERCOAT_WET_COLLAPSE("undercoat.wetCollapse", "undercoat wet collapse", "", 0.8, Range.of(0, 0.95), 0, 0.9),
    /** Kd of dry hair: it scales the coat's colour (paper). */
    DRY_DIFFUSE("dry.diffuse", "dry diffuse", "", 1, Range.of(0, 1), 0.2, 1),
    /** Ks of dry hair: the strength of its highlight (paper). */
    DRY_SPECULAR("dry.specular", "dry specular", "", 0.07, Range.of(0, 2), 0, 0.5),
    /** p of dry hair: the higher, the narrower its highlight (paper). */
    DRY_EXPONENT("dry.exponent", "dry exponent", "", 10, Range.of(1, 1000), 2, 80),
    /** Kd of soaked hair (paper). Goldman shading only: physical shading has the film instead. */
    WET_DIFFUSE("wet.diffuse", "wet diffuse", "", 0.7, Range.of(0, 1), 0.2, 1),
    /** Ks of soaked hair (paper). */
    WET_SPECULAR("wet.specular", "wet specular", "", 0.09, Range.of(0, 2), 0, 0.5),
    /** p of soaked hair (paper). */
    WET_EXPONENT("wet.exponent", "wet exponent", "", 7.3, Range.of(1, 1000), 2, 80),
    /**
     * k: the share of light that escapes the water film on soaked hair. The lower, the more water darkens. It is 0.53
     * for pure water, and 0.6 fits the paper's photographs. Physical shading only.
     */
    FILM_ESCAPE("wet.filmEscape", "film escape", "", 0.6, Range.of(0.01, 1), 0.2, 1),
    /** Kd of the skin: it scales the skin's colour (paper). */
    SKIN_DIFFUSE("skin.diffuse", "skin diffuse", "", 1, Range.of(0, 1), 0, 1),
    /** One over the body's typical radius, which softens the terminator and lights the rim. 0 is a flat rug. Physical shading only. */
    CURVATURE("skin.curvature", "curvature", "per m", 10, Range.of(0, 1000), 0, 40),
    /** Goldman's rho_reflect: the share of light that a hair sends back towards its source (paper). */
    REFLECTIVITY("goldman.reflectivity", "reflectivity", "", 1, Range.of(0, 1), 0, 1),
    /** Goldman's rho_transmit: the share of light that a hair passes onwards (paper). */
    TRANSMISSIVITY("goldman.transmissivity", "transmissivity", "", 0.02, Range.of(0, 1), 0, 1),
    /** Goldman's s: how strongly hairs shadow each other. */
    HAIR_SHADOW("goldman.hairShadow", "hair shadow", "", 0.15, Range.of(0, 1), 0, 1),
    /** Goldman's rho_surface: how strongly the body shadows hair on its unlit side. */
    SURFACE_SHADOW("goldman.surfaceShadow", "surface shadow", "", 1, Range.of(0, 1), 0, 1),
    /** Goldman's w_min: the N.L below which the body's shadow is complete. */
    SHADOW_START("goldman.shadowStart", "shadow start", "", -0.2, Range.of(-1, 0), -1, 0),
    /** Goldman's w_max: the N.L above which the body casts no shadow. */
    SHADOW_END("goldman.shadowEnd", "shadow end", "", 0.8, Range.of(0.01, 1), 0.05, 1);

    private final String key;
    private final String label;
    private final String unit;
    private final double defaultValue;

    @SuppressWarnings("ImmutableEnumChecker") // A record of primitives.
    private final Range range;

    private final double typicalMin;
    private final double typicalMax;

    FurParameter(
            String key,
            String label,
            String unit,
            double defaultValue,
            Range range,
            double typicalMin,
            double typicalMax) {
        this.key = key;
        this.label = label;
        this.unit = unit;
        this.defaultValue = defaultValue;
        this.range = range;
        this.typicalMin = typicalMin;
        this.typicalMax = typicalMax;
    }

    /** The lasting name, as {@code group.field}. */
    public String key() {
        return key;
    }

    /** The name for people, in lower case. */
    public String label() {
        return label;
    }

    /** The unit, or an empty string for a pure number. */
    public String unit() {
        return unit;
    }

    /** The value of a coat that does not set this parameter. */
    public double defaultValue() {
        return defaultValue;
    }

    /** The accepted values in words, such as "above 0 and at most 1000 mm". */
    public String limits() {
        return unit.isEmpty() ? range.inWords() : range.inWords() + " " + unit;
    }

    /** The low end of a useful slider. Lower values may be accepted. */
    public double typicalMin() {
        return typicalMin;
    }

    /** The high end of a useful slider. Higher values may be accepted. */
    public double typicalMax() {
        return typicalMax;
    }

    /** The accepted value nearest to this one. NaN is refused. */
    public double clamp(double value) {
        return check(range.nearest(value));
    }

    double check(double value) {
        if (!range.contains(value)) {
            throw Checks.refusal(label, limits(), value);
        }
        return value + 0.0; // Turns -0 into 0, so that equal coats compare equal.
    }
}
