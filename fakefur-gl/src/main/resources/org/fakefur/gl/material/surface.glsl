// Fills a FakeFurSurface from the varyings and the maps.

uniform sampler2D fakefurColorMap;
uniform sampler2D fakefurMaskMap;
uniform sampler2D fakefurTangentMap;
uniform sampler2D fakefurWettingMap;
uniform sampler2D fakefurDryingMap;


uniform vec4 fakefurColor; // a: the alpha cut-off
uniform vec3 fakefurSkinColor;

// Opposite vectors at a triangle's corners can cancel.
vec3 fakefurUnit(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-36));
}

#ifdef FAKEFUR_UV
float fakefurReadLevel(sampler2D map) {
    return fakefurMapLevel(texture(map, fakefurUv).r);
}
#endif

// Each way of blending is the one that never makes a spot wetter while the body dries.
float fakefurReadWetness() {
    float body = fakefurWetness.x;
    float drying = fakefurWetness.y;
#if defined(FAKEFUR_WETTING_MAP) && defined(FAKEFUR_DRYING_MAP)
    return fakefurLocalWetness(body, mix(fakefurReadLevel(fakefurWettingMap), fakefurReadLevel(fakefurDryingMap), drying));
#elif defined(FAKEFUR_WETTING_MAP)
    return fakefurLocalWetness(body, fakefurReadLevel(fakefurWettingMap));
#elif defined(FAKEFUR_DRYING_MAP)
    return mix(body, fakefurLocalWetness(body, fakefurReadLevel(fakefurDryingMap)), drying);
#else
    return body;
#endif
}

vec4 fakefurReadColor() {
#ifdef FAKEFUR_COLOR_MAP
    vec4 texel = texture(fakefurColorMap, fakefurUv);
#ifdef FAKEFUR_DECODE_COLOR_MAP
    texel.rgb = fakefurLinearFromSrgb(texel.rgb);
#endif
    return vec4(fakefurColor.rgb * texel.rgb, texel.a);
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

#ifdef FAKEFUR_UV
// Columns: the directions of growing u and v, and the normal.
mat3 fakefurTangentFrame(vec3 normal) {
#ifdef FAKEFUR_TANGENT
    vec3 alongU = fakefurTangent.xyz - normal * dot(normal, fakefurTangent.xyz);
    float handedness = fakefurTangent.w * dot(normal, fakefurNormal);
#else
    vec2 uvDx = dFdx(fakefurUv);
    vec2 uvDy = dFdy(fakefurUv);
    vec3 offsetDx = dFdx(fakefurOffset);
    vec3 offsetDy = dFdy(fakefurOffset);
    float uvArea = uvDx.x * uvDy.y - uvDy.x * uvDx.y;
    // Collapsed UVs differ from pixel to pixel only by rounding.
    uvArea = abs(uvArea) > 1e-13 ? sign(uvArea) : 0.0;
    vec3 alongU = (offsetDx * uvDy.y - offsetDy * uvDx.y) * uvArea;
    alongU -= normal * dot(normal, alongU);
    float handedness = uvArea * dot(cross(offsetDx, offsetDy), normal);
#endif
    alongU = fakefurUnit(alongU);
    return mat3(alongU, cross(normal, alongU) * (handedness < 0.0 ? -1.0 : 1.0), normal);
}
#endif

#ifdef FAKEFUR_PER_VERTEX_COAT
FakeFurCoat fakefurReadCoat() {
    return fakefurUnpackBlendedCoat(fakefurBlendedCoat);
}

vec3 fakefurReadHair(FakeFurCoat coat, vec3 normal) {
    vec3 hair = fakefurUnit(fakefurHair);
#ifdef FAKEFUR_TWO_SIDED
    hair -= 2.0 * min(dot(hair, normal), 0.0) * normal;
#endif
    return hair;
}
#else
FakeFurCoat fakefurReadCoat() {
    return fakefurUnpackCoat(fakefurCoat, fakefurReadWetness());
}

vec3 fakefurReadComb(vec3 normal) {
#ifdef FAKEFUR_TANGENT_MAP
    vec3 texel = 2.0 * texture(fakefurTangentMap, fakefurUv).rgb - 1.0;
#ifdef FAKEFUR_OBJECT_SPACE_TANGENTS
    vec3 comb = fakefurWorldFromRest * texel;
    bool usable = true;
#else
    mat3 frame = fakefurTangentFrame(normal);
    vec3 comb = frame * texel;
    bool usable = dot(frame[0], frame[0]) > 0.0;
#endif
    // Mid-grey is the zero vector give or take rounding, and collapsed UVs have no frame: use the given direction.
    return usable && dot(texel, texel) > 1e-3 ? comb : fakefurComb;
#else
    return fakefurComb;
#endif
}

vec3 fakefurReadHair(FakeFurCoat coat, vec3 normal) {
    return fakefurHairDirection(normal, fakefurReadComb(normal), coat.lean);
}
#endif

FakeFurSurface fakefurReadSurface(FakeFurCoat coat, vec3 color) {
    FakeFurSurface surface;
    surface.toEye = normalize(fakefurToEye);
    surface.normal = fakefurReadNormal(surface.toEye);
    surface.hair = fakefurReadHair(coat, surface.normal);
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
