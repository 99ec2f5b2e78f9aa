package org.fakefur.core.paint.internal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.internal.Checks;

/**
 * What format 2 adds to a save's state.
 *
 * @param colors every {@link FluidChannels colour channel}, or none
 * @param amounts for each of the fluids
 * @param runoff as {@link Runoff} writes it, or empty
 */
public record SavedExtras(
        List<SavedChannel> colors,
        List<Fluid> fluids,
        List<SavedChannel> amounts,
        double deepestSnow,
        double owedMelt,
        byte[] runoff) {
    static final SavedExtras NONE = new SavedExtras(List.of(), List.of(), List.of(), 0, 0, new byte[0]);

    private static final int MOST_RUNOFF_BYTES = 1 << 20;

    /** For another mesh, on which nothing runs. */
    SavedExtras byBoneName(PaintSurface surface, List<String> savedNames) {
        UnaryOperator<List<SavedChannel>> spread = channels -> channels.stream()
                .map(channel -> channel.byBoneName(surface, savedNames))
                .toList();
        return new SavedExtras(spread.apply(colors), fluids, spread.apply(amounts), deepestSnow, owedMelt, new byte[0]);
    }

    void write(DataOutputStream out) throws IOException {
        out.writeInt(runoff.length);
        out.write(runoff);
        out.writeInt(colors.size());
        for (SavedChannel channel : colors) {
            channel.write(out);
        }
        out.writeInt(fluids.size());
        for (int i = 0; i < fluids.size(); i++) {
            amounts.get(i).write(out);
            SavedFluid.write(out, fluids.get(i));
        }
        out.writeDouble(deepestSnow);
        out.writeDouble(owedMelt);
    }

    static SavedExtras read(DataInputStream in, int bones, int points) throws IOException {
        byte[] runoff = new byte[SavedState.count(in, "bytes of rivulets", MOST_RUNOFF_BYTES)];
        in.readFully(runoff);
        List<SavedChannel> colors = new ArrayList<>();
        int channels = SavedState.count(in, "colour channels", points > 0 ? FluidChannels.COLOR_CHANNELS : 0);
        Checks.inRange(
                "the number of colour channels",
                channels,
                channels > 0 ? FluidChannels.COLOR_CHANNELS : 0,
                FluidChannels.COLOR_CHANNELS);
        while (colors.size() < channels) {
            colors.add(SavedChannel.read(in, bones, points));
        }
        List<Fluid> fluids = new ArrayList<>();
        List<SavedChannel> amounts = new ArrayList<>();
        for (int left = SavedState.count(in, "fluids", points > 0 ? FluidAmounts.MOST : 0); left > 0; left--) {
            amounts.add(SavedChannel.read(in, bones, points));
            fluids.add(SavedFluid.read(in));
        }
        double deepestSnow = in.readDouble();
        double owedMelt = in.readDouble();
        Checks.inRange("the deepest snow", deepestSnow, 0, 2);
        Checks.inRange("the melting that is owed", owedMelt, 0, SnowCover.MOST_MELT);
        return new SavedExtras(colors, fluids, amounts, deepestSnow, owedMelt, runoff);
    }
}
