#extension GL_ARB_cull_distance : enable
#define attribute in
#import "org/fakefur/gl/jme/host.glsl"
#import "Common/ShaderLib/Skinning.glsllib"
#import "Common/ShaderLib/MorphAnim.glsllib"

in vec3 inPosition;
in vec3 inNormal;
in vec2 inTexCoord;
in vec3 inTexCoord7;
in vec4 inTexCoord8;
#define fakefurInPosition inPosition
#define fakefurInNormal inNormal
#define fakefurInUv inTexCoord
#define fakefurInComb inTexCoord7
#define fakefurInExtras inTexCoord8

void fakefurHostMorph(inout vec3 position, inout vec3 normal) {
#ifdef NUM_MORPH_TARGETS
    vec4 morphed = vec4(position, 1.0);
    Morph_Compute(morphed, normal);
    position = morphed.xyz;
#endif
}

mat4 fakefurHostSkin() {
#ifdef NUM_BONES
    // The engine takes a first weight of 0 to mean no bones.
    if (inHWBoneWeight.x != 0.0) {
        ivec4 joints = ivec4(inHWBoneIndex);
        return inHWBoneWeight.x * m_BoneMatrices[joints.x] + inHWBoneWeight.y * m_BoneMatrices[joints.y]
            + inHWBoneWeight.z * m_BoneMatrices[joints.z] + inHWBoneWeight.w * m_BoneMatrices[joints.w];
    }
#endif
    return mat4(1.0);
}

#import "org/fakefur/gl/engine/fur.vert.glsl"
