// The coat and the hair's direction, as the vertex shader worked them out.

FakeFurCoat fakefurReadCoat(FakeFurFluids fluids) {
    vec4 blended[FAKEFUR_BLENDED_COAT_VEC4S_];
    for (int i = 0; i < FAKEFUR_BLENDED_COAT_VEC4S_; i++) {
        blended[i] = fakefurPassedCoat[clamp(i - FAKEFUR_FIRST_PASSED, 0, FAKEFUR_PASSED - 1)];
    }
    return fakefurUnpackBlendedCoat_(blended);
}

vec3 fakefurReadHairDirection(FakeFurCoat coat, vec3 normal) {
    vec3 hair = fakefurUnit(fakefurHair);
#ifdef FAKEFUR_TWO_SIDED
    hair -= 2.0 * min(dot(hair, normal), 0.0) * normal;
#endif
    return hair;
}
