uniform vec3 fakefurEyePosition;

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
    FakeFurSurface surface = fakefurReadSurface(coat, color.rgb);
    FakeFurGoldman fur = fakefurGoldmanPrepare(coat, surface);
    FakeFurFragment fragment = fakefurDescribeFragment(surface, fur.coverage, coat.wetness);

    vec3 radiance = fakefurAmbient * fakefurGoldmanAmbient(fur);
    for (int light = 0; light < fakefurLightCount; light++) {
        vec3 toLight;
        vec3 incoming = fakefurIncomingLight(light, fakefurOffset, toLight);
#ifdef FAKEFUR_HOOK_LIGHT_VISIBILITY
        incoming *= fakefurLightVisibility(light, fragment);
#endif
        vec3 reflected = fakefurGoldmanShade(fur, toLight);
#ifdef FAKEFUR_MASK_MAP
        reflected += fakefurBareGloss(surface, toLight);
#endif
        radiance += incoming * reflected;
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
