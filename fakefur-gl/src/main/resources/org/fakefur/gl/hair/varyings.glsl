// What a ribbon's vertex shader hands to its fragment shader. Each vec4 has one number for each of the ribbon's four hairs.

#ifndef FAKEFUR_DEPTH_ONLY
FAKEFUR_VARYING vec4 fakefurFromHairs; // across the ribbon, in radii of the filter
FAKEFUR_VARYING vec4 fakefurStrengths;
flat FAKEFUR_VARYING vec4 fakefurTones;
FAKEFUR_VARYING vec2 fakefurCrimp; // a phase along the hair, and how far it swings
FAKEFUR_VARYING vec2 fakefurBeading; // a phase along the hair, and how far water breaks its highlight up; below 0 on a drop
// With multisampling, the middle of a pixel can lie far outside a thin triangle.
centroid FAKEFUR_VARYING vec3 fakefurMatte;
centroid FAKEFUR_VARYING vec3 fakefurGlint;
#ifdef FAKEFUR_HOOK_FINAL_COLOR
FAKEFUR_VARYING vec3 fakefurOffset;
flat FAKEFUR_VARYING vec4 fakefurNormalAndWetness;
flat FAKEFUR_VARYING vec2 fakefurRootUv;
#endif
#endif
