package org.fakefur.core.paint.internal;

import java.util.Random;
import java.util.stream.IntStream;

/** Judges whether a layout of UVs can hold paint. */
final class UvCheck {
    private static final int SIZE = 1024;
    // Chosen: the shares of the skin that may overlap, be starved of texels, and take some paint from a neighbouring
    // chart.
    private static final double MOST_SHARED = 0.001;
    private static final double MOST_STARVED = 0.01;
    private static final double MOST_BLED = 0.004;

    private UvCheck() {}

    /** The side of the smallest mipmap in which charts keep apart, or 0 if the layout will not do. */
    static int smallestCleanSize(SkinMesh mesh) {
        for (int index : mesh.indices()) {
            if (!(Math.abs(mesh.uvs()[2 * index] - 0.5f) <= 0.5001f
                    && Math.abs(mesh.uvs()[2 * index + 1] - 0.5f) <= 0.5001f)) {
                return 0;
            }
        }
        double area = mesh.totalArea();
        // Starved is under a hundredth of the texels that an even layout would give.
        if (IntStream.range(0, mesh.triangleCount())
                        .filter(triangle -> Math.abs(mesh.uvArea(triangle)) / 2 < 0.01 * mesh.area(triangle) / area)
                        .mapToDouble(mesh::area)
                        .sum()
                > MOST_STARVED * area) {
            return 0;
        }
        AtlasRaster raster = new AtlasRaster(mesh, SIZE, SIZE / MapImage.SMALLEST);
        if (raster.sharedArea > MOST_SHARED * area) {
            return 0;
        }
        return IntStream.of(128, 256, 512)
                .filter(size -> bledArea(mesh, raster, size) < MOST_BLED * area)
                .findFirst()
                .orElse(0);
    }

    /** Looks half a coarse texel to each side of a point in each triangle, for skin from somewhere else. */
    private static double bledArea(SkinMesh mesh, AtlasRaster raster, int coarseSize) {
        SkinPoint here = new SkinPoint(mesh);
        SkinPoint there = new SkinPoint(mesh);
        Random random = new Random(1);
        float far = 0.05f * mesh.diagonal();
        int probes = Math.max(1, 40_000 / mesh.triangleCount());
        double bled = 0;
        for (int probe = 0; probe < probes * mesh.triangleCount(); probe++) {
            int triangle = probe / probes;
            float reach = (float) Math.sqrt(random.nextFloat());
            float third = reach * random.nextFloat();
            float second = reach - third;
            int[] texel = new int[2];
            for (int axis = 0; axis < 2; axis++) {
                float uv = (1 - reach) * mesh.uv(triangle, 0, axis)
                        + second * mesh.uv(triangle, 1, axis)
                        + third * mesh.uv(triangle, 2, axis);
                texel[axis] = Math.max(0, Math.min(SIZE - 1, (int)
                        (SIZE * (uv + (random.nextBoolean() ? 0.75f : -0.75f) / coarseSize))));
            }
            if (raster.triangles[texel[1] * SIZE + texel[0]] != AtlasRaster.NONE) {
                raster.locate(texel[1] * SIZE + texel[0], there);
                bled += there.position.distance(here.placeIn(triangle, second, third)) > far
                        ? mesh.area(triangle) / probes
                        : 0;
            }
        }
        return bled;
    }
}
