package org.fakefur.core.paint.internal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.internal.Checks;

/** A fluid's bytes in a save. Format 1 has its name and five amounts, and format 2 adds the rest after them. */
final class SavedFluid {
    private static final int AMOUNTS = 5;
    private static final int PLAIN_TRAITS = 5;
    private static final int COLORED_TRAITS = 11;

    private SavedFluid() {}

    static void write(DataOutputStream out, Fluid fluid) throws IOException {
        out.writeUTF(fluid.name());
        SavedState.writeFloats(out, amounts(fluid));
        writeTraits(out, fluid);
    }

    static Fluid read(DataInputStream in) throws IOException {
        return readTraits(in, withAmounts(in.readUTF(), SavedState.readFloats(in, AMOUNTS, AMOUNTS)));
    }

    static float[] amounts(Fluid fluid) {
        return new float[] {fluid.wetness(), fluid.stickiness(), fluid.dirt(), fluid.paleness(), fluid.washing()};
    }

    static Fluid withAmounts(String name, float[] amounts) {
        return Fluid.named(name)
                .withWetness(amounts[0])
                .withStickiness(amounts[1])
                .withDirt(amounts[2])
                .withPaleness(amounts[3])
                .withWashing(amounts[4]);
    }

    static void writeTraits(DataOutputStream out, Fluid fluid) throws IOException {
        FloatBuffer traits = FloatBuffer.allocate(COLORED_TRAITS).put(new float[] {
            fluid.snow(), fluid.viscosity(), fluid.opacity(), fluid.gloss(), fluid.washResistance()
        });
        Stream.of(fluid.color(), fluid.dryColor())
                .filter(Objects::nonNull)
                .forEach(color -> traits.put(color.x()).put(color.y()).put(color.z()));
        SavedState.writeFloats(out, Arrays.copyOf(traits.array(), traits.position()));
    }

    static Fluid readTraits(DataInputStream in, Fluid fluid) throws IOException {
        float[] traits = SavedState.readFloats(in, PLAIN_TRAITS, COLORED_TRAITS);
        Fluid plain = fluid.withSnow(traits[0])
                .withViscosity(traits[1])
                .withOpacity(traits[2])
                .withGloss(traits[3])
                .withWashResistance(traits[4]);
        if (traits.length == PLAIN_TRAITS) {
            return plain;
        }
        Checks.inRange("the number of a fluid's traits", traits.length, COLORED_TRAITS, COLORED_TRAITS);
        return plain.withColor(traits[5], traits[6], traits[7]).withDryColor(traits[8], traits[9], traits[10]);
    }
}
