#ifdef GL_ARB_cull_distance
#extension GL_ARB_cull_distance : enable
#endif
#import "org/fakefur/gl/gdx/host.glsl"

in vec3 a_position;
in vec3 a_normal;
in vec3 a_furComb;
in vec4 a_furExtras;
#define fakefurInPosition a_position
#define fakefurInNormal a_normal
#define fakefurInComb a_furComb
#define fakefurInExtras a_furExtras

#if defined(FAKEFUR_COLOR_MAP) || defined(FAKEFUR_NORMAL_MAP)
in vec2 a_texCoord0;
uniform vec4 fakefurUvTransform;
#define fakefurInUv (fakefurUvTransform.xy + fakefurUvTransform.zw * a_texCoord0)
#else
const vec2 fakefurInUv = vec2(0.0);
#endif

// The engine has no morph targets.
void fakefurHostMorph(inout vec3 position, inout vec3 normal) {}

#ifdef FAKEFUR_BONE_COUNT
uniform mat4 u_bones[FAKEFUR_BONE_COUNT];
// Each of the mesh's own attributes is a bone and its weight. The header lists them as FAKEFUR_EACH_WEIGHT.
#define FAKEFUR_DECLARE(name) in vec2 name;
#define FAKEFUR_ADD(name) + name.y * u_bones[int(name.x)]
FAKEFUR_EACH_WEIGHT(FAKEFUR_DECLARE)
#endif

mat4 fakefurHostSkin() {
#ifdef FAKEFUR_BONE_COUNT
    return mat4(0.0) FAKEFUR_EACH_WEIGHT(FAKEFUR_ADD);
#else
    return mat4(1.0);
#endif
}

#import "org/fakefur/gl/engine/fur.vert.glsl"
