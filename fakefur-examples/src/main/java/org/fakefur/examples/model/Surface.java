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
 */
public record Surface(
        Vector3fc color, Map<FurMap, Texture> maps, TangentSpace tangentSpace, boolean twoSided, float alphaCutoff) {
    /** For a model that brings no colour of its own. */
    public static final Vector3fc DEFAULT_COLOR = new Vector3f(0.42f, 0.17f, 0.055f);

    public static Surface plain(Vector3fc color) {
        return new Surface(color, Map.of(), TangentSpace.TANGENT, false, 0);
    }

    /** With a map added or replaced. A colour map also replaces the flat colour. */
    public Surface withMap(FurMap map, Texture texture) {
        Map<FurMap, Texture> all = new EnumMap<>(FurMap.class);
        all.putAll(maps);
        all.put(map, texture);
        return new Surface(map == FurMap.COLOR ? new Vector3f(1) : color, all, tangentSpace, twoSided, alphaCutoff);
    }

    public Surface withoutMap(FurMap map) {
        Map<FurMap, Texture> rest = new HashMap<>(maps);
        rest.remove(map);
        return new Surface(color, rest, tangentSpace, twoSided, alphaCutoff);
    }

    /** With one flat colour in place of any colour map. */
    public Surface withColor(Vector3fc flat) {
        return new Surface(flat, withoutMap(FurMap.COLOR).maps, tangentSpace, twoSided, 0);
    }

    public Surface withTangentSpace(TangentSpace space) {
        return new Surface(color, maps, space, twoSided, alphaCutoff);
    }
}
