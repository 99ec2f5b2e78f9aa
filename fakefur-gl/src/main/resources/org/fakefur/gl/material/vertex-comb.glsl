// The comb, as the vertex shader worked it out.

// `along` and `across` are the comb's axes for fakefurStrands.
void fakefurReadHair(FakeFurCoat coat, inout FakeFurSurface surface, out vec3 along, out vec3 across) {
    surface.hair = fakefurReadHairDirection(coat, surface.normal);
    along = fakefurAlongComb;
    across = fakefurAcrossComb;
#ifdef FAKEFUR_TWO_SIDED
    across *= sign(dot(surface.normal, fakefurNormal));
#endif
}
