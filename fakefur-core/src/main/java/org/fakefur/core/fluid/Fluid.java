package org.fakefur.core.fluid;

import org.fakefur.core.internal.Checks;
import org.jspecify.annotations.Nullable;

/**
 * What a fluid does to a coat. Each amount, 0 to 1, is the share of what is still missing that one full hit adds. Immutable.
 *
 * <pre>{@code
 * Fluid soot = Fluid.named("soot").withDirt(0.6f);
 * }</pre>
 */
public final class Fluid {
    private final String name;
    private final float wetness;
    private final float stickiness;
    private final float dirt;
    private final float paleness;
    private final float washing;
    private final float viscosity;

    private Fluid(
            String name, float wetness, float stickiness, float dirt, float paleness, float washing, float viscosity) {
        Checks.inRange("a fluid's viscosity", viscosity, 0.0001f, 10_000);
        Checks.inRange("a fluid's wetness", wetness, 0, 1);
        Checks.inRange("a fluid's stickiness", stickiness, 0, 1);
        Checks.inRange("a fluid's dirt", dirt, 0, 1);
        Checks.inRange("a fluid's paleness", paleness, 0, 1);
        Checks.inRange("a fluid's washing", washing, 0, 1);
        Checks.inRange("the length of a fluid's name", name.length(), 0, 1000);
        this.name = name;
        this.wetness = wetness;
        this.stickiness = stickiness;
        this.dirt = dirt;
        this.paleness = paleness;
        this.washing = washing;
        this.viscosity = viscosity;
    }

    /** A fluid that does nothing yet. */
    public static Fluid named(String name) {
        return new Fluid(name, 0, 0, 0, 0, 0, 0.001f);
    }

    /** This fluid adding that much wetness, which dries. */
    public Fluid withWetness(float amount) {
        return new Fluid(name, amount, stickiness, dirt, paleness, washing, viscosity);
    }

    /** This fluid adding that much stickiness, which stays as a stain until it is washed out. */
    public Fluid withStickiness(float amount) {
        return new Fluid(name, wetness, amount, dirt, paleness, washing, viscosity);
    }

    /** This fluid adding that much dirt, which stays until it is washed out. */
    public Fluid withDirt(float amount) {
        return new Fluid(name, wetness, stickiness, amount, paleness, washing, viscosity);
    }

    /** This fluid with its sticky part looking like honey, at 0, or milk, at 1. The material can change both colours. */
    public Fluid withPaleness(float share) {
        return new Fluid(name, wetness, stickiness, dirt, share, washing, viscosity);
    }

    /** This fluid first removing that share of the stickiness and dirt that it meets. */
    public Fluid withWashing(float share) {
        return new Fluid(name, wetness, stickiness, dirt, paleness, share, viscosity);
    }

    /** This fluid, as liquid, that thick: from 0.0001 to 10,000 pascal seconds. Water, the default, is 0.001, and honey about 10. */
    public Fluid withViscosity(float pascalSeconds) {
        return new Fluid(name, wetness, stickiness, dirt, paleness, washing, pascalSeconds);
    }

    /** The name for people. */
    public String name() {
        return name;
    }

    /** See {@link #withWetness}. */
    public float wetness() {
        return wetness;
    }

    /** See {@link #withStickiness}. */
    public float stickiness() {
        return stickiness;
    }

    /** See {@link #withDirt}. */
    public float dirt() {
        return dirt;
    }

    /** See {@link #withPaleness}. */
    public float paleness() {
        return paleness;
    }

    /** See {@link #withWashing}. */
    public float washing() {
        return washing;
    }

    /** See {@link #withViscosity}. */
    public float viscosity() {
        return viscosity;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fluid fluid
                && name.equals(fluid.name)
                && wetness == fluid.wetness
                && stickiness == fluid.stickiness
                && dirt == fluid.dirt
                && paleness == fluid.paleness
                && washing == fluid.washing
                && viscosity == fluid.viscosity;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
