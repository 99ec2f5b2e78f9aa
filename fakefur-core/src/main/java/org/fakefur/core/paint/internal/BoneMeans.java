package org.fakefur.core.paint.internal;

import java.util.List;

/** The four 16-bit means that a save holds for each bone and then the body, and what can be rebuilt from them alone. */
final class BoneMeans {
    private static final int CHANNELS = SampleState.CHANNELS;

    private BoneMeans() {}

    /** From the rounded values, so that a restored body saves the same. A bone with no skin takes the body's, for the mesh that a patch may give it. */
    static short[] of(PaintSurface surface, short[] values) {
        int bones = surface.boneNames.size();
        short[] means = new short[CHANNELS * (bones + 1)];
        if (values.length != 0) {
            SampleState rounded = new SampleState(surface.samples);
            rounded.set(values, 0);
            for (int i = 0; i < means.length; i++) {
                int bone = i / CHANNELS;

                means[i] = (short) Math.round(
                        0xFFFF * rounded.mean(surface.samples.hasSkin(bone) ? bone : bones, i % CHANNELS, 0));
            }
        }
        return means;
    }

    /** For each bone, the saved one of its name, or else the whole body. */
    static int[] sources(PaintSurface surface, List<String> savedNames) {
        return surface.boneNames.stream()
                .mapToInt(savedNames::indexOf)
                .map(found -> found < 0 ? savedNames.size() : found)
                .toArray();
    }

    /** Gives each bone the saved means of its source. */
    static short[] byName(PaintSurface surface, SavedState saved) {
        int[] sources = sources(surface, saved.boneNames());
        short[] means = new short[CHANNELS * (sources.length + 1)];
        for (int bone = 0; bone < sources.length; bone++) {
            System.arraycopy(saved.boneMeans(), CHANNELS * sources[bone], means, CHANNELS * bone, CHANNELS);
        }
        return means;
    }

    /** Each sample point with the mean of its bone. */
    static short[] toValues(PaintSurface surface, short[] means) {
        short[] values = new short[CHANNELS * surface.samples.count];
        for (int i = 0; i < values.length; i++) {
            values[i] = means[CHANNELS * surface.samples.joints[i / CHANNELS * 4] + i % CHANNELS];
        }
        return values;
    }

    static MapImage toMap(PaintSurface surface, short[] means, double clock) {
        int size = surface.smallestSize;
        short[] texels = new short[4 * size * size];
        surface.bake(size, (texel, point) -> {
            for (int channel = 0; channel < 4; channel++) {
                float value = 0;
                for (int slot = 0; slot < 4; slot++) {
                    value += point.weights[slot] * (means[CHANNELS * point.joints[slot] + channel] & 0xFFFF);
                }
                texels[4 * texel + channel] = (short) Math.min(0xFFFF, Math.round(channel == 0 ? value / 2 : value));
            }
        });
        return new MapImage(size, clock, texels);
    }
}
