package org.fakefur.core.paint.internal;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** Rebuilds a fluid map from the sample points, for when there is none. It shows what is larger than their spacing. */
final class SampleMap {
    private static final int SIZE = 256;
    /** In spacings of the points. */
    private static final float REACH = 1.5f;

    private final SkinSamples samples;
    private final short[] values;
    private final float reach;
    private final Vector3f scratch = new Vector3f();
    private final Vector4f sum = new Vector4f();
    private float total;

    private SampleMap(SkinSamples samples, short[] values) {
        this.samples = samples;
        this.values = values;
        float largest = 0;
        for (float area : samples.areas) {
            largest = Math.max(largest, area);
        }
        reach = REACH * (float) Math.sqrt(largest);
    }

    /** {@code values} are as {@link SampleState#values} gives them. */
    static MapImage of(PaintSurface surface, short[] values, double clock) {
        SampleMap map = new SampleMap(surface.samples, values);
        int size = Math.max(SIZE, surface.smallestSize);
        short[] texels = new short[4 * size * size];
        surface.bake(size, (texel, point) -> {
            Vector4fc mean = map.meanAround(point);
            for (int channel = 0; channel < 4; channel++) {
                texels[4 * texel + channel] =
                        (short) Math.min(0xFFFF, Math.round(mean.get(channel) / (channel == 0 ? 2 : 1)));
            }
        });
        return new MapImage(size, clock, texels);
    }

    // Points lie in rows along thin triangles, so the search widens until it finds some.
    private Vector4fc meanAround(SkinPoint point) {
        sum.zero();
        total = 0;
        for (float radius = reach; total == 0 && radius < 10 * reach; radius *= 2) {
            gather(point, radius);
        }
        return sum.div(Math.max(total, Float.MIN_NORMAL));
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
        float nearness = 1
                - SkinMesh.get(samples.positions, sample, scratch).distanceSquared(point.position) / (radius * radius);
        // The far side of an ear is near, but faces the other way.
        float agreement = SkinMesh.get(samples.normals, sample, scratch).dot(point.normal) + 0.1f;
        if (nearness > 0 && agreement > 0) {
            float weight = nearness * nearness * agreement;
            int at = SampleState.CHANNELS * sample;
            sum.add(
                    weight * (values[at] & 0xFFFF),
                    weight * (values[at + 1] & 0xFFFF),
                    weight * (values[at + 2] & 0xFFFF),
                    weight * (values[at + 3] & 0xFFFF));
            total += weight;
        }
    }
}
