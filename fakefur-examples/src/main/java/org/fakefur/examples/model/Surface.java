package org.fakefur.examples.model;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.fakefur.gl.FurMap;
import org.fakefur.gl.TangentSpace;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How a part of a model looks.
 *
 * @param color linear; it multiplies the colour map
 * @param alphaCutoff 0 for an opaque surface
 * @param opacity 1, or that of a clear surface such as a cornea
 */
public record Surface(
        Vector3fc color,
        Map<FurMap, Texture> maps,
        TangentSpace tangentSpace,
        boolean twoSided,
        float alphaCutoff,
        float opacity) {
    /** For a model that brings no colour of its own. */
    public static final Vector3fc DEFAULT_COLOR = new Vector3f(0.42f, 0.17f, 0.055f);

    public static final float MOST_CLEAR_OPACITY = 0.5f;

    public Surface(
            Vector3fc color,
            Map<FurMap, Texture> maps,
            TangentSpace tangentSpace,
            boolean twoSided,
            float alphaCutoff) {
        this(color, maps, tangentSpace, twoSided, alphaCutoff, 1);
    }

    public static Surface plain(Vector3fc color) {
        return new Surface(color, Map.of(), TangentSpace.TANGENT, false, 0);
    }

    /** With a map added or replaced. A colour map also replaces the flat colour. */
    public Surface withMap(FurMap map, Texture texture) {
        Map<FurMap, Texture> all = new EnumMap<>(FurMap.class);
        all.putAll(maps);
        all.put(map, texture);
        return new Surface(
                map == FurMap.COLOR ? new Vector3f(1) : color, all, tangentSpace, twoSided, alphaCutoff, opacity);
    }

    public Surface withoutMap(FurMap map) {
        Map<FurMap, Texture> rest = new HashMap<>(maps);
        rest.remove(map);
        return new Surface(color, rest, tangentSpace, twoSided, alphaCutoff, opacity);
    }

    /** With one flat colour in place of any colour map. */
    public Surface withColor(Vector3fc flat) {
        return new Surface(flat, withoutMap(FurMap.COLOR).maps, tangentSpace, twoSided, 0, opacity);
    }

    public Surface withTangentSpace(TangentSpace space) {
        return new Surface(color, maps, space, twoSided, alphaCutoff, opacity);
    }

    public Surface withOpacity(float share) {
        return new Surface(color, maps, tangentSpace, twoSided, alphaCutoff, share);
    }

    /** It grows no fur, and is blended over what lies behind it. */
    public boolean isClear() {
        return opacity <= MOST_CLEAR_OPACITY;
    }
}
