#define FAKEFUR_VARYING in
#import "org/fakefur/gl/engine/common.glsl"
#ifdef FAKEFUR_HOOK_FINAL_COLOR
vec4 fakefurFinalColor(vec4 color, FakeFurFragment fragment) {
    return vec4(fakefurHostFog(color.rgb, fragment.eyeDistance), color.a);
}
#endif
#import "org/fakefur/gl/material/output.glsl"
#ifdef FAKEFUR_SHELLS
#import "org/fakefur/gl/material/shell.frag.glsl"
#else
#import "org/fakefur/gl/material/surface.glsl"
#ifdef FAKEFUR_PER_VERTEX_COAT
#import "org/fakefur/gl/material/vertex-coat.glsl"
#else
#import "org/fakefur/gl/material/mapped-coat.glsl"
#endif
#import "org/fakefur/gl/material/material.frag.glsl"
#endif
