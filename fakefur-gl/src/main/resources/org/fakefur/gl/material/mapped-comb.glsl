// The comb and the normal for each fragment, from the tangent and normal maps.

uniform sampler2D fakefurNormalMap;
uniform float fakefurNormalScale;

mat3 fakefurReadFrame(vec3 normal) {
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
    return fakefurTangentFrame(normal, alongU, handedness);
}

// `along` and `across` are the comb's axes for fakefurStrands.
void fakefurReadHair(FakeFurCoat coat, inout FakeFurSurface surface, out vec3 along, out vec3 across) {
    mat3 frame = fakefurReadFrame(surface.normal);
    vec3 comb = fakefurReadComb(fakefurUv, frame, fakefurWorldFromRest, fakefurComb);

    // Back to the mesh at rest, exactly, or the strands would swim: normals by the transpose, the comb by the inverse.
    mat3 m = fakefurWorldFromRest;
    mat3 cofactors = fakefurCofactors(m);
    vec3 restNormal = fakefurStrandTurn() * fakefurUnit(fakefurUnit(surface.normal * m) / fakefurRestScale);
    float mirrored = dot(m[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    vec3 restComb = fakefurStrandTurn() * (fakefurUnit(comb * cofactors) * fakefurRestScale * mirrored);
    across = fakefurStrandAcross(restNormal, restComb);
    along = cross(across, restNormal);
    across *= mirrored;

#ifdef FAKEFUR_NORMAL_MAP
    // From x and y alone, so that two-channel formats work.
    vec2 bump = (texture(fakefurNormalMap, fakefurUv).rg * 255.0 - 128.0) / 127.0;
    surface.normal = fakefurUnit(frame * vec3(fakefurNormalScale * bump, sqrt(max(1.0 - dot(bump, bump), 1e-2))));
#endif
    surface.hair = fakefurHairDirection(surface.normal, comb, coat.lean);
}
