package org.fakefur.gl.internal.paint;

import static org.fakefur.gl.internal.paint.PaintUnits.bind;
import static org.lwjgl.opengl.GL33C.GL_R16;
import static org.lwjgl.opengl.GL33C.GL_RED;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fakefur.gl.internal.device.Textures;
import org.fakefur.gl.internal.device.Uniform;
import org.lwjgl.opengl.GL33C;

/** The textures that paint passes need only while they run. */
final class PaintScratch {
    /** One for each kind and size. A pass cannot read the map that it writes, so it reads a copy in here. */
    private final List<MapTexture> scratches = new ArrayList<>();

    /** By side: the wetness that a colour map's pass hands to its fluid map. */
    private final Map<Integer, Integer> wettings = new HashMap<>();

    /** Bound in the map's place. */
    MapTexture copyFor(MapTexture map) {
        for (MapTexture scratch : scratches) {
            if (scratch.size() == map.size() && scratch.isColors() == map.isColors()) {
                bind(map.sampler(), scratch.name());
                return scratch;
            }
        }
        bind(map.sampler(), 0);
        scratches.add(MapTexture.create(map.size(), 0, map.isColors()));
        return scratches.get(scratches.size() - 1);
    }

    int wettingFor(MapTexture colors) {
        return wettings.computeIfAbsent(colors.size(), PaintScratch::createWetting);
    }

    long bytes() {
        return scratches.stream().mapToLong(MapTexture::bytes).sum()
                + wettings.keySet().stream().mapToLong(size -> 2L * size * size).sum();
    }

    /** It is made again when it is needed. */
    void free() {
        scratches.forEach(scratch -> glDeleteTextures(scratch.name()));
        scratches.clear();
        wettings.values().forEach(GL33C::glDeleteTextures);
        wettings.clear();
    }

    private static int createWetting(int size) {
        bind(Uniform.SPLASH_MAP, 0);
        return Textures.square(size, GL_R16, GL_RED, GL_UNSIGNED_SHORT, null);
    }
}
