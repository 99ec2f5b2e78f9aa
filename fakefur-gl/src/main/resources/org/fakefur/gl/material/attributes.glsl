// One vertex of the host's mesh.

layout(location = FAKEFUR_POSITION) in vec3 fakefurInPosition;
layout(location = FAKEFUR_NORMAL) in vec3 fakefurInNormal;
#ifdef FAKEFUR_UV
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
layout(location = FAKEFUR_JOINTS) in FAKEFUR_JOINT_TYPE fakefurInJoints;
layout(location = FAKEFUR_WEIGHTS) in vec4 fakefurInWeights;
#endif

// In the space of the whole body at rest, which for a material is that of the mesh.
#define fakefurBodyPosition fakefurInPosition
