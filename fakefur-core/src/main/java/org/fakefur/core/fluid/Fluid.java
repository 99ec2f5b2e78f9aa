package org.fakefur.core.fluid;

import java.util.Arrays;
import java.util.Objects;
import org.fakefur.core.internal.Checks;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What a fluid does to a coat, and how it looks. Each amount, 0 to 1, is the share of what is still missing that one full hit adds. Immutable.
 *
 * <pre>{@code
 * Fluid soot = Fluid.named("soot").withDirt(0.6f);
 * Fluid ink = Fluid.named("ink").withWetness(1).withColor(0.01f, 0.01f, 0.08f).withWashResistance(0.9f);
 * }</pre>
 *
 * <p>With no colour of its own, it shows in the material's colours for dirt and sticky liquid, and its opacity, gloss and wash resistance do nothing.
 */
public final class Fluid {
    // Places in the array of shares.
    private static final int WETNESS = 0;
    private static final int STICKINESS = 1;
    private static final int DIRT = 2;
    private static final int PALENESS = 3;
    private static final int WASHING = 4;
    private static final int SNOW = 5;
    private static final int OPACITY = 6;
    private static final int GLOSS = 7;
    private static final int WASH_RESISTANCE = 8;

    private final String name;
    private final float[] shares;
    private final float viscosity;
    private final @Nullable Vector3fc color;
    private final @Nullable Vector3fc dryColor;

    private Fluid(
            String name, float[] shares, float viscosity, @Nullable Vector3fc color, @Nullable Vector3fc dryColor) {
        Checks.inRange("a fluid's viscosity", viscosity, 0.0001f, 10_000);
        Checks.inRange("the length of a fluid's name", name.length(), 0, 1000);
        this.name = name;
        this.shares = shares;
        this.viscosity = viscosity;
        this.color = color;
        this.dryColor = dryColor;
    }

    /** A fluid that does nothing yet. */
    public static Fluid named(String name) {
        return new Fluid(name, new float[WASH_RESISTANCE + 1], 0.001f, null, null).withOpacity(1);
    }

    /** This fluid under another name. Gameplay tells fluids apart by their names. */
    public Fluid withName(String newName) {
        return new Fluid(newName, shares, viscosity, color, dryColor);
    }

    /** This fluid adding that much wetness, which dries. */
    public Fluid withWetness(float amount) {
        return with(WETNESS, "wetness", amount);
    }

    /** This fluid adding that much stickiness, which stays as a stain until it is washed out. */
    public Fluid withStickiness(float amount) {
        return with(STICKINESS, "stickiness", amount);
    }

    /** This fluid adding that much dirt, which stays until it is washed out, and dries to a paler crust. */
    public Fluid withDirt(float amount) {
        return with(DIRT, "dirt", amount);
    }

    /** This fluid with its sticky part looking like honey, at 0, or milk, at 1. The material can change both colours. */
    public Fluid withPaleness(float share) {
        return with(PALENESS, "paleness", share);
    }

    /** This fluid first removing that share of the stickiness, dirt and colour that it meets. */
    public Fluid withWashing(float share) {
        return with(WASHING, "washing", share);
    }

    /** This fluid adding that much snow, which is white, and stays until it melts or is shaken off. */
    public Fluid withSnow(float amount) {
        return with(SNOW, "snow", amount);
    }

    /** This fluid, as liquid, that thick: from 0.0001 to 10,000 pascal seconds. Water, the default, is 0.001, and honey about 10. */
    public Fluid withViscosity(float pascalSeconds) {
        return new Fluid(name, shares, pascalSeconds, color, dryColor);
    }

    /** This fluid with a colour of its own, both wet and dry, which stays until it is washed out. It is linear, from 0 to 1, as seen on a white coat. */
    public Fluid withColor(float red, float green, float blue) {
        Vector3fc own = checked("a fluid's colour", red, green, blue);
        return new Fluid(name, shares, viscosity, own, own);
    }

    /**
     * This fluid turning to another colour as it dries.
     *
     * @throws IllegalStateException if it has no colour yet
     */
    public Fluid withDryColor(float red, float green, float blue) {
        if (color == null) {
            throw new IllegalStateException(
                    "the fluid \"" + name + "\" has no colour to dry from; call withColor first");
        }
        return new Fluid(name, shares, viscosity, color, checked("a fluid's dry colour", red, green, blue));
    }

    /** This fluid with a colour that hides the coat's, at 1, the default, or only tints it, at 0. */
    public Fluid withOpacity(float share) {
        return with(OPACITY, "opacity", share);
    }

    /** This fluid, while it is wet, soaking into the hair, at 0, the default, or burying it under a shiny surface, at 1. */
    public Fluid withGloss(float share) {
        return with(GLOSS, "gloss", share);
    }

    /** This fluid washing out as easily as mud, at 0, the default, or never, at 1. At 0.9 it takes ten times as much washing. */
    public Fluid withWashResistance(float share) {
        return with(WASH_RESISTANCE, "wash resistance", share);
    }

    /** The name for people, and for gameplay. */
    public String name() {
        return name;
    }

    /** See {@link #withWetness}. */
    public float wetness() {
        return shares[WETNESS];
    }

    /** See {@link #withStickiness}. */
    public float stickiness() {
        return shares[STICKINESS];
    }

    /** See {@link #withDirt}. */
    public float dirt() {
        return shares[DIRT];
    }

    /** See {@link #withPaleness}. */
    public float paleness() {
        return shares[PALENESS];
    }

    /** See {@link #withWashing}. */
    public float washing() {
        return shares[WASHING];
    }

    /** See {@link #withSnow}. */
    public float snow() {
        return shares[SNOW];
    }

    /** See {@link #withOpacity}. */
    public float opacity() {
        return shares[OPACITY];
    }

    /** See {@link #withGloss}. */
    public float gloss() {
        return shares[GLOSS];
    }

    /** See {@link #withWashResistance}. */
    public float washResistance() {
        return shares[WASH_RESISTANCE];
    }

    /** See {@link #withViscosity}. */
    public float viscosity() {
        return viscosity;
    }

    /** See {@link #withColor}. Null if it has none of its own. */
    public @Nullable Vector3fc color() {
        return color;
    }

    /** See {@link #withDryColor}. Null if it has no colour of its own. */
    public @Nullable Vector3fc dryColor() {
        return dryColor;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fluid fluid
                && name.equals(fluid.name)
                && Arrays.equals(shares, fluid.shares)
                && viscosity == fluid.viscosity
                && Objects.equals(color, fluid.color)
                && Objects.equals(dryColor, fluid.dryColor);
    }

    @Override
    public int hashCode() {
        return name.hashCode() + 31 * Objects.hashCode(color);
    }

    @Override
    public String toString() {
        return name;
    }

    // Adding zero makes -0 equal to 0.
    private Fluid with(int place, String field, float share) {
        Checks.inRange("a fluid's " + field, share, 0, 1);
        float[] changed = shares.clone();
        changed[place] = share + 0f;
        return new Fluid(name, changed, viscosity, color, dryColor);
    }

    private static Vector3fc checked(String field, float red, float green, float blue) {
        Checks.color(field, red, green, blue);
        return new Vector3f(red + 0f, green + 0f, blue + 0f);
    }
}
