// What a ribbon's vertex shader hands to its fragment shader. Each vec4 has one number for each of the ribbon's four hairs.

#ifndef FAKEFUR_DEPTH_ONLY
FAKEFUR_VARYING vec4 fakefurFromHairs; // across the ribbon, in radii of the filter
FAKEFUR_VARYING vec4 fakefurToCopies;  // from a hair to the copy on each side of it, likewise
FAKEFUR_VARYING vec4 fakefurStrengths;
flat FAKEFUR_VARYING vec4 fakefurTones;
// A phase along the hair, how far it swings, how far water breaks the highlight up (2 for sparks, -1 on a drop and -2 on a flake), and the strength of the copies.
FAKEFUR_VARYING vec4 fakefurCrimp;
// With multisampling, the middle of a pixel can lie far outside a thin triangle.
centroid FAKEFUR_VARYING vec3 fakefurMatte;
centroid FAKEFUR_VARYING vec3 fakefurGlint;
#ifdef FAKEFUR_STYLED
FAKEFUR_VARYING vec2 fakefurFuzz; // across the ribbon, -1 to 1, and the opacity of the fine hair between its own
#endif
#if defined(FAKEFUR_HAIR_COLORS) || defined(FAKEFUR_HOOK_FINAL_COLOR)
FAKEFUR_VARYING vec4 fakefurAlongHairs; // from 0 at the root to 1 at the tip
#endif
#ifdef FAKEFUR_HAIR_COLORS
flat FAKEFUR_VARYING vec4 fakefurAreGrey;
centroid FAKEFUR_VARYING vec3 fakefurGrey;
#endif
#ifdef FAKEFUR_HOOK_FINAL_COLOR
FAKEFUR_VARYING vec3 fakefurOffset;
flat FAKEFUR_VARYING vec4 fakefurNormalAndWetness;
flat FAKEFUR_VARYING vec2 fakefurRootUv;
#endif
#endif
