#ifndef FAKEFUR_DEPTH_ONLY
// Radiance and opacity.
vec4 fakefurShadeHairs(out float alongHair) {
    float wave = abs(2.0 * fract(fakefurCrimp.x) - 1.0);
    wave = 2.0 * wave * wave * (3.0 - 2.0 * wave) - 1.0;
    vec4 fromHairs = abs(fakefurFromHairs + fakefurCrimp.y * wave);
    vec4 near = max(1.0 - min(fromHairs, abs(fromHairs - fakefurToCopies)), 0.0);
    near *= near * (3.0 - 2.0 * near);
    vec4 covered = max(fakefurStrengths, 0.0) * near * mix(vec4(1.0), vec4(fakefurCrimp.w), step(1.0, fromHairs));
    vec4 clear = 1.0 - covered;
    #ifdef FAKEFUR_STYLED
    float fuzz = clamp(fakefurFuzz.y * pow(max(1.0 - fakefurFuzz.x * fakefurFuzz.x, 0.0), 2.0), 0.0, 1.0);
    clear.x *= 1.0 - fuzz;
    covered += 0.25 * fuzz;
#endif
    vec4 shares = covered / (dot(covered, vec4(1.0)) + 1e-6);
    float tone = dot(shares, fakefurTones);
    vec3 matte = fakefurMatte;
    alongHair = 0.0;
#if defined(FAKEFUR_HAIR_COLORS) || defined(FAKEFUR_HOOK_FINAL_COLOR)
    alongHair = clamp(dot(shares, fakefurAlongHairs), 0.0, 1.0);
#endif
#ifdef FAKEFUR_HAIR_COLORS
    matte = mix(matte * fakefurTintAlongHair(alongHair + 0.3 * (dot(shares, fakefurTones.wzyx) - 0.5) * (4.0 - 4.0 * alongHair) * alongHair), fakefurGrey, dot(shares, fakefurAreGrey));
#endif
    // Water gathers the highlight at one bend of each wave, and on one of the hairs.
    float bend = 0.25 * (1.0 + wave) * (1.0 + wave);
    float glint = mix(0.2 + 1.6 * tone, (1.0 + 0.55 * wave) * (0.7 + 0.7 * near.y), min(fakefurCrimp.z, 1.0));
    glint = mix(glint, 0.25 + 7.0 * bend * bend * near.y, max(fakefurCrimp.z - 1.0, 0.0));
    return vec4(matte * (0.62 + 0.76 * tone) + fakefurGlint * glint, 1.0 - clear.x * clear.y * clear.z * clear.w);
}

// A clump of snow has a ragged rim, and is bluer underneath.
vec4 fakefurShadeFlake() {
    vec2 place = fakefurFromHairs.xy;
    vec2 bumps = fakefurWave_(place * (0.5 + fakefurTones.zw) + place.yx * 0.4 + fakefurTones.xy);
    float inside = 0.68 + 0.3 * bumps.x * bumps.y - dot(place, place);
    vec3 shade = mix(vec3(0.68, 0.74, 0.86), vec3(1.05), clamp(0.6 + 0.6 * place.y + 0.2 * bumps.x, 0.0, 1.0));
    return vec4(fakefurMatte * shade, clamp(0.6 * fakefurFromHairs.z * inside, 0.0, 1.0) * fakefurFromHairs.w);
}

// A drop is a lens: it shows the coat, darker at its rim, and a spot of the sky. fakefurFromHairs holds the place on it, its radius in pixels and its opacity.
vec4 fakefurShadeDrop() {
    vec2 place = fakefurFromHairs.xy;
    float fromMiddle = dot(place, place);
    float opacity = clamp(0.5 * fakefurFromHairs.z * (1.0 - fromMiddle), 0.0, 0.8) * fakefurFromHairs.w;
    float sky = max(1.0 - 1.8 * length(place - vec2(0.0, 0.3)), 0.0);
    return vec4(fakefurMatte * (0.9 - 0.6 * min(fromMiddle, 1.0)) + fakefurGlint * 6.0 * sky * sky, opacity);
}
#endif

void main() {
#ifndef FAKEFUR_DEPTH_ONLY
    float alongHair = 1.0;
    vec4 seen = fakefurCrimp.z < -0.5 ? fakefurShadeDrop() : fakefurShadeHairs(alongHair);
#ifdef FAKEFUR_COLORED_FLUIDS
    seen = fakefurCrimp.z < -1.5 ? fakefurShadeFlake() : seen;
#endif
#ifdef FAKEFUR_HOOK_FINAL_COLOR
    FakeFurFragment fragment = fakefurDescribeFragment(fakefurOffset, fakefurNormalAndWetness.xyz, fakefurRootUv, 1.0, fakefurNormalAndWetness.w);
#else
    FakeFurFragment fragment = fakefurDescribeFragment(vec3(0.0), vec3(0.0), vec2(0.0), 1.0, 0.0);
#endif
    fragment.alongHair = alongHair;
    vec4 result = fakefurFinish(max(seen.rgb, 0.0), fragment);
    fakefurOutColor = vec4(result.rgb, result.a * seen.a);
#endif
}
