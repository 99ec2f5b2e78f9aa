// jMonkeyEngine imports only files that end in .glsl, so the stages that it shares do.
// What both stages of an engine's fur read. The engine's own file comes before this one. It supplies the attributes, and:
//   mat4 fakefurHostSkin() and void fakefurHostMorph(inout vec3 position, inout vec3 normal), in the vertex stage;
//   float fakefurHostFalloff(float distanceSquared, float inverseRangeSquared, float inCone).
#define FAKEFUR_ENGINE
#define FAKEFUR_PHYSICAL
#define FAKEFUR_TRIM
#define FAKEFUR_MAX_LIGHTS 8
#if !defined(FAKEFUR_PAINT_UV) && !defined(FAKEFUR_NORMAL_MAP)
#define FAKEFUR_PER_VERTEX_COAT
#endif
#ifndef FAKEFUR_HOST_MIRROR
#define FAKEFUR_EVEN_SKY
#endif
#ifndef FAKEFUR_NORMAL_MAP
#define FAKEFUR_PER_VERTEX_SKY
#endif
#import "org/fakefur/gl/chunks/coat.glsl"
#import "org/fakefur/gl/chunks/hair.glsl"
#import "org/fakefur/gl/chunks/strands.glsl"
#import "org/fakefur/gl/chunks/gloss.glsl"
#import "org/fakefur/gl/chunks/physical.glsl"
#import "org/fakefur/gl/chunks/shells.glsl"
#import "org/fakefur/gl/chunks/fluids.glsl"
#import "org/fakefur/gl/material/common.glsl"
#import "org/fakefur/gl/material/sky.glsl"
#import "org/fakefur/gl/material/srgb.glsl"
#import "org/fakefur/gl/material/maps.glsl"
#import "org/fakefur/gl/material/fluid-colors.glsl"
#import "org/fakefur/gl/material/soil.glsl"
#ifdef FAKEFUR_SHELLS
#import "org/fakefur/gl/material/shell-varyings.glsl"
#else
#import "org/fakefur/gl/material/varyings.glsl"
#endif
#import "org/fakefur/gl/material/fragment.glsl"
#import "org/fakefur/gl/material/shadow.glsl"
#import "org/fakefur/gl/material/lights.glsl"
#import "org/fakefur/gl/material/physical-model.glsl"
#ifdef FAKEFUR_SHELLS
#import "org/fakefur/gl/material/shell-light.glsl"
#endif
