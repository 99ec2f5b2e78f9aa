// The last steps of a colour pass.

layout(location = 0) out vec4 fakefurOutColor;

vec4 fakefurFinish(vec3 radiance, FakeFurFragment fragment) {
    vec4 result = vec4(radiance, 1.0);
#ifdef FAKEFUR_HOOK_FINAL_COLOR
    result = fakefurFinalColor(result, fragment);
#endif
#ifdef FAKEFUR_ENCODE_OUTPUT
    result.rgb = fakefurSrgbFromLinear(result.rgb);
#endif
    return result;
}
