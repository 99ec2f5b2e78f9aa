// The coat and the hair, for each fragment, from the wetting, drying, tangent and normal maps.

uniform sampler2D fakefurTangentMap;
uniform sampler2D fakefurNormalMap;
uniform sampler2D fakefurWettingMap;
uniform sampler2D fakefurDryingMap;
uniform vec3 fakefurRestScale;

float fakefurReadLevel(sampler2D map) {
    return fakefurMapLevel(texture(map, fakefurUv).r);
}

// Blending the levels, not the results, never makes a spot wetter while the body dries. One map serves both ways.
float fakefurReadWetness() {
    float body = fakefurWetness.x;
    float drying = fakefurWetness.y;
#if defined(FAKEFUR_WETTING_MAP) && defined(FAKEFUR_DRYING_MAP)
    return fakefurLocalWetness(body, mix(fakefurReadLevel(fakefurWettingMap), fakefurReadLevel(fakefurDryingMap), drying));
#elif defined(FAKEFUR_WETTING_MAP)
    return fakefurLocalWetness(body, fakefurReadLevel(fakefurWettingMap));
#elif defined(FAKEFUR_DRYING_MAP)
    return fakefurLocalWetness(body, fakefurReadLevel(fakefurDryingMap));
#else
    return body;
#endif
}

FakeFurCoat fakefurReadCoat() {
    return fakefurUnpackCoat(fakefurCoat, fakefurReadWetness());
}

// Columns: the directions of growing u and v, both zero where the UVs are collapsed, and the normal.
mat3 fakefurTangentFrame(vec3 normal) {
#ifdef FAKEFUR_TANGENT
    vec3 alongU = fakefurTangent.xyz;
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
    float handedness = uvArea * dot(cross(offsetDx, offsetDy), normal);
#endif
#ifdef FAKEFUR_FLIP_GREEN
    handedness = -handedness;
#endif
    alongU = fakefurUnit(alongU - normal * dot(normal, alongU));
    return mat3(alongU, cross(normal, alongU) * (handedness < 0.0 ? -1.0 : 1.0), normal);
}

vec3 fakefurReadComb(mat3 frame) {
#ifdef FAKEFUR_TANGENT_MAP
    vec3 texel = 2.0 * texture(fakefurTangentMap, fakefurUv).rgb - 1.0;
    // Mid-grey is the zero vector give or take rounding: use the given direction.
    bool usable = dot(texel, texel) > 1e-3;
#ifdef FAKEFUR_OBJECT_SPACE_TANGENTS
    return usable ? fakefurWorldFromRest * texel : fakefurComb;
#else
    return usable && dot(frame[0], frame[0]) > 0.0 ? frame * texel : fakefurComb;
#endif
#else
    return fakefurComb;
#endif
}

// `along` and `across` are the comb's axes for fakefurStrands.
void fakefurReadHair(FakeFurCoat coat, inout FakeFurSurface surface, out vec3 along, out vec3 across) {
    mat3 frame = fakefurTangentFrame(surface.normal);
    vec3 comb = fakefurReadComb(frame);

    // Back to the mesh at rest, exactly, or the strands would swim: normals by the transpose, the comb by the inverse.
    mat3 m = fakefurWorldFromRest;
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    vec3 restNormal = fakefurStrandTurn() * fakefurUnit(fakefurUnit(surface.normal * m) / fakefurRestScale);
    float mirrored = dot(m[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    vec3 restComb = fakefurStrandTurn() * (fakefurUnit(comb * cofactors) * fakefurRestScale * mirrored);
    across = fakefurStrandAcross(restNormal, restComb);
    along = cross(across, restNormal);
    across *= mirrored;

#ifdef FAKEFUR_NORMAL_MAP
    // From x and y alone, so that two-channel formats work.
    vec2 bump = (texture(fakefurNormalMap, fakefurUv).rg * 255.0 - 128.0) / 127.0;
    surface.normal = fakefurUnit(frame * vec3(bump, sqrt(max(1.0 - dot(bump, bump), 1e-2))));
#endif
    surface.hair = fakefurHairDirection(surface.normal, comb, coat.lean);
}
