package org.fakefur.core.paint.internal;

import java.util.Arrays;
import org.fakefur.core.fluid.Fluid;
import org.joml.Vector3fc;

/**
 * Which channels a fluid writes. One with no colour of its own writes stickiness and dirt beside the wetness. One with a colour writes
 * the colour channels instead, which hold all but the snow times its {@link #AMOUNT}, so that they mix and filter linearly.
 */
public final class FluidChannels {
    /** Of four channels each: the wet colour and the amount; the dry colour and the opacity; gloss, wash resistance, dirt and snow. */
    public static final int COLOR_LAYERS = 3;

    static final int AMOUNT = 3;
    static final int RESISTANCE = 9;
    static final int DIRT = 10;
    static final int SNOW = 11;

    /** Only gameplay reads it, so no map holds it. */
    static final int STICKINESS = 12;

    public static final int COLOR_CHANNELS = 13;

    /** Chosen: a full hit leaves a fifth of the colour that was there, so that colours mix. */
    private static final float COVERING = 0.8f;

    /** Chosen: amber liquid hides this much as pale liquid does. */
    private static final float AMBER_COVERING = 0.35f;

    private FluidChannels() {}

    public static float plainStickiness(Fluid fluid) {
        return fluid.color() == null ? fluid.stickiness() : 0;
    }

    public static float plainDirt(Fluid fluid) {
        return fluid.color() == null ? fluid.dirt() : 0;
    }

    static float resistance(Fluid fluid) {
        return fluid.color() == null ? 0 : fluid.washResistance();
    }

    public static boolean needsColors(Fluid fluid) {
        return fluid.color() != null || fluid.snow() > 0;
    }

    /** Whether anything of it outlasts its wetness. */
    public static boolean stains(Fluid fluid) {
        return fluid.stickiness() > 0 || fluid.dirt() > 0 || needsColors(fluid);
    }

    /** The share of the colours that were there that a full hit replaces with its own, or with none. */
    public static float covering(Fluid fluid) {
        float sticky = fluid.stickiness() * (AMBER_COVERING + (1 - AMBER_COVERING) * fluid.paleness());
        return COVERING * (fluid.color() != null ? 1 : Math.max(fluid.dirt(), sticky));
    }

    /** Writes the colour channels of skin that the fluid alone covers, with no snow, and returns {@code dest}. */
    public static float[] look(Fluid fluid, float[] dest) {
        Arrays.fill(dest, 0);
        Vector3fc wet = fluid.color();
        Vector3fc dry = fluid.dryColor();
        if (wet != null && dry != null) {
            for (int i = 0; i < 3; i++) {
                dest[i] = wet.get(i);
                dest[4 + i] = dry.get(i);
            }
            dest[AMOUNT] = 1;
            dest[7] = fluid.opacity();
            dest[8] = fluid.gloss();
            dest[RESISTANCE] = fluid.washResistance();
            dest[DIRT] = fluid.dirt();
            dest[STICKINESS] = fluid.stickiness();
        }
        return dest;
    }
}
