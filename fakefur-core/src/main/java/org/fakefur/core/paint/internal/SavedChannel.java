package org.fakefur.core.paint.internal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Checks;

/**
 * One number for each sample point, in 16 bits, as a save holds it.
 *
 * @param means for each bone and then the body, which is all that another mesh can use
 */
public record SavedChannel(short[] values, short[] means) {
    /** {@code less} is taken from each value first. */
    static SavedChannel of(SkinSamples samples, double[] exact, double less) {
        short[] values = new short[exact.length];
        double[] rounded = new double[exact.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (short) Math.round(0xFFFF * Math.max(0, Math.min(1, exact[i] - less)));
            rounded[i] = values[i] & 0xFFFF;
        }
        short[] means = new short[samples.firstOfBone.length];
        for (int bone = 0; bone < means.length; bone++) {
            means[bone] = (short) Math.round(samples.mean(rounded, 0, samples.hasSkin(bone) ? bone : means.length - 1));
        }
        return new SavedChannel(values, means);
    }

    double at(int sample) {
        return (values[sample] & 0xFFFF) / 65535.0;
    }

    boolean isBlank() {
        return IntStream.range(0, values.length).allMatch(i -> values[i] == 0);
    }

    void copyTo(double[] dest, double more) {
        Arrays.setAll(dest, i -> at(i) + more);
    }

    /** For another mesh: each point gets the mean of the bone of its bone's name, or else that of the whole body. */
    SavedChannel byBoneName(PaintSurface surface, List<String> savedNames) {
        int[] sources = BoneMeans.sources(surface, savedNames);
        short[] spread = new short[surface.samples.count];
        for (int i = 0; i < spread.length; i++) {
            spread[i] = means[sources[surface.samples.joints[4 * i]]];
        }
        return new SavedChannel(spread, means);
    }

    void write(DataOutputStream out) throws IOException {
        SavedState.writeShorts(out, means);
        SavedState.writeShorts(out, values);
    }

    static SavedChannel read(DataInputStream in, int bones, int points) throws IOException {
        short[] means = SavedState.readShorts(in);
        Checks.inRange("the number of a channel's means", means.length, bones + 1, bones + 1);
        short[] values = SavedState.readShorts(in);
        Checks.inRange("the number of a channel's values", values.length, points, points);
        return new SavedChannel(values, means);
    }
}
