// The coat and the hair, as the vertex shader worked them out.

FakeFurCoat fakefurReadCoat(FakeFurFluids fluids) {
    vec4 blended[FAKEFUR_BLENDED_COAT_VEC4S_];
    for (int i = 0; i < FAKEFUR_BLENDED_COAT_VEC4S_; i++) {
        blended[i] = fakefurPassedCoat[clamp(i - FAKEFUR_FIRST_PASSED, 0, FAKEFUR_PASSED - 1)];
    }
    return fakefurUnpackBlendedCoat_(blended);
}

// `along` and `across` are the comb's axes for fakefurStrands.
void fakefurReadHair(FakeFurCoat coat, inout FakeFurSurface surface, out vec3 along, out vec3 across) {
    surface.hair = fakefurUnit(fakefurHair);
#ifdef FAKEFUR_TWO_SIDED
    surface.hair -= 2.0 * min(dot(surface.hair, surface.normal), 0.0) * surface.normal;
#endif
#ifdef FAKEFUR_STRANDS
    along = fakefurAlongComb;
    across = fakefurAcrossComb;
#ifdef FAKEFUR_TWO_SIDED
    across *= sign(dot(surface.normal, fakefurNormal));
#endif
#else
    along = vec3(0.0);
    across = vec3(0.0);
#endif
}
