void main() {
#ifndef FAKEFUR_DEPTH_ONLY
    vec4 covered = clamp(fakefurStrengths * max(1.0 - abs(fakefurFromHairs), 0.0), 0.0, 1.0);
    vec4 clear = 1.0 - covered;
    float tone = dot(covered, fakefurTones) / (dot(covered, vec4(1.0)) + 1e-6);
    vec3 radiance = max(fakefurMatte * (0.8 + 0.4 * tone) + fakefurGlint * (3.0 * tone * tone), 0.0);
#ifdef FAKEFUR_HOOK_FINAL_COLOR
    vec4 result = fakefurFinish(radiance, fakefurDescribeFragment(fakefurOffset, fakefurNormalAndWetness.xyz, vec2(0.0), 1.0, fakefurNormalAndWetness.w));
#else
    vec4 result = fakefurFinish(radiance, fakefurDescribeFragment(vec3(0.0), vec3(0.0), vec2(0.0), 1.0, 0.0));
#endif
    fakefurOutColor = vec4(result.rgb, result.a * (1.0 - clear.x * clear.y * clear.z * clear.w));
#endif
}
