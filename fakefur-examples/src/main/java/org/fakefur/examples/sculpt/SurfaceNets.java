package org.fakefur.examples.sculpt;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.fakefur.examples.model.Bounds;
import org.joml.Vector4d;

/** Meshes a shape that is mirrored in x = 0, with one vertex in each grid cell that it crosses (Gibson, 1998). */
public final class SurfaceNets {
    private static final int BLOCK = 4;

    private final Shape shape;
    private final double cell;
    private final int half;
    private final int sizeX;
    private final int sizeY;
    private final int sizeZ;
    private final double firstY;
    private final double firstZ;

    /** Distances on the side x &gt; 0. */
    private final float[] samples;

    private SurfaceNets(Shape shape, double cell) {
        this.shape = shape;
        this.cell = cell;
        Bounds bounds = shape.bounds();
        half = wholeBlocks(bounds.max().x());
        sizeX = 2 * half;
        sizeY = wholeBlocks(bounds.size().y);
        sizeZ = wholeBlocks(bounds.size().z);
        firstY = bounds.min().y() - cell;
        firstZ = bounds.min().z() - cell;
        samples = new float[half * sizeY * sizeZ];
        IntStream.range(0, sizeZ / BLOCK).parallel().forEach(this::sampleSlab);
    }

    public static Shell mesh(Shape shape, double cell) {
        return new SurfaceNets(shape, cell).connect();
    }

    private int wholeBlocks(double length) {
        return BLOCK * (int) Math.ceil((length / cell + 3) / BLOCK);
    }

    private void sampleSlab(int slab) {
        int z0 = slab * BLOCK;
        double middle = (BLOCK - 1) / 2.0;
        for (int y0 = 0; y0 < sizeY; y0 += BLOCK) {
            for (int x0 = 0; x0 < half; x0 += BLOCK) {
                float center = distance(x0 + middle, y0 + middle, z0 + middle);
                // A third more than the block's radius and a cell, because distances are estimates.
                boolean near = Math.abs(center) < 1.33 * (Math.sqrt(3) * middle + 1) * cell;
                for (int z = z0; z < z0 + BLOCK; z++) {
                    for (int y = y0; y < y0 + BLOCK; y++) {
                        for (int x = x0; x < x0 + BLOCK; x++) {
                            samples[(z * sizeY + y) * half + x] = near ? distance(x, y, z) : center;
                        }
                    }
                }
            }
        }
    }

    private float distance(double x, double y, double z) {
        return (float) shape.distance((x + 0.5) * cell, firstY + y * cell, firstZ + z * cell);
    }

    private float sample(int x, int y, int z) {
        return samples[(z * sizeY + y) * half + (x < half ? half - 1 - x : x - half)];
    }

    private Shell connect() {
        DoubleStream.Builder positions = DoubleStream.builder();
        IntStream.Builder indices = IntStream.builder();
        int[][] vertexAt = new int[2][sizeX * sizeY];
        int count = 0;
        for (int z = 0; z < sizeZ - 1; z++) {
            for (int y = 0; y < sizeY - 1; y++) {
                count = connectRow(y, z, vertexAt, count, positions, indices);
            }
        }
        double[] coordinates = positions.build().toArray();
        float[] narrowed = new float[coordinates.length];
        for (int i = 0; i < narrowed.length; i++) {
            narrowed[i] = (float) coordinates[i];
        }
        return new Shell(narrowed, indices.build().toArray());
    }

    private int connectRow(
            int y,
            int z,
            int[][] vertexAt,
            int firstVertex,
            DoubleStream.Builder positions,
            IntStream.Builder indices) {
        int[] slab = vertexAt[z % 2];
        int[] behind = vertexAt[(z + 1) % 2];
        int count = firstVertex;
        int left = insideCorners(0, y, z);
        for (int x = 0; x < sizeX - 1; x++) {
            int right = insideCorners(x + 1, y, z);
            int inside = left | right << 1;
            left = right;
            if (inside != 0 && inside != 255) {
                int at = y * sizeX + x;
                slab[at] = count++;
                addVertex(x, y, z, positions);
                // A quad around each of the cell's first three edges that crosses the surface.
                int origin = inside & 1;
                if (origin != (inside >> 1 & 1)) {
                    addQuad(indices, origin, slab[at], slab[at - sizeX], behind[at - sizeX], behind[at]);
                }
                if (origin != (inside >> 2 & 1)) {
                    addQuad(indices, origin, slab[at], behind[at], behind[at - 1], slab[at - 1]);
                }
                if (origin != (inside >> 4 & 1)) {
                    addQuad(indices, origin, slab[at], slab[at - 1], slab[at - 1 - sizeX], slab[at - sizeX]);
                }
            }
        }
        return count;
    }

    private int insideCorners(int x, int y, int z) {
        return (sample(x, y, z) < 0 ? 1 : 0)
                | (sample(x, y + 1, z) < 0 ? 4 : 0)
                | (sample(x, y, z + 1) < 0 ? 16 : 0)
                | (sample(x, y + 1, z + 1) < 0 ? 64 : 0);
    }

    /** The mean of the points where the surface crosses the cell's edges. */
    private void addVertex(int x, int y, int z, DoubleStream.Builder positions) {
        Vector4d sum = new Vector4d(0);
        for (int corner = 0; corner < 8; corner++) {
            int dx = corner & 1;
            int dy = corner >> 1 & 1;
            int dz = corner >> 2;
            float here = sample(x + dx, y + dy, z + dz);
            for (int axis = 1; axis < 8; axis *= 2) {
                int other = corner | axis;
                float there = sample(x + (other & 1), y + (other >> 1 & 1), z + (other >> 2));
                if ((here < 0) != (there < 0)) {
                    double share = here / (here - there);
                    sum.add(axis == 1 ? share : dx, axis == 2 ? share : dy, axis == 4 ? share : dz, 1);
                }
            }
        }
        positions
                .add((x - half + 0.5 + sum.x / sum.w) * cell)
                .add(firstY + (y + sum.y / sum.w) * cell)
                .add(firstZ + (z + sum.z / sum.w) * cell);
    }

    private static void addQuad(IntStream.Builder indices, int outwards, int a, int b, int c, int d) {
        indices.add(a).add(outwards == 1 ? b : d).add(c).add(a).add(c).add(outwards == 1 ? d : b);
    }
}
