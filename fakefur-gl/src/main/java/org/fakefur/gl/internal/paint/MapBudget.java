package org.fakefur.gl.internal.paint;

import java.util.List;

/** Chooses the size of each body's map from its size on screen, so that all fit in so much memory. It allocates nothing. */
public final class MapBudget {
    /** Chosen: a body that is fewer pixels across shows its paint from its sample points. */
    public static final float LEAST_PIXELS = 128;

    /** So that a body at the border between two sizes keeps the one that it has. */
    private static final float RELUCTANCE = 1.25f;

    /** For each texel of a size in use: the flattened mesh, and scratch space for both kinds of map. */
    private static final int SHARED_BYTES = MeshBake.BYTES_PER_TEXEL + 16;

    private MapBudget() {}

    /** Sets the {@code wantedSide} of each. If they do not fit, all count as further away until they do. */
    static void fit(List<PaintedMap> maps, long bytes) {
        for (float scale = 1; choose(maps, scale) > bytes && scale > 0; ) {
            scale = scale < 1e-3f ? 0 : 0.9f * scale;
        }
    }

    /** Returns the bytes that they then take. */
    private static long choose(List<PaintedMap> maps, float scale) {
        long total = 0;
        for (int i = 0; i < maps.size(); i++) {
            PaintedMap map = maps.get(i);
            float pixels = scale * map.pixels();
            int side = Math.max(sideFor(map, pixels), Math.min(map.side(), sideFor(map, RELUCTANCE * pixels)));
            map.wantedSide = map.followsScreen() ? side : map.resolution;
            if (map.wantedSide > 0) {
                long texels = (long) map.wantedSide * map.wantedSide;
                // A colour map's three layers have half the side, where the atlas allows. Mipmaps add a third.
                double layers = !map.body.hasColors() ? 1 : map.wantedSide > map.body.surface.smallestSize ? 1.75 : 4;
                total += (long) (8 * texels * layers * 4 / 3) + (isFirstOfItsKind(maps, i) ? SHARED_BYTES * texels : 0);
            }
        }
        return total;
    }

    // An animal's flattened skin is about as wide as the animal is long.
    private static int sideFor(PaintedMap map, float pixels) {
        return pixels < LEAST_PIXELS
                ? 0
                : Math.max(
                        map.body.surface.smallestSize,
                        Math.min(map.resolution, 2 * Integer.highestOneBit((int) pixels)));
    }

    private static boolean isFirstOfItsKind(List<PaintedMap> maps, int index) {
        PaintedMap map = maps.get(index);
        for (int i = 0; i < index; i++) {
            if (maps.get(i).wantedSide == map.wantedSide
                    && maps.get(i).body.surface.equals(map.body.surface)) {
                return false;
            }
        }
        return true;
    }
}
