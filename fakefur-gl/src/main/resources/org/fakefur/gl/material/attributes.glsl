// One vertex of the host's mesh or of a body's.

layout(location = FAKEFUR_POSITION) in vec3 fakefurInPosition;
layout(location = FAKEFUR_NORMAL) in vec3 fakefurInNormal;
#if defined(FAKEFUR_UV) && defined(FAKEFUR_UV_TRANSFORM)
layout(location = FAKEFUR_UV) in vec2 fakefurInMeshUv;
#define fakefurInUv fakefurMapUv(fakefurInMeshUv)
#elif defined(FAKEFUR_UV)
layout(location = FAKEFUR_UV) in vec2 fakefurInUv;
#else
const vec2 fakefurInUv = vec2(0.0);
#endif
#ifndef FAKEFUR_PAINT_UV
const vec2 fakefurInPaintUv = vec2(0.0);
#elif !defined(FAKEFUR_UV)
layout(location = FAKEFUR_PAINT_UV) in vec2 fakefurInPaintUv;
#elif FAKEFUR_PAINT_UV == FAKEFUR_UV
#define fakefurInPaintUv fakefurInUv
#else
layout(location = FAKEFUR_PAINT_UV) in vec2 fakefurInPaintUv;
#endif
#ifdef FAKEFUR_TANGENT
layout(location = FAKEFUR_TANGENT) in vec4 fakefurInTangent;
#else
const vec4 fakefurInTangent = vec4(0.0);
#endif
#ifdef FAKEFUR_COMB
layout(location = FAKEFUR_COMB) in vec3 fakefurInComb;
#else
const vec3 fakefurInComb = vec3(0.0);
#endif
#ifdef FAKEFUR_TRIM
layout(location = FAKEFUR_TRIM) in vec2 fakefurInTrim;
#else
const vec2 fakefurInTrim = vec2(1.0);
#endif
#ifdef FAKEFUR_JOINTS
#ifdef FAKEFUR_INTEGER_JOINTS
layout(location = FAKEFUR_JOINTS) in uvec4 fakefurInJoints;
#else
layout(location = FAKEFUR_JOINTS) in vec4 fakefurInJoints;
#endif
layout(location = FAKEFUR_WEIGHTS) in vec4 fakefurInWeights;
#endif

#ifdef FAKEFUR_MORPH_POSITION
layout(location = FAKEFUR_MORPH_POSITION) in vec3 fakefurInMorphPosition;
layout(location = FAKEFUR_MORPH_NORMAL) in vec3 fakefurInMorphNormal;
#endif
#ifdef FAKEFUR_VERTEX_COLOR
layout(location = FAKEFUR_VERTEX_COLOR) in vec3 fakefurInColor;
#endif
#ifdef FAKEFUR_SKY_SEEN
layout(location = FAKEFUR_SKY_SEEN) in float fakefurInSkySeen;
#endif

vec3 fakefurVertexTint() {
#if defined(FAKEFUR_VERTEX_COLOR) && defined(FAKEFUR_DECODE_VERTEX_COLOR)
    return fakefurLinearFromSrgb(fakefurInColor);
#elif defined(FAKEFUR_VERTEX_COLOR)
    return fakefurInColor;
#else
    return vec3(1.0);
#endif
}

// The share of the sky's light that arrives. Chosen: the body that hides the rest gives a quarter of it back.
float fakefurVertexSkyShare() {
#ifdef FAKEFUR_SKY_SEEN
    return mix(0.25, 1.0, fakefurInSkySeen);
#else
    return 1.0;
#endif
}
