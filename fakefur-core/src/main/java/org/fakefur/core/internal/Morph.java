package org.fakefur.core.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One morph target, for the points that it moves. Nothing changes its arrays.
 *
 * @param changes {@value #FLOATS} floats for each of those points: the change of its position, and of its normal
 */
public record Morph(int target, int[] points, float[] changes) {
    public static final int FLOATS = 6;

    /** From the changes of all points. */
    public static Morph of(int target, float[] all) {
        int[] moved = IntStream.range(0, all.length / FLOATS)
                .filter(point -> IntStream.range(0, FLOATS).anyMatch(i -> all[FLOATS * point + i] != 0))
                .toArray();
        return new Morph(target, moved, Remapping.apply(all, all.length / FLOATS, moved));
    }

    /** Fills {@code all} with the weighted sum. It allocates nothing. */
    public static void blend(List<Morph> morphs, float[] weights, float[] all) {
        Arrays.fill(all, 0);
        for (int i = 0; i < morphs.size(); i++) {
            morphs.get(i).addTo(all, 0, weights[morphs.get(i).target]);
        }
    }

    /** Its own points start at {@code firstPoint} there. */
    public void addTo(float[] all, int firstPoint, float weight) {
        for (int point = 0; point < points.length && weight != 0; point++) {
            for (int i = 0; i < FLOATS; i++) {
                all[FLOATS * (firstPoint + points[point]) + i] += weight * changes[FLOATS * point + i];
            }
        }
    }
}
