// The skin at one fragment, as every variant reads it.

vec3 fakefurReadNormal(vec3 toEye) {
    vec3 normal = fakefurUnit(fakefurNormal);
#ifdef FAKEFUR_TWO_SIDED
    // From the triangle's own plane, since gl_FrontFacing is wrong under a mirroring model matrix.
    vec3 plane = cross(dFdx(fakefurOffset), dFdy(fakefurOffset));
    normal *= sign(dot(plane, toEye)) * dot(plane, normal) < 0.0 ? -1.0 : 1.0;
#endif
    return normal;
}

float fakefurReadSkinMask() {
#ifdef FAKEFUR_TRIM
    return fakefurReadMask(fakefurUv) * clamp(fakefurTrimMask, 0.0, 1.0);
#else
    return fakefurReadMask(fakefurUv);
#endif
}

// All but the hair's direction, which fakefurReadHair adds.
FakeFurSurface fakefurReadSurface(vec3 color) {
    FakeFurSurface surface;
    surface.toEye = normalize(fakefurToEye);
    surface.normal = fakefurReadNormal(surface.toEye);
    surface.hair = surface.normal;
    surface.color = color;
    surface.mask = fakefurReadSkinMask();
    surface.skinColor = fakefurSkinUnder(color, surface.mask);
    return surface;
}
