package org.fakefur.gl.internal.material;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.shader.Switch;

/** What a texture is to a material, as {@code FurMap} documents it. */
public enum MapRole {
    COLOR,
    MASK,
    LENGTH,
    TANGENT,
    WETTING,
    DRYING,
    NORMAL,
    ENVIRONMENT,
    SHADOW;

    static final List<MapRole> ALL = List.of(values());

    public final Switch feature = Switch.valueOf(name() + "_MAP");
    final Uniform uniform = Uniform.valueOf(name() + "_MAP");

    int target() {
        return this == ENVIRONMENT ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
    }
}
