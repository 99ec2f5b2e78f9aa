// What the skin's vertex shader hands to its fragment shader. Both read it, so that they cannot disagree.

FAKEFUR_VARYING vec3 fakefurOffset;
FAKEFUR_VARYING vec3 fakefurToEye;
FAKEFUR_VARYING vec3 fakefurNormal;
#ifdef FAKEFUR_PER_VERTEX_SKY
#if defined(FAKEFUR_EVEN_SKY) && !defined(FAKEFUR_SKY_SEEN)
flat FAKEFUR_VARYING vec3 fakefurVertexSky;
#else
FAKEFUR_VARYING vec3 fakefurVertexSky;
#endif
#ifdef FAKEFUR_TWO_SIDED
FAKEFUR_VARYING vec3 fakefurBackSky;
#endif
#endif
FAKEFUR_VARYING vec2 fakefurUv;
#ifdef FAKEFUR_PAINT_UV
FAKEFUR_VARYING vec2 fakefurPaintUv;
FAKEFUR_VARYING vec3 fakefurFarPlace;
#endif
#ifdef FAKEFUR_VERTEX_COLOR
FAKEFUR_VARYING vec3 fakefurTint;
#endif
// Otherwise it is all in the vertex's sky.
#if defined(FAKEFUR_SKY_SEEN) && (defined(FAKEFUR_ENVIRONMENT_MAP) || defined(FAKEFUR_HOST_MIRROR) || !defined(FAKEFUR_PER_VERTEX_SKY))
#define FAKEFUR_PASSED_SKY_SHARE
FAKEFUR_VARYING float fakefurSkyShare;
#else
const float fakefurSkyShare = 1.0;
#endif
#ifdef FAKEFUR_TRIM
FAKEFUR_VARYING float fakefurTrimMask;
#endif
#if defined(FAKEFUR_UNDER_SHELLS) || defined(FAKEFUR_UNDER_HAIRS)
FAKEFUR_VARYING float fakefurSkinShade;
#else
const float fakefurSkinShade = 1.0;
#endif
#ifdef FAKEFUR_STRANDS
FAKEFUR_VARYING vec3 fakefurStrandPlace;
#endif

#ifdef FAKEFUR_PER_VERTEX_COAT
// With no map of wetness, comb or normal, neither the coat nor the hair's direction needs working out for each fragment.
// Only the part of the coat that the shading model reads is passed on; llvmpipe reads that 8% faster than a uniform.
#ifdef FAKEFUR_GOLDMAN
#define FAKEFUR_FIRST_PASSED 5
#define FAKEFUR_PASSED 4
#else
#define FAKEFUR_FIRST_PASSED 0
#define FAKEFUR_PASSED 6
#endif
flat FAKEFUR_VARYING vec4 fakefurPassedCoat[FAKEFUR_PASSED];
FAKEFUR_VARYING vec3 fakefurHair;
#ifdef FAKEFUR_PASSED_LIGHTS
flat FAKEFUR_VARYING mat2x3 fakefurPassedLights[FAKEFUR_PASSED_LIGHTS];
#endif
#else
FAKEFUR_VARYING vec3 fakefurComb;
#endif

// The same with paint as without, so that a body's first hit does not move its strands.
#if defined(FAKEFUR_PER_VERTEX_COMB) && defined(FAKEFUR_STRANDS)
FAKEFUR_VARYING vec3 fakefurAlongComb;
FAKEFUR_VARYING vec3 fakefurAcrossComb;
#elif defined(FAKEFUR_PER_VERTEX_COMB)
const vec3 fakefurAlongComb = vec3(0.0);
const vec3 fakefurAcrossComb = vec3(0.0);
#else
FAKEFUR_VARYING mat3 fakefurWorldFromRest;
#ifdef FAKEFUR_TANGENT
FAKEFUR_VARYING vec4 fakefurTangent;
#endif
#endif
