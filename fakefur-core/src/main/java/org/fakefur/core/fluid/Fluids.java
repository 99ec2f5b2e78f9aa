package org.fakefur.core.fluid;

import java.util.List;

/** Ready fluids. Their amounts are chosen by eye. */
public final class Fluids {
    /** Soaks, and washes. */
    public static final Fluid WATER = Fluid.named("water").withWetness(1).withWashing(0.9f);
    /** Wet at first; the dirt stays. */
    public static final Fluid MUD =
            Fluid.named("mud").withWetness(0.9f).withDirt(0.9f).withViscosity(0.3f);
    /** Amber and very sticky. */
    public static final Fluid HONEY =
            Fluid.named("honey").withWetness(1).withStickiness(1).withViscosity(10);
    /** Pale, and leaves a stain. */
    public static final Fluid MILK = Fluid.named("milk")
            .withWetness(1)
            .withStickiness(0.85f)
            .withPaleness(1)
            .withViscosity(0.003f);

    private Fluids() {}

    /** All of them. Unmodifiable. Later releases may add more. */
    public static List<Fluid> all() {
        return List.of(WATER, MUD, HONEY, MILK);
    }
}
