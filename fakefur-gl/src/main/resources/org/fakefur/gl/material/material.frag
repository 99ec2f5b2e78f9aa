uniform vec3 fakefurEyePosition;
uniform sampler2D fakefurStrandMap;

layout(location = 0) out vec4 fakefurOutColor;

FakeFurFragment fakefurDescribeFragment(FakeFurSurface surface, float coverage, float wetness) {
#ifdef FAKEFUR_UV
    vec2 uv = fakefurUv;
#else
    vec2 uv = vec2(0.0);
#endif
    return FakeFurFragment(
        fakefurEyePosition + fakefurOffset, length(fakefurOffset), surface.normal, uv, coverage, wetness);
}

void main() {
    vec4 color = fakefurReadColor();
    FakeFurCoat coat = fakefurReadCoat();
    FakeFurSurface surface = fakefurReadSurface(color.rgb);
#ifdef FAKEFUR_SHADOW_MAP
    float shadow = fakefurShadow(fakefurOffset, surface.normal);
#endif
    vec3 along;
    vec3 across;
    fakefurReadHair(coat, surface, along, across);
#ifdef FAKEFUR_STRANDS
    FakeFurStrands strands = fakefurStrands(fakefurStrandMap, coat, fakefurStrandPlace, along, across);
#else
    FakeFurStrands strands = FAKEFUR_NO_STRANDS;
#endif
    FakeFurModel fur = fakefurPrepare(coat, surface, strands);
    FakeFurFragment fragment = fakefurDescribeFragment(surface, fur.coverage, coat.wetness);

#ifdef FAKEFUR_PER_VERTEX_SKY
    vec3 radiance = fakefurSurroundings(fur, fakefurVertexSky);
#else
    vec3 radiance = fakefurSurroundings(fur, fakefurSkyLight(surface.normal));
#endif
    for (int light = 0; light < fakefurLightCount; light++) {
        vec3 toLight;
        vec3 incoming = fakefurIncomingLight(light, fakefurOffset, toLight);
#ifdef FAKEFUR_SHADOW_MAP
        incoming *= light == fakefurShadowLight ? shadow : 1.0;
#endif
#ifdef FAKEFUR_HOOK_LIGHT_VISIBILITY
        incoming *= fakefurLightVisibility(light, fragment);
#endif
        radiance += incoming * fakefurShade(fur, surface, toLight);
    }

    vec4 result = vec4(radiance, 1.0);
#ifdef FAKEFUR_HOOK_FINAL_COLOR
    result = fakefurFinalColor(result, fragment);
#endif
#ifdef FAKEFUR_ENCODE_OUTPUT
    result.rgb = fakefurSrgbFromLinear(result.rgb);
#endif
#ifdef FAKEFUR_ALPHA_CUTOFF
    // Last, because derivatives are undefined after a discard.
    if (color.a < fakefurColor.a) {
        discard;
    }
#endif
    fakefurOutColor = result;
}
