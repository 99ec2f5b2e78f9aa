package org.fakefur.core.paint.internal;

import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Triples;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Spreads values on the sample points over a fluid map. That shows what is larger than their spacing. Immutable. */
final class SampleMap {

    interface Values {
        double at(int point, int channel);
    }

    private static final int SIZE = 256;
    /** In spacings of the points. */
    private static final float REACH = 1.5f;

    private final SkinSamples samples;
    private final int size;
    /** Where each texel's points and weights end. */
    private final int[] ends;

    private int[] points = new int[1 << 16];
    private float[] weights = new float[points.length];
    private int count;

    SampleMap(PaintSurface surface) {
        samples = surface.samples;
        size = Math.max(SIZE, surface.smallestSize);
        ends = new int[size * size];
        float reach = REACH * samples.spacing;
        surface.bake(size, (texel, point) -> {
            int first = count;
            // Points lie in rows along thin triangles, so the search widens until it finds some.
            for (float radius = reach; count == first && radius < 10 * reach; radius *= 2) {
                gather(point, radius);
            }
            ends[texel] = count;
        });
    }

    /** Channels are wetness, from 0 to 2, and three stains. */
    MapImage of(Values values, double clock) {
        return new MapImage(
                size, clock, spread((point, channel) -> values.at(point, channel) / (channel == 0 ? 2 : 1)));
    }

    /** That many layers of four channels, each from 0 to 1. */
    MapImage.Colors layers(int count, Values values) {
        ShortBuffer texels = ShortBuffer.allocate(4 * count * ends.length);
        IntStream.range(0, count)
                .forEach(layer -> texels.put(spread((point, channel) -> values.at(point, 4 * layer + channel))));
        return new MapImage.Colors(size, texels.array());
    }

    private short[] spread(Values values) {
        float[] known = new float[4 * samples.count];
        for (int i = 0; i < known.length; i++) {
            known[i] = (float) values.at(i / 4, i % 4);
        }
        short[] texels = new short[4 * ends.length];
        Vector4f sum = new Vector4f();
        for (int texel = 0, at = 0; texel < ends.length; texel++) {
            float total = 0;
            for (sum.zero(); at < ends[texel]; at++) {
                int first = 4 * points[at];
                float weight = weights[at];
                sum.add(
                        weight * known[first],
                        weight * known[first + 1],
                        weight * known[first + 2],
                        weight * known[first + 3]);
                total += weight;
            }
            for (int channel = 0; channel < 4 && total > 0; channel++) {
                texels[4 * texel + channel] = (short) Math.min(0xFFFF, Math.round(0xFFFF * sum.get(channel) / total));
            }
        }
        return texels;
    }

    private void gather(SkinPoint point, float radius) {
        SampleGrid grid = samples.grid;
        Vector3fc at = point.position;
        int left = grid.cell(0, at.x() - radius);
        int right = grid.cell(0, at.x() + radius);
        for (int z = grid.cell(2, at.z() - radius); z <= grid.cell(2, at.z() + radius); z++) {
            for (int y = grid.cell(1, at.y() - radius); y <= grid.cell(1, at.y() + radius); y++) {
                for (int slot = grid.first(left, y, z); slot < grid.first(right + 1, y, z); slot++) {
                    add(grid.points[slot], point, radius);
                }
            }
        }
    }

    private void add(int sample, SkinPoint point, float radius) {
        Vector3f scratch = new Vector3f();
        float nearness =
                1 - Triples.get(samples.positions, sample, scratch).distanceSquared(point.position) / (radius * radius);
        // The far side of an ear is near, but faces the other way.
        float agreement = Triples.get(samples.normals, sample, scratch).dot(point.normal) + 0.1f;
        if (nearness > 0 && agreement > 0) {
            if (count == points.length) {
                points = Arrays.copyOf(points, 2 * count);
                weights = Arrays.copyOf(weights, 2 * count);
            }
            points[count] = sample;
            // By area, or the crowded points of a small bone would outvote their neighbours.
            weights[count++] =
                    nearness * nearness * agreement * samples.areas[sample] / (samples.spacing * samples.spacing);
        }
    }
}
