#ifndef FAKEFUR_DEPTH_ONLY
// Radiance and opacity.
vec4 fakefurShadeHairs() {
    float wave = abs(2.0 * fract(fakefurCrimp.x) - 1.0);
    wave = 2.0 * wave * wave * (3.0 - 2.0 * wave) - 1.0;
    vec4 near = max(1.0 - abs(fakefurFromHairs + fakefurCrimp.y * wave), 0.0);
    near *= near * (3.0 - 2.0 * near);
    vec4 covered = max(fakefurStrengths, 0.0) * near;
    vec4 clear = 1.0 - covered;
    float tone = dot(covered, fakefurTones) / (dot(covered, vec4(1.0)) + 1e-6);
    float bead = abs(2.0 * fract(fakefurBeading.x) - 1.0);
    float spark = max(bead * (1.1 + 0.5 * wave) - 0.55, 0.0) * 1.8;
    // Water gathers the highlight into a line along one of the hairs.
    float glint = mix(0.4 + 1.2 * tone, 0.3 + 7.0 * near.y * spark * spark, fakefurBeading.y);
    return vec4(fakefurMatte * (0.8 + 0.4 * tone) + fakefurGlint * glint, 1.0 - clear.x * clear.y * clear.z * clear.w);
}

// A drop is a lens: dark at its rim, and bright where it shows the sky. fakefurFromHairs holds the place on it, its radius in pixels and its opacity.
vec4 fakefurShadeDrop() {
    vec2 place = fakefurFromHairs.xy;
    float fromMiddle = dot(place, place);
    float opacity = clamp(0.5 * fakefurFromHairs.z * (1.0 - fromMiddle), 0.0, 0.8) * fakefurFromHairs.w;
    return vec4(fakefurMatte * (0.3 + max(1.0 - fromMiddle, 0.0) * (2.6 + 4.0 * place.y)), opacity);
}
#endif

void main() {
#ifndef FAKEFUR_DEPTH_ONLY
    vec4 seen = fakefurBeading.y < -0.5 ? fakefurShadeDrop() : fakefurShadeHairs();
#ifdef FAKEFUR_HOOK_FINAL_COLOR
    FakeFurFragment fragment = fakefurDescribeFragment(fakefurOffset, fakefurNormalAndWetness.xyz, fakefurRootUv, 1.0, fakefurNormalAndWetness.w);
#else
    FakeFurFragment fragment = fakefurDescribeFragment(vec3(0.0), vec3(0.0), vec2(0.0), 1.0, 0.0);
#endif
    vec4 result = fakefurFinish(max(seen.rgb, 0.0), fragment);
    fakefurOutColor = vec4(result.rgb, result.a * seen.a);
#endif
}
