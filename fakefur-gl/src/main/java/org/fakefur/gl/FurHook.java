package org.fakefur.gl;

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
    FINAL_COLOR
}
