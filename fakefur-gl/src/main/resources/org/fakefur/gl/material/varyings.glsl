// Read by both stages, so that they cannot disagree. Directions are along the world's axes.

uniform vec4 fakefurCoat[FAKEFUR_COAT_VEC4S];
uniform vec2 fakefurWetness; // the body's wetness, and the share of the drying map

// Measured from the eye, which keeps its precision far from the world's origin.
FAKEFUR_VARYING vec3 fakefurOffset;
FAKEFUR_VARYING vec3 fakefurToEye;
FAKEFUR_VARYING vec3 fakefurNormal;
#ifdef FAKEFUR_PER_VERTEX_COAT
// With no map of wetness or comb, neither the coat nor the hair's direction needs working out for each fragment.
flat FAKEFUR_VARYING vec4 fakefurBlendedCoat[FAKEFUR_BLENDED_COAT_VEC4S];
FAKEFUR_VARYING vec3 fakefurHair;
#else
FAKEFUR_VARYING vec3 fakefurComb;
#endif
#ifdef FAKEFUR_UV
FAKEFUR_VARYING vec2 fakefurUv;
#endif
#ifdef FAKEFUR_TANGENT
FAKEFUR_VARYING vec4 fakefurTangent;
#endif
#ifdef FAKEFUR_OBJECT_SPACE_TANGENTS
FAKEFUR_VARYING mat3 fakefurWorldFromRest;
#endif
