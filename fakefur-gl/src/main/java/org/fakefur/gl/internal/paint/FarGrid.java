package org.fakefur.gl.internal.paint;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.fakefur.core.paint.internal.PaintSurface;
import org.fakefur.gl.internal.device.Textures;
import org.joml.RoundingMode;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.lwjgl.system.MemoryUtil;

/**
 * Cells of space around a mesh at rest, each with texels of the skin in it. From far away a map is read through their means,
 * since coarser mipmaps would mix the atlas's charts. The slices lie above each other in a 2D texture.
 */
final class FarGrid {
    /** As gather.frag reads them. */
    static final int TAPS = 32;

    private static final int CELLS_ALONG_DIAGONAL = 24;

    final Vector3i cells;
    /** A corner, and cells in a unit. */
    final Vector4fc box;

    private final int resolution;
    private final float[] taps;
    private final int[] seen;
    private final Random random = new Random(1);

    FarGrid(PaintSurface surface, int resolution) {
        this.resolution = resolution;
        box = new Vector4f(surface.leastCorner(), CELLS_ALONG_DIAGONAL / surface.size);
        cells = new Vector3i(surface.extent().mul(box.w()), RoundingMode.FLOOR).add(1, 1, 1);
        seen = new int[cells.x * cells.y * cells.z];
        taps = new float[2 * TAPS * seen.length];
    }

    /** Each cell keeps an even sample of what it is offered. */
    void offer(int texel, Vector3fc position) {
        int cell = 0;
        for (int axis = 2; axis >= 0; axis--) {
            cell = cell * cells.get(axis)
                    + Math.max(
                            0, Math.min(cells.get(axis) - 1, (int) ((position.get(axis) - box.get(axis)) * box.w())));
        }
        int slot = seen[cell] < TAPS ? seen[cell] : random.nextInt(seen[cell] + 1);
        seen[cell]++;
        if (slot < TAPS) {
            taps[2 * (TAPS * cell + slot)] = (texel % resolution + 0.5f) / resolution;
            taps[2 * (TAPS * cell + slot) + 1] = (Math.floorDiv(texel, resolution) + 0.5f) / resolution;
        }
    }

    /** A cell with little or no skin takes that of its neighbours, since filtering reads it too. */
    int createTapTexture() {
        int[] skinned =
                IntStream.range(0, seen.length).filter(cell -> seen[cell] > 0).toArray();
        float[] filled = taps.clone();
        for (int cell = 0; cell < seen.length; cell++) {
            int here = cell;
            int[] near = Arrays.stream(skinned)
                    .filter(other -> seen[here] < TAPS && distanceSquared(here, other) <= 3)
                    .toArray();
            for (int slot = seen[cell]; slot < TAPS && near.length > 0; slot++) {
                int other = near[slot % near.length];
                System.arraycopy(
                        taps,
                        2 * (TAPS * other + slot / near.length % Math.min(seen[other], TAPS)),
                        filled,
                        2 * (TAPS * cell + slot),
                        2);
            }
        }
        int texture = Textures.create(GL_NEAREST, GL_NEAREST, 0);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RG16, TAPS * cells.x, cells.y * cells.z, 0, GL_RG, GL_FLOAT, filled);
        return texture;
    }

    /** For that many grids side by side, with undefined contents. */
    int createTexture(int grids) {
        int texture = Textures.create(GL_LINEAR, GL_LINEAR, 0);
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                GL_RGBA16,
                grids * cells.x,
                cells.y * cells.z,
                0,
                GL_RGBA,
                GL_UNSIGNED_SHORT,
                MemoryUtil.NULL);
        return texture;
    }

    private long distanceSquared(int first, int second) {
        return Vector3i.lengthSquared(
                first % cells.x - second % cells.x,
                first / cells.x % cells.y - second / cells.x % cells.y,
                first / cells.x / cells.y - second / cells.x / cells.y);
    }
}
