// What a shell's vertex shader hands to its fragment shader.

// With multisampling, the middle of a pixel can lie far outside a thin triangle at the outline.
centroid FAKEFUR_VARYING vec4 fakefurShellData[FAKEFUR_SHELL_VEC4S];
FAKEFUR_VARYING vec2 fakefurUv;
FAKEFUR_VARYING vec2 fakefurPaintUv;

#ifndef FAKEFUR_DEPTH_ONLY
// Of the root, so that a hair is lit like the skin that it stands on.
FAKEFUR_VARYING vec3 fakefurOffset;
FAKEFUR_VARYING vec3 fakefurNormal;
#ifdef FAKEFUR_VERTEX_COLOR
FAKEFUR_VARYING vec3 fakefurTint;
#endif
#ifdef FAKEFUR_PER_PIXEL_SHELLS
FAKEFUR_VARYING float fakefurSkyShare;
FAKEFUR_VARYING vec3 fakefurToEye;
FAKEFUR_VARYING vec3 fakefurComb;
FAKEFUR_VARYING vec3 fakefurAcross;
#else
centroid FAKEFUR_VARYING mat2x4 fakefurShellLight;
#endif
#endif
