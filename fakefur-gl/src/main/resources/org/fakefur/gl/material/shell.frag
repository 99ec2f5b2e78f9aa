uniform sampler2D fakefurTuftMap;
uniform float fakefurLeastAlpha;

void main() {
    FakeFurTuft tuft = fakefurTuft(fakefurTuftMap, fakefurShellData);
    vec4 color = fakefurReadColor(fakefurUv);
    float mask = fakefurReadMask(fakefurUv);
    float alpha = tuft.alpha * mask * mask;
#ifdef FAKEFUR_ALPHA_CUTOFF
    alpha = color.a < fakefurColor.a ? 0.0 : alpha;
#endif

#ifndef FAKEFUR_DEPTH_ONLY
    vec4 normalAndWetness = vec4(fakefurUnit(fakefurNormalAndWetness.xyz), fakefurNormalAndWetness.w);
#ifdef FAKEFUR_PER_PIXEL_SHELLS
    mat2x4 light = fakefurLightShell(fakefurOffset, normalAndWetness, fakefurComb, normalize(fakefurToEye), fakefurAcross, fakefurUv, color.rgb);
#else
    mat2x4 light = fakefurShellLight;
#endif
    vec3 radiance = fakefurTuftRadiance(tuft, color.rgb, light[1].rgb * color.rgb, light[0].rgb, light[0].w);
    vec4 result = fakefurFinish(radiance, fakefurDescribeFragment(fakefurOffset, normalAndWetness.xyz, fakefurUv, light[1].w, normalAndWetness.w));
    fakefurOutColor = vec4(result.rgb, result.a * alpha);
#endif
    // Shells write depth, so that those of a limb stay in front of the body's. What cannot be seen must not.
    if (alpha < fakefurLeastAlpha) {
        discard;
    }
}
