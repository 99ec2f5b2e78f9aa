uniform sampler2D fakefurStrandMap;

void main() {
    vec4 color = fakefurReadColor(fakefurUv);
#ifdef FAKEFUR_VERTEX_COLOR
    color.rgb *= fakefurTint;
#endif
#ifdef FAKEFUR_PAINT_UV
    FakeFurFluids fluids = fakefurReadFluidsAtAnyDistance(fakefurUv, fakefurPaintUv, fakefurFarPlace);
#else
    FakeFurFluids fluids = fakefurReadFluids(fakefurUv, vec2(0.0));
#endif
    fluids.snow *= fakefurHoldsSnow(fakefurReadSkinMask());
#ifdef FAKEFUR_RELIEF
    FakeFurRelief relief = fakefurReadRelief(fluids);
#endif
    color.rgb = fakefurColorUnder(fluids, fakefurAsHair(color.rgb, fakefurLocalMeanColor, fakefurReadSkinMask()));
    FakeFurCoat coat = fakefurReadCoat(fluids);
    FakeFurSurface surface = fakefurReadSurface(color.rgb);
#ifdef FAKEFUR_SKIN_COLOR
    surface.skinColor = mix(surface.skinColor, color.rgb, fakefurSoilOnSkin(fluids));
#endif
    float shadow = fakefurShadow(fakefurOffset, surface.normal);
    vec3 along;
    vec3 across;
    fakefurReadHair(coat, surface, along, across);
#ifdef FAKEFUR_STRANDS
    FakeFurStrands strands = fakefurStrands(fakefurStrandMap, coat, fakefurStrandPlace, along, across);
    fakefurShadeStrands(strands, fakefurSkinShade);
#ifdef FAKEFUR_RELIEF
    fakefurApplyRelief(relief, fluids, surface, strands);
#endif
#else
    FakeFurStrands strands = FAKEFUR_NO_STRANDS;
#endif
    FakeFurModel fur = fakefurPrepare(coat, surface, strands);
    FakeFurFragment fragment = fakefurDescribeFragment(fakefurOffset, surface.normal, fakefurUv, fur.coverage, coat.wetness);

#if defined(FAKEFUR_PER_VERTEX_SKY) && defined(FAKEFUR_TWO_SIDED)
    vec3 radiance = fakefurSurroundings(fur, dot(surface.normal, fakefurNormal) < 0.0 ? fakefurBackSky : fakefurVertexSky, fakefurSkyShare);
#elif defined(FAKEFUR_PER_VERTEX_SKY)
    vec3 radiance = fakefurSurroundings(fur, fakefurVertexSky, fakefurSkyShare);
#else
    vec3 radiance = fakefurSurroundings(fur, fakefurSkyShare * fakefurSkyLight(surface.normal), fakefurSkyShare);
#endif
    for (int light = 0; light < fakefurLightCount; light++) {
        vec3 toLight;
        vec3 incoming = fakefurArrivingLight(light, fakefurOffset, shadow, fragment, toLight);
        radiance += incoming * fakefurShade(fur, surface, toLight);
    }
    radiance *= fakefurUnderCoat(color.rgb, coat.clumping, fluids.snow, fakefurSkinShade, surface.mask);
#ifdef FAKEFUR_RELIEF
    radiance += fakefurSkyShare * fakefurSkyGlint(strands, surface, coat.glaze);
#endif
    vec4 result = fakefurFinish(radiance, fragment);
#ifdef FAKEFUR_ALPHA_CUTOFF
    // Last, because derivatives are undefined after a discard.
    if (color.a < fakefurColor.a) {
        discard;
    }
#endif
    fakefurOutColor = result;
}
