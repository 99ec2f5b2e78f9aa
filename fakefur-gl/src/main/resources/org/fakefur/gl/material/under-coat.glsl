// What a vertex of the skin hands on for its strands, however it is lit.

#ifdef FAKEFUR_STRANDS
vec3 fakefurPlaceStrands() {
    FakeFurCoat dry = fakefurUnpackCoat(fakefurCoat, 0.0);
    float strandLength = fakefurShells.x < 0.0 ? dry.hairLength : dry.lengthUnderShells;
#ifdef FAKEFUR_HAIRS
    // Chosen: as fine as the hair of a face, which this stands in for.
    strandLength = min(0.2 * dry.hairLength, 9.0);
#endif
    return fakefurStrandTurn() * (fakefurInPosition * fakefurRestScale) / (2.0 * strandLength);
}

// The directions along and across a comb on the mesh at rest.
mat2x3 fakefurStrandAxes(vec3 restComb, float mirrored) {
    vec3 restNormal = fakefurStrandTurn() * fakefurUnit(fakefurInNormal / fakefurRestScale);
    vec3 across = fakefurStrandAcross(restNormal, fakefurStrandTurn() * (restComb * fakefurRestScale));
    return mat2x3(cross(across, restNormal), mirrored * across);
}
#endif

// The share of the light that reaches the skin through real hairs or shells.
float fakefurShadeOfCoat(FakeFurPose pose) {
    FakeFurCoat coat = fakefurCoatUnder(fakefurReadFluids(fakefurInUv, fakefurInPaintUv));
#if defined(FAKEFUR_UNDER_HAIRS)
    return fakefurHairCover(coat, fakefurReadRoot(pose)).skinShade;
#elif defined(FAKEFUR_UNDER_SHELLS)
    return fakefurShell(coat, fakefurReadRoot(pose), 0, fakefurShells.x).skinShade;
#else
    return 1.0;
#endif
}
