// Reads what every variant reads alike: colour, mask and normal.

uniform sampler2D fakefurColorMap;
uniform sampler2D fakefurMaskMap;

uniform vec4 fakefurColor; // a: the alpha cut-off
uniform vec3 fakefurSkinColor;

vec4 fakefurReadColor() {
#ifdef FAKEFUR_COLOR_MAP
    vec4 texel = texture(fakefurColorMap, fakefurUv);
#ifdef FAKEFUR_DECODE_COLOR_MAP
    texel.rgb = fakefurLinearFromSrgb(texel.rgb);
#endif
    // A float texture can hold more than any surface reflects.
    return vec4(fakefurColor.rgb * min(texel.rgb, 1.0), texel.a);
#else
    return vec4(fakefurColor.rgb, 1.0);
#endif
}

vec3 fakefurReadNormal(vec3 toEye) {
    vec3 normal = fakefurUnit(fakefurNormal);
#ifdef FAKEFUR_TWO_SIDED
    // From the triangle's own plane, since gl_FrontFacing is wrong under a mirroring model matrix.
    vec3 plane = cross(dFdx(fakefurOffset), dFdy(fakefurOffset));
    normal *= sign(dot(plane, toEye)) * dot(plane, normal) < 0.0 ? -1.0 : 1.0;
#endif
    return normal;
}

// All but the hair's direction, which fakefurReadHair adds.
FakeFurSurface fakefurReadSurface(vec3 color) {
    FakeFurSurface surface;
    surface.toEye = normalize(fakefurToEye);
    surface.normal = fakefurReadNormal(surface.toEye);
    surface.hair = surface.normal;
    surface.color = color;
#ifdef FAKEFUR_MASK_MAP
    surface.mask = clamp(texture(fakefurMaskMap, fakefurUv).r, 0.0, 1.0);
#else
    surface.mask = 1.0;
#endif
#ifdef FAKEFUR_SKIN_COLOR
    // Bare parts keep the colour map, where eyes and nose are painted.
    surface.skinColor = mix(color, fakefurSkinColor, min(4.0 * surface.mask, 1.0));
#else
    surface.skinColor = color;
#endif
    return surface;
}
