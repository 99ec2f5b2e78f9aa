package org.fakefur.gl.internal.paint;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.paint.internal.FluidChannels;
import org.fakefur.gl.internal.device.Textures;
import org.fakefur.gl.internal.device.Uniform;
import org.lwjgl.system.MemoryUtil;

/**
 * A texture that the paint passes work on, with four 16-bit channels: a fluid map, or the layers of a colour map.
 *
 * @param lastLevel of its mipmaps
 */
record MapTexture(int name, int size, int lastLevel, boolean isColors) {
    /** With undefined contents. It is left bound to the active unit. */
    static MapTexture create(int size, int lastLevel, boolean isColors) {
        int name = Textures.create(
                isColors ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, lastLevel);
        MapTexture texture = new MapTexture(name, size, lastLevel, isColors);
        for (int level = 0; level <= lastLevel; level++) {
            int side = size >> level;
            if (isColors) {
                glTexImage3D(
                        GL_TEXTURE_2D_ARRAY,
                        level,
                        GL_RGBA16,
                        side,
                        side,
                        texture.layers(),
                        0,
                        GL_RGBA,
                        GL_UNSIGNED_SHORT,
                        MemoryUtil.NULL);
            } else {
                glTexImage2D(
                        GL_TEXTURE_2D, level, GL_RGBA16, side, side, 0, GL_RGBA, GL_UNSIGNED_SHORT, MemoryUtil.NULL);
            }
        }
        return texture;
    }

    int target() {
        return isColors ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
    }

    /** The sampler that reads it. */
    Uniform sampler() {
        return isColors ? Uniform.FLUID_COLOR_MAP : Uniform.FLUID_MAP;
    }

    int layers() {
        return isColors ? FluidChannels.COLOR_LAYERS : 1;
    }

    long bytes(int level) {
        return 8L * layers() * (size >> level) * (size >> level);
    }

    long bytes() {
        // Each level has a quarter of the one before.
        return (4 * bytes(0) - bytes(lastLevel)) / 3;
    }
}
