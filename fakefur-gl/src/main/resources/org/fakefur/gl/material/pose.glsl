// Reads one vertex of the host's mesh, and puts it in the world.

layout(location = FAKEFUR_POSITION) in vec3 fakefurInPosition;
layout(location = FAKEFUR_NORMAL) in vec3 fakefurInNormal;
#ifdef FAKEFUR_UV
layout(location = FAKEFUR_UV) in vec2 fakefurInUv;
#else
const vec2 fakefurInUv = vec2(0.0);
#endif
#ifndef FAKEFUR_PAINT_UV
const vec2 fakefurInPaintUv = vec2(0.0);
#elif !defined(FAKEFUR_UV)
layout(location = FAKEFUR_PAINT_UV) in vec2 fakefurInPaintUv;
#elif FAKEFUR_PAINT_UV == FAKEFUR_UV
#define fakefurInPaintUv fakefurInUv
#else
layout(location = FAKEFUR_PAINT_UV) in vec2 fakefurInPaintUv;
#endif
#ifdef FAKEFUR_TANGENT
layout(location = FAKEFUR_TANGENT) in vec4 fakefurInTangent;
#else
const vec4 fakefurInTangent = vec4(0.0);
#endif
#ifdef FAKEFUR_COMB
layout(location = FAKEFUR_COMB) in vec3 fakefurInComb;
#else
const vec3 fakefurInComb = vec3(0.0);
#endif
#ifdef FAKEFUR_TRIM
layout(location = FAKEFUR_TRIM) in vec2 fakefurInTrim;
#else
const vec2 fakefurInTrim = vec2(1.0);
#endif
#ifdef FAKEFUR_JOINTS
layout(location = FAKEFUR_JOINTS) in FAKEFUR_JOINT_TYPE fakefurInJoints;
layout(location = FAKEFUR_WEIGHTS) in vec4 fakefurInWeights;
#endif

uniform mat4 fakefurOffsetFromModel;
uniform mat3 fakefurNormalMatrix;
uniform mat4 fakefurClipFromOffset;
uniform vec3 fakefurCombDirection;
uniform vec4 fakefurViewer; // (0, 0, 0, 1), or the direction to an orthographic camera with w = 0

// So that a depth pre-pass drawn with any other variant matches exactly.
invariant gl_Position;

struct FakeFurPose {
    vec3 offset;
    vec3 toEye; // not unit, so that it can be interpolated
    vec3 normal;
    vec3 restComb;
    vec3 comb;
    vec4 tangent;
    mat3 worldFromRest;
    float mirrored; // -1 or 1
};

FakeFurPose fakefurPose() {
    FakeFurVertex vertex = FakeFurVertex(fakefurInPosition, fakefurInNormal, mat3(1.0));
#ifdef FAKEFUR_HOOK_DEFORM
    fakefurDeform(vertex);
#endif
#ifdef FAKEFUR_JOINTS
    fakefurTransformVertex(vertex, fakefurSkinMatrix(ivec4(fakefurInJoints), fakefurInWeights));
#endif
    FakeFurPose pose;
    pose.offset = (fakefurOffsetFromModel * vec4(vertex.position, 1.0)).xyz;
    pose.toEye = fakefurViewer.xyz - pose.offset * fakefurViewer.w;
    vec3 normal = fakefurUnit(fakefurNormalMatrix * vertex.normal);
    pose.normal = dot(normal, normal) > 0.25 ? normal : fakefurUnit(pose.toEye);
    pose.worldFromRest = mat3(fakefurOffsetFromModel) * vertex.posedFromRest;
    pose.mirrored = determinant(mat3(fakefurOffsetFromModel)) * determinant(vertex.posedFromRest) < 0.0 ? -1.0 : 1.0;
    pose.restComb = dot(fakefurInComb, fakefurInComb) > 0.0 ? fakefurInComb : fakefurCombDirection;
    pose.comb = fakefurUnit(mat3(fakefurOffsetFromModel) * (vertex.posedFromRest * pose.restComb));
    pose.tangent = vec4(fakefurUnit(pose.worldFromRest * fakefurInTangent.xyz), fakefurInTangent.w * pose.mirrored);
    return pose;
}
