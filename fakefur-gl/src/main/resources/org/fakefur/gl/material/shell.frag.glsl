uniform sampler2D fakefurTuftMap;
uniform float fakefurLeastAlpha;

void main() {
    vec4 data[FAKEFUR_SHELL_VEC4S] = fakefurShellData;
#if defined(FAKEFUR_PAINT_UV) || defined(FAKEFUR_PER_PIXEL_SHELLS)
    FakeFurFluids fluids = fakefurReadFluids(fakefurUv, fakefurPaintUv);
    fakefurSoilShell(data, fluids);
#else
    FakeFurFluids fluids = FakeFurFluids(fakefurUnpackSlice_(data).clumping, 0.0, 0.0, 0.0);
#endif
    FakeFurTuft tuft = fakefurTuft(fakefurTuftMap, data);
    vec4 color = fakefurReadColor(fakefurUv);
    float mask = fakefurReadMask(fakefurUv);
    float alpha = tuft.alpha * mask * mask;
#ifdef FAKEFUR_ALPHA_CUTOFF
    alpha = color.a < fakefurColor.a ? 0.0 : alpha;
#endif

#ifndef FAKEFUR_DEPTH_ONLY
    FakeFurCoat coat = fakefurCoatUnder(fluids);
    vec3 normal = fakefurUnit(fakefurNormal);
#ifdef FAKEFUR_VERTEX_COLOR
    color.rgb *= fakefurTint;
#endif
#ifdef FAKEFUR_COLORED_FLUIDS
    // Snow lies on the tips, which are the hair that is best lit.
    fluids.snow *= fakefurHoldsSnow(mask) * clamp(1.0 + 1.2 * tuft.shade, 0.2, 2.5);
#endif
    color.rgb = fakefurColorUnder(fluids, fakefurAsHair(color.rgb, fakefurLocalMeanColor, 1.0));
#ifdef FAKEFUR_PAINT_UV
    // Dry mud and stains hold locks together, but only wet ones glint.
    tuft.sparkle *= min(2.0 * fluids.wetness, 1.0);
#endif
#ifdef FAKEFUR_PER_PIXEL_SHELLS
    vec3 toLights;
    mat2x4 light = fakefurLightShell(coat, fakefurOffset, normal, fakefurComb, normalize(fakefurToEye), fakefurAcross, fakefurUv, color.rgb, fakefurSkyShare, toLights);
#else
    mat2x4 light = fakefurShellLight;
#endif
    vec3 radiance = fakefurTuftRadiance(tuft, color.rgb, light[1].rgb * fakefurShellColor(coat, color.rgb), light[0].rgb, light[0].w);
    FakeFurFragment fragment = fakefurDescribeFragment(fakefurOffset, normal, fakefurUv, light[1].w, fluids.wetness);
    fragment.alongHair = clamp(fakefurUnpackSlice_(data).height, 0.0, 1.0);
    vec4 result = fakefurFinish(radiance, fragment);
    fakefurOutColor = vec4(result.rgb, result.a * alpha);
#endif
    // Shells write depth, so that those of a limb stay in front of the body's. What cannot be seen must not.
    if (alpha < fakefurLeastAlpha) {
        discard;
    }
}
