#define FAKEFUR_VERTEX_SHADER
#define FAKEFUR_VARYING out
#define FAKEFUR_HOOK_DEFORM
#import "org/fakefur/gl/engine/common.glsl"
#import "org/fakefur/gl/material/vertex.glsl"

uniform mat4 fakefurBodyFromMesh;
#define fakefurBodyPosition (fakefurBodyFromMesh * vec4(fakefurInPosition, 1.0)).xyz
#define fakefurInTrim fakefurInExtras.xy
#define fakefurInPaintUv fakefurInExtras.zw
const vec4 fakefurInTangent = vec4(0.0);

void fakefurDeform(inout FakeFurVertex vertex) {
    fakefurHostMorph(vertex.position, vertex.normal);
    fakefurTransformVertex(vertex, fakefurHostSkin());
}

#import "org/fakefur/gl/material/pose.glsl"
#import "org/fakefur/gl/material/root.glsl"
#ifdef FAKEFUR_SHELLS
#import "org/fakefur/gl/material/shell.vert.glsl"
#else
#import "org/fakefur/gl/material/material.vert.glsl"
#endif
