package org.fakefur.gl.internal;

import static org.lwjgl.opengl.GL33C.*;

import java.util.EnumMap;
import java.util.Map;

/** Where a linked program has the library's uniforms. */
public class Locations {
    private final Map<Uniform, Integer> locations = new EnumMap<>(Uniform.class);

    public final void find(int program) {
        for (Uniform uniform : Uniform.values()) {
            locations.put(uniform, glGetUniformLocation(program, uniform.glslName()));
        }
    }

    /** The uniform's location, or -1 if this variant has no use for it, which GL then ignores. */
    public final int location(Uniform uniform) {
        return locations.getOrDefault(uniform, -1);
    }
}
