package org.fakefur.core.paint.internal;

import java.util.Arrays;
import org.joml.RoundingMode;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;

/** Finds the sample point near a place on or around the mesh at rest: a grid gives a first guess, and neighbours improve it. Immutable. */
public final class SkinIndex {
    private static final int NEIGHBORS = 10;
    private static final int CELLS_ALONG_DIAGONAL = 64;
    private static final int MARGIN = 2;
    /** Neighbours in the list are neighbours on the skin, so a search skips whole blocks of this many. */
    private static final int BLOCK = 32;
    /** Points whose normals differ by more are on the two sides of something thin. */
    private static final float LEAST_AGREEMENT = -0.5f;

    private final SkinSamples samples;
    private final Vector3fc corner;
    private final float cellsPerUnit;
    private final Vector3i cells;
    private final int[] guesses;
    private final int[] neighbors;
    /** The centre and radius of each block. */
    private final float[] blocks;

    SkinIndex(SkinSamples samples, Vector3fc least, Vector3fc extent) {
        this.samples = samples;
        cellsPerUnit = CELLS_ALONG_DIAGONAL / samples.size;
        corner = new Vector3f(-MARGIN / cellsPerUnit).add(least);
        cells = new Vector3i(extent.mul(cellsPerUnit, new Vector3f()), RoundingMode.FLOOR)
                .add(2 * MARGIN + 1, 2 * MARGIN + 1, 2 * MARGIN + 1);
        guesses = new int[cells.x * cells.y * cells.z];
        neighbors = new int[NEIGHBORS * samples.count];
        blocks = new float[4 * ((samples.count + BLOCK - 1) / BLOCK)];
        Vector3f point = new Vector3f();
        for (int sample = 0; sample < samples.count; sample++) {
            int at = sample / BLOCK * 4;
            SkinMesh.get(samples.positions, Math.min(sample / BLOCK * BLOCK + BLOCK / 2, samples.count - 1), point);
            blocks[at] = point.x;
            blocks[at + 1] = point.y;
            blocks[at + 2] = point.z;
            blocks[at + 3] = Math.max(blocks[at + 3], (float) Math.sqrt(distanceSquared(sample, point)));
        }
        for (int sample = 0; sample < samples.count; sample++) {
            search(SkinMesh.get(samples.positions, sample, point), sample, neighbors, NEIGHBORS * sample, NEIGHBORS);
        }
        for (int cell = 0; cell < guesses.length; cell++) {
            point.set(
                            cell % cells.x + 0.5f,
                            Math.floorDiv(cell, cells.x) % cells.y + 0.5f,
                            Math.floorDiv(cell, cells.x * cells.y) + 0.5f)
                    .div(cellsPerUnit)
                    .add(corner);
            guesses[cell] = cell == 0 ? 0 : guesses[cell - 1];
            search(point, -1, guesses, cell, 1);
        }
    }

    /** The nearest point, or one hardly further. */
    public int nearest(Vector3fc place) {
        return nearestFrom(guesses[cell(place, 0) + cells.x * (cell(place, 1) + cells.y * cell(place, 2))], place);
    }

    /** The nearest point that can be reached over the skin from another. */
    public int nearestFrom(int start, Vector3fc place) {
        int best = start;
        float least = distanceSquared(best, place);
        for (int visited = -1; visited != best; ) {
            visited = best;
            for (int slot = NEIGHBORS * visited; slot < NEIGHBORS * (visited + 1); slot++) {
                float distance = distanceSquared(neighbors[slot], place);
                if (distance < least) {
                    least = distance;
                    best = neighbors[slot];
                }
            }
        }
        return best;
    }

    /** Whether a place is over or under the skin around a point, rather than beyond its edge. */
    public boolean covers(int sample, Vector3fc place, float slack) {
        float height = heightAbove(sample, place);
        // With a cell to spare, since points lie in rows along thin triangles.
        float reach = 2 * (float) Math.sqrt(samples.areas[sample]) + 1 / cellsPerUnit + slack;
        return distanceSquared(sample, place) - height * height < reach * reach;
    }

    /** Over the plane that touches the skin at a point. */
    public float heightAbove(int sample, Vector3fc place) {
        int at = 3 * sample;
        return (place.x() - samples.positions[at]) * samples.normals[at]
                + (place.y() - samples.positions[at + 1]) * samples.normals[at + 1]
                + (place.z() - samples.positions[at + 2]) * samples.normals[at + 2];
    }

    private int cell(Vector3fc place, int axis) {
        return Math.max(0, Math.min(cells.get(axis) - 1, (int) ((place.get(axis) - corner.get(axis)) * cellsPerUnit)));
    }

    private float distanceSquared(int sample, Vector3fc place) {
        return place.distanceSquared(
                samples.positions[3 * sample], samples.positions[3 * sample + 1], samples.positions[3 * sample + 2]);
    }

    /**
     * Finds the nearest points exactly, skipping whole blocks. It starts with the block of a likely one: {@code self}, whose neighbours
     * are wanted, or with -1 the one that {@code found} holds.
     */
    private void search(Vector3fc place, int self, int[] found, int first, int count) {
        int likely = self < 0 ? found[first] : self;
        Arrays.fill(found, first, first + count, likely);
        float[] distances = new float[count];
        Arrays.fill(distances, Float.MAX_VALUE);
        int blockCount = blocks.length / 4;
        float furthest = Float.POSITIVE_INFINITY;
        for (int turn = 0, block = likely / BLOCK;
                turn < blockCount;
                turn++, block = block + 1 == blockCount ? 0 : block + 1) {
            float reach = furthest + blocks[4 * block + 3];
            if (place.distanceSquared(blocks[4 * block], blocks[4 * block + 1], blocks[4 * block + 2])
                    > reach * reach) {
                continue;
            }
            for (int i = block * BLOCK; i < Math.min((block + 1) * BLOCK, samples.count); i++) {
                float distance = distanceSquared(i, place);
                if (distance < distances[count - 1]
                        && (self < 0 || (i != self && agreement(i, self) > LEAST_AGREEMENT))) {
                    int at = count - 1;
                    for (; at > 0 && distances[at - 1] > distance; at--) {
                        distances[at] = distances[at - 1];
                        found[first + at] = found[first + at - 1];
                    }
                    distances[at] = distance;
                    found[first + at] = i;
                }
            }
            furthest = (float) Math.sqrt(distances[count - 1]);
        }
    }

    private float agreement(int one, int other) {
        float[] normals = samples.normals;
        return normals[3 * one] * normals[3 * other]
                + normals[3 * one + 1] * normals[3 * other + 1]
                + normals[3 * one + 2] * normals[3 * other + 2];
    }
}
