package org.fakefur.core.paint.internal;

import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Which tiles of a map show skin in each cell of space, so that a hit paints only its own. Not thread-safe. */
public final class TileIndex {
    /** Along each side of a map. */
    public static final int TILES = 64;

    private static final int CELLS_ALONG_DIAGONAL = 100;

    private final Vector3fc least;
    private final float cell;
    private final int[] cells = new int[3];
    private final short[][] tilesOfCell;
    private final BitSet used = new BitSet();
    /** The least and the greatest corner of the skin in each tile. */
    private final float[] boxes = new float[6 * TILES * TILES];

    /** A bit for each tile, and clear between calls. A hit meets each of its tiles many times, and a BitSet's checks took most of its time. */
    private final long[] near = new long[TILES * TILES / Long.SIZE];

    TileIndex(SkinMesh mesh) {
        least = mesh.extreme(-1);
        cell = mesh.diagonal() / CELLS_ALONG_DIAGONAL;
        Vector3f size = mesh.extreme(1).sub(least);
        Arrays.setAll(cells, axis -> 1 + (int) (size.get(axis) / cell));
        tilesOfCell = new short[cells[0] * cells[1] * cells[2]][];
        Arrays.fill(tilesOfCell, new short[0]);
    }

    void add(int tile, Vector3fc position) {
        for (int axis = 0; axis < 3; axis++) {
            int low = 6 * tile + axis;
            boxes[low] = used.get(tile) ? Math.min(boxes[low], position.get(axis)) : position.get(axis);
            boxes[low + 3] = used.get(tile) ? Math.max(boxes[low + 3], position.get(axis)) : position.get(axis);
        }
        used.set(tile);
        int at = (along(2, position.z()) * cells[1] + along(1, position.y())) * cells[0] + along(0, position.x());
        short[] tiles = tilesOfCell[at];
        for (short known : tiles) {
            if (known == tile) {
                return;
            }
        }
        tilesOfCell[at] = Arrays.copyOf(tiles, tiles.length + 1);
        tilesOfCell[at][tiles.length] = (short) tile;
    }

    public void markAll(BitSet tiles) {
        tiles.or(used);
    }

    /** Marks, in an empty set, every tile that the job may change. */
    public void mark(Job job, BitSet tiles) {
        if (job.shape().isVolume()) {
            markAll(tiles);
            return;
        }
        float[] ball = job.data();
        for (int z = along(2, ball[2] - ball[3]); z <= along(2, ball[2] + ball[3]); z++) {
            for (int y = along(1, ball[1] - ball[3]); y <= along(1, ball[1] + ball[3]); y++) {
                float reach = (float)
                        Math.sqrt(ball[3] * ball[3] - Vector2f.lengthSquared(gap(2, z, ball[2]), gap(1, y, ball[1])));
                for (int x = along(0, ball[0] - reach); reach >= 0 && x <= along(0, ball[0] + reach); x++) {
                    for (short tile : tilesOfCell[(z * cells[1] + y) * cells[0] + x]) {
                        near[tile / Long.SIZE] |= 1L << tile;
                    }
                }
            }
        }
        for (int word = 0; word < near.length; word++) {
            for (; near[word] != 0; near[word] &= near[word] - 1) {
                int tile = Long.SIZE * word + Long.numberOfTrailingZeros(near[word]);
                if (touches(tile, ball)) {
                    tiles.set(tile);
                }
            }
        }
    }

    private boolean touches(int tile, float[] ball) {
        float squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            float outside =
                    Math.max(0, Math.max(boxes[6 * tile + axis] - ball[axis], ball[axis] - boxes[6 * tile + axis + 3]));
            squared += outside * outside;
        }
        return squared <= ball[3] * ball[3];
    }

    private float gap(int axis, int index, float coordinate) {
        return Math.max(0, Math.abs(least.get(axis) + cell * (index + 0.5f) - coordinate) - cell / 2);
    }

    // Gutters reach a little outside the box, and count as its outermost cells.
    private int along(int axis, float coordinate) {
        return Math.max(0, Math.min(cells[axis] - 1, (int) ((coordinate - least.get(axis)) / cell)));
    }
}
