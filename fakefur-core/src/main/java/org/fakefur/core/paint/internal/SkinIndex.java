package org.fakefur.core.paint.internal;

import java.util.Arrays;
import org.fakefur.core.internal.PointTree;
import org.fakefur.core.internal.Triples;
import org.joml.RoundingMode;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;

/** Finds the sample point near a place on or around the mesh at rest: a grid gives a first guess, and neighbours improve it. Immutable. */
public final class SkinIndex {
    private static final int NEIGHBORS = 10;
    private static final int CELLS_ALONG_DIAGONAL = 64;
    private static final int MARGIN = 2;
    /** Points whose normals differ by more are on the two sides of something thin. */
    private static final float LEAST_AGREEMENT = -0.5f;

    private final SkinSamples samples;
    private final Vector3fc corner;
    private final float cellsPerUnit;
    private final Vector3i cells;
    private final int[] guesses;
    private final int[] neighbors;

    SkinIndex(SkinSamples samples, Vector3fc least, Vector3fc extent) {
        this.samples = samples;
        cellsPerUnit = CELLS_ALONG_DIAGONAL / samples.size;
        corner = new Vector3f(-MARGIN / cellsPerUnit).add(least);
        cells = new Vector3i(extent.mul(cellsPerUnit, new Vector3f()), RoundingMode.FLOOR)
                .add(2 * MARGIN + 1, 2 * MARGIN + 1, 2 * MARGIN + 1);
        guesses = new int[cells.x * cells.y * cells.z];
        neighbors = new int[NEIGHBORS * samples.count];
        PointTree tree = new PointTree(samples.positions);
        Vector3f point = new Vector3f();
        for (int sample = 0; sample < samples.count; sample++) {
            int self = sample;
            int[] found = tree.nearest(
                    Triples.get(samples.positions, self, point),
                    NEIGHBORS,
                    other -> other != self && agreement(other, self) > LEAST_AGREEMENT);
            Arrays.fill(neighbors, NEIGHBORS * self, NEIGHBORS * (self + 1), self);
            System.arraycopy(found, 0, neighbors, NEIGHBORS * self, found.length);
        }
        for (int cell = 0; cell < guesses.length; cell++) {
            point.set(
                            cell % cells.x + 0.5f,
                            Math.floorDiv(cell, cells.x) % cells.y + 0.5f,
                            Math.floorDiv(cell, cells.x * cells.y) + 0.5f)
                    .div(cellsPerUnit)
                    .add(corner);
            guesses[cell] = tree.nearest(point, 1, any -> true)[0];
        }
    }

    /** The nearest point, or one hardly further. */
    public int nearest(Vector3fc place) {
        return nearestFrom(guesses[cell(place, 0) + cells.x * (cell(place, 1) + cells.y * cell(place, 2))], place);
    }

    /** The point for a place that has moved a little from another: over the skin if it can, and otherwise across a gap. */
    public int slide(int start, Vector3fc place) {
        int sample = nearestFrom(start, place);
        return covers(sample, place, 0) ? sample : nearest(place);
    }

    /** The nearest point that can be reached over the skin from another. */
    private int nearestFrom(int start, Vector3fc place) {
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

    private float agreement(int one, int other) {
        float[] normals = samples.normals;
        return normals[3 * one] * normals[3 * other]
                + normals[3 * one + 1] * normals[3 * other + 1]
                + normals[3 * one + 2] * normals[3 * other + 2];
    }
}
