// Goldman shading, under the names that material.frag calls.

#define FakeFurModel FakeFurGoldman

FakeFurGoldman fakefurPrepare(FakeFurCoat coat, FakeFurSurface surface, FakeFurStrands strands) {
    float shade = max(1.0 + strands.shade * surface.mask, 0.0);
    surface.color *= shade;
    surface.skinColor *= shade;
    return fakefurGoldmanPrepare(coat, surface);
}

vec3 fakefurShade(FakeFurGoldman fur, FakeFurSurface surface, vec3 toLight) {
    vec3 radiance = fakefurGoldmanShade(fur, toLight);
#if defined(FAKEFUR_MASK_MAP) || defined(FAKEFUR_TRIM)
    // Goldman's model has no gloss, but eyes and nose need theirs.
    FakeFurGloss_ gloss = fakefurGloss_(surface, 0.0);
    radiance += fakefurGlint_(gloss, dot(surface.normal, toLight), dot(gloss.across, toLight), dot(surface.toEye, toLight));
#endif
    return radiance;
}

vec3 fakefurSurroundings(FakeFurGoldman fur, vec3 sky, float skyShare) {
    return fakefurGoldmanAmbient(fur, sky);
}
