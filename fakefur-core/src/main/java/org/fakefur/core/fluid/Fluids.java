package org.fakefur.core.fluid;

import java.util.List;

/** Ready fluids. Their amounts and colours are chosen by eye. The first four have no colour of their own, but keep their character if you give them one. */
public final class Fluids {
    /** Soaks, and washes. */
    public static final Fluid WATER =
            Fluid.named("water").withWetness(1).withWashing(0.9f).withOpacity(0);

    /** Wet at first; the dirt stays, and dries to a paler crust. */
    public static final Fluid MUD =
            Fluid.named("mud").withWetness(0.9f).withDirt(0.9f).withViscosity(0.3f);

    /** Amber and very sticky. */
    public static final Fluid HONEY = Fluid.named("honey")
            .withWetness(1)
            .withStickiness(1)
            .withViscosity(10)
            .withOpacity(0.25f)
            .withGloss(1);

    /** Pale, and leaves a stain. */
    public static final Fluid MILK = Fluid.named("milk")
            .withWetness(1)
            .withStickiness(0.85f)
            .withPaleness(1)
            .withViscosity(0.003f)
            .withGloss(0.8f);

    /** Deep red and runny. It dries brown, and takes some washing. */
    public static final Fluid BLOOD = Fluid.named("blood")
            .withWetness(1)
            .withStickiness(0.4f)
            .withViscosity(0.005f)
            .withColor(0.3f, 0.006f, 0.006f)
            .withDryColor(0.11f, 0.018f, 0.012f)
            .withOpacity(0.45f)
            .withGloss(0.5f)
            .withWashResistance(0.5f);

    /** Green, translucent, thick and stringy. */
    public static final Fluid SLIME = Fluid.named("slime")
            .withWetness(1)
            .withStickiness(0.9f)
            .withViscosity(3)
            .withColor(0.2f, 0.75f, 0.03f)
            .withDryColor(0.2f, 0.42f, 0.06f)
            .withOpacity(0.55f)
            .withGloss(1)
            .withWashResistance(0.3f);

    /** Blue unless you give it another colour. It hides the coat, keeps its colour as it dries, and hardly washes out. */
    public static final Fluid PAINT = Fluid.named("paint")
            .withWetness(1)
            .withStickiness(0.3f)
            .withViscosity(0.2f)
            .withColor(0.015f, 0.11f, 0.7f)
            .withGloss(0.7f)
            .withWashResistance(0.9f);

    /** Let it fall with {@code FurCharacter.rain}. It settles in clumps on what faces the sky, and melts into wetness. */
    public static final Fluid SNOW = Fluid.named("snow").withSnow(1).withViscosity(2);

    private Fluids() {}

    /** All of them. Unmodifiable. Later releases may add more. */
    public static List<Fluid> all() {
        return List.of(WATER, MUD, HONEY, MILK, BLOOD, SLIME, PAINT, SNOW);
    }
}
