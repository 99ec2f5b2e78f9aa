// Physical shading, under the names that material.frag calls.

#define FakeFurModel FakeFurPhysical

#ifndef FAKEFUR_HOST_MIRROR
uniform samplerCube fakefurEnvironmentMap;
#endif

FakeFurPhysical fakefurPrepare(FakeFurCoat coat, FakeFurSurface surface, FakeFurStrands strands) {
    return fakefurPhysicalPrepare(coat, surface, strands);
}

vec3 fakefurShade(FakeFurPhysical fur, FakeFurSurface surface, vec3 toLight) {
    return fakefurPhysicalShade(fur, toLight);
}

// `sky` has been dimmed by `skyShare` already.
vec3 fakefurSurroundings(FakeFurPhysical fur, vec3 sky, float skyShare) {
#ifdef FAKEFUR_HOST_MIRROR
    return fakefurPhysicalAmbient(fur, sky, skyShare * fakefurHostMirror(fakefurMirrorDirection(fur), inversesqrt(fur.gloss.sharpness.y)));
#elif defined(FAKEFUR_ENVIRONMENT_MAP)
    // The level at which a texel, of the 90 degrees that a face spans, is about as wide as the gloss.
    float level = log2(float(textureSize(fakefurEnvironmentMap, 0).x) * inversesqrt(fur.gloss.sharpness.y));
    vec3 mirrored = textureLod(fakefurEnvironmentMap, fakefurMirrorDirection(fur), level).rgb;
#ifdef FAKEFUR_DECODE_ENVIRONMENT_MAP
    mirrored = fakefurLinearFromSrgb(mirrored);
#endif
    return fakefurPhysicalAmbient(fur, sky, skyShare * mirrored);
#else
    return fakefurPhysicalAmbient(fur, sky, sky);
#endif
}
