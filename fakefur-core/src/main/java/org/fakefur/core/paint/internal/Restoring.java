package org.fakefur.core.paint.internal;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a save needs before a body can take it on: a check against the mesh, and a map if it has none. */
final class Restoring {
    private Restoring() {}

    static void checkFits(PaintSurface surface, SavedState saved) {
        if (saved.values().length != 0 && saved.values().length != SampleState.CHANNELS * surface.samples.count) {
            throw new IllegalArgumentException("its points do not fit the mesh");
        }
        if (saved.jobs().stream()
                .anyMatch(job -> job.shape().isVolume()
                        && job.shape() != Job.Shape.THAW
                        && job.data().length != 4 * surface.boneNames.size())) {
            throw new IllegalArgumentException("a waiting hit does not fit the mesh's bones");
        }
    }

    static Supplier<MapImage> mapOf(PaintSurface surface, short[] values, List<SavedChannel> colors, double when) {
        return () -> surface.sampleMap()
                .of((point, channel) -> (values[SampleState.CHANNELS * point + channel] & 0xFFFF) / 65535.0, when)
                .with(colorsOf(surface, colors));
    }

    static MapImage.@Nullable Colors colorsOf(PaintSurface surface, List<SavedChannel> channels) {
        return channels.isEmpty()
                ? null
                : surface.sampleMap()
                        .layers(
                                FluidChannels.COLOR_LAYERS,
                                (point, channel) -> channels.get(channel).at(point));
    }
}
