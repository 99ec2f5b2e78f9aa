package org.fakefur.gl;

import java.util.Objects;
import org.fakefur.gl.internal.shader.Variant;

/**
 * Places where a host's own GLSL runs inside the material. A hook's source defines the function named here, and may
 * declare uniforms, attributes and helpers beside it. Set its uniforms through {@link FurMaterial#program()}.
 */
public enum FurHook {
    /** {@code void fakefurDeform(inout FakeFurVertex vertex)}: morphs or the host's skinning, before the material's. */
    DEFORM,
    /** {@code float fakefurLightVisibility(int light, FakeFurFragment fragment)}: 0 in shadow, 1 when lit. */
    LIGHT_VISIBILITY,
    /** {@code vec4 fakefurFinalColor(vec4 color, FakeFurFragment fragment)}: fog or tone mapping, in linear light. */
    FINAL_COLOR;

    void setOn(Variant variant, String glsl) {
        // A blank one must still fail to compile, and not count as absent.
        String text = Objects.requireNonNull(glsl, "glsl") + "\n";
        switch (this) {
            case DEFORM -> variant.deformHook = text;
            case LIGHT_VISIBILITY -> variant.visibilityHook = text;
            case FINAL_COLOR -> variant.finalColorHook = text;
        }
    }
}
