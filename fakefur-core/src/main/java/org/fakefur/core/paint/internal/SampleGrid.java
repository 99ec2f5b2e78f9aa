package org.fakefur.core.paint.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** Sample points sorted into cells, so that a mark looks only at those near it. Cells that are neighbours along x are one run. Immutable. */
final class SampleGrid {
    private static final int CELLS_ALONG_DIAGONAL = 48;

    /** The points, cell by cell. */
    final int[] points;

    private final Vector3fc corner;
    private final float cellsPerUnit;
    private final int[] cells = new int[3];
    private final int[] firstOfCell;

    SampleGrid(float[] positions, Vector3fc least, Vector3fc most) {
        corner = least;
        cellsPerUnit = CELLS_ALONG_DIAGONAL / least.distance(most);
        Arrays.setAll(cells, axis -> 1 + (int) ((most.get(axis) - least.get(axis)) * cellsPerUnit));
        int[] homes = IntStream.range(0, positions.length / 3)
                .map(i -> cell(0, positions[3 * i])
                        + cells[0] * (cell(1, positions[3 * i + 1]) + cells[1] * cell(2, positions[3 * i + 2])))
                .toArray();
        firstOfCell = new int[cells[0] * cells[1] * cells[2] + 1];
        Arrays.stream(homes).forEach(home -> firstOfCell[home]++);
        Arrays.parallelPrefix(firstOfCell, Integer::sum);
        points = new int[homes.length];
        for (int i = homes.length - 1; i >= 0; i--) {
            points[--firstOfCell[homes[i]]] = i;
        }
    }

    /** Along an axis; beyond the grid, the last one. */
    int cell(int axis, float coordinate) {
        return Math.max(0, Math.min(cells[axis] - 1, (int) ((coordinate - corner.get(axis)) * cellsPerUnit)));
    }

    /** Where a cell starts in {@link #points}. {@code x} may be one past the last. */
    int first(int x, int y, int z) {
        return firstOfCell[x + cells[0] * (y + cells[1] * z)];
    }
}
