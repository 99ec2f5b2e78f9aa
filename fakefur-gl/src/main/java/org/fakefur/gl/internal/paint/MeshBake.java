package org.fakefur.gl.internal.paint;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import org.fakefur.core.paint.internal.Grain;
import org.fakefur.core.paint.internal.PaintSurface;
import org.fakefur.core.paint.internal.TileIndex;
import org.fakefur.gl.internal.device.Textures;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.lwjgl.system.MemoryUtil;

/** One mesh at rest, flattened at one resolution: the skin under each texel. All maps of that mesh and size share it. */
final class MeshBake {
    static final int BYTES_PER_TEXEL = 20;

    /** Gutters reach outside the mesh's box. */
    private static final float MARGIN = 0.05f;

    final PaintSurface surface;
    final int resolution;
    final TileIndex tiles;
    final Vector4fc box;
    final int positions;
    final int normals;
    final int joints;
    final FarGrid grid;
    final int gridTaps;

    MeshBake(PaintSurface surface, int resolution) {
        this.surface = surface;
        this.resolution = resolution;
        Vector3f corner = surface.leastCorner().sub(new Vector3f(MARGIN * surface.size));
        box = new Vector4f(corner, (1 + 2 * MARGIN) * surface.size);
        grid = new FarGrid(surface, resolution);
        int values = 4 * resolution * resolution;
        ByteBuffer positionData = MemoryUtil.memCalloc(2 * values);
        ByteBuffer normalData = MemoryUtil.memCalloc(values);
        ByteBuffer jointData = MemoryUtil.memCalloc(2 * values);
        try {
            tiles = surface.bake(resolution, (texel, point) -> {
                grid.offer(texel, point.position);
                for (int i = 0; i < 4; i++) {
                    positionData.putShort(8 * texel + 2 * i, (short)
                            Math.round(0xFFFF * (i == 3 ? 1 : (point.position.get(i) - corner.get(i)) / box.w())));
                    normalData.put(4 * texel + i, (byte) Math.round(127.5f
                            + 127.49f * (i == 3 ? Grain.at(point.position, surface.size) : point.normal.get(i))));
                    jointData.putShort(
                            8 * texel + 2 * i, (short) (32 * point.joints[i] + Math.round(31 * point.weights[i])));
                }
            });
            positions = Textures.square(resolution, GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, positionData);
            normals = Textures.square(resolution, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, normalData);
            joints = Textures.square(resolution, GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, jointData);
            gridTaps = grid.createTapTexture();
        } finally {
            MemoryUtil.memFree(positionData);
            MemoryUtil.memFree(normalData);
            MemoryUtil.memFree(jointData);
        }
    }

    /** How many mipmap levels a map has below its first. Coarser ones would mix the atlas's charts. */
    int lastLevel() {
        return Integer.numberOfTrailingZeros(resolution / surface.smallestSize);
    }

    void delete() {
        glDeleteTextures(new int[] {positions, normals, joints, gridTaps});
    }
}
