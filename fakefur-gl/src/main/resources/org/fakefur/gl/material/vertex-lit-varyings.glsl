// What a skin that is lit at its vertices hands to its fragments.

FAKEFUR_VARYING vec2 fakefurUv;
// The coat's colour is the first times the colour map, plus the second.
FAKEFUR_VARYING vec3 fakefurColorScale;
FAKEFUR_VARYING vec3 fakefurColorOffset;
// As fakefurLinearLight gives them.
FAKEFUR_VARYING vec4 fakefurLightOnBlack;
FAKEFUR_VARYING vec4 fakefurLightPerColor;
FAKEFUR_VARYING float fakefurFilmEscape;
FAKEFUR_VARYING float fakefurLocalWet;
FAKEFUR_VARYING vec3 fakefurOffset;
FAKEFUR_VARYING vec3 fakefurNormal;

#ifdef FAKEFUR_STRANDS
FAKEFUR_VARYING vec3 fakefurStrandPlace;
FAKEFUR_VARYING mat2x3 fakefurCombAxes;
FAKEFUR_VARYING vec3 fakefurStrandState; // their strength, their clumping, and the lights' share of the radiance
#endif
