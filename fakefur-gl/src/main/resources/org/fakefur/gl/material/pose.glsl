// Puts a vertex in the world.

#ifdef FAKEFUR_INSTANCED
const mat4 fakefurOffsetFromModel = mat4(1.0);
const mat3 fakefurNormalMatrix = mat3(1.0);

mat4 fakefurInstanceMatrix() {
#ifdef FAKEFUR_JOINTS
    float total = dot(fakefurInWeights, vec4(1.0));
    vec4 shares = total > 1e-8 ? fakefurInWeights / total : vec4(1.0, 0.0, 0.0, 0.0);
    ivec4 joints = total > 1e-8 ? ivec4(fakefurInJoints) : ivec4(fakefurLastBone);
    return mat4(transpose(shares.x * fakefurInstanceBone(joints.x) + shares.y * fakefurInstanceBone(joints.y)
        + shares.z * fakefurInstanceBone(joints.z) + shares.w * fakefurInstanceBone(joints.w)));
#else
    return mat4(transpose(fakefurInstanceBone(fakefurLastBone)));
#endif
}
#else
uniform mat4 fakefurOffsetFromModel;
uniform mat3 fakefurNormalMatrix;
#endif
uniform vec3 fakefurCombDirection;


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

#if defined(FAKEFUR_GUIDES) && defined(FAKEFUR_JOINTS)
#define FAKEFUR_PIVOTS
#endif
// Six cascades and a map of wetness, which no engine gives, would leave no sampler for them.
#if defined(FAKEFUR_WETTING_MAP) && defined(FAKEFUR_CASCADES)
#if FAKEFUR_CASCADES > 5
#undef FAKEFUR_PIVOTS
#endif
#endif

#ifdef FAKEFUR_PIVOTS
uniform samplerBuffer fakefurPivotBuffer;

// From where a guide's own weights put it, to its place on the flat triangle whose corners have theirs. HairRoots.java explains.
vec3 fakefurOntoTriangle() {
    vec3 way = vec3(0.0);
    for (int slot = 0; slot < 4; slot++) {
        way += texelFetch(fakefurPivotBuffer, 4 * gl_VertexID + slot) * fakefurBoneRows(int(fakefurInJoints[slot]), 0);
    }
    return way;
}
#endif

FakeFurPose fakefurPose() {
    FakeFurVertex vertex = FakeFurVertex(fakefurInPosition, fakefurInNormal, mat3(1.0));
#ifdef FAKEFUR_MORPH_POSITION
    vertex.position += fakefurInMorphPosition;
    vertex.normal += fakefurInMorphNormal;
#endif
#ifdef FAKEFUR_HOOK_DEFORM
    fakefurDeform(vertex);
#endif
#ifdef FAKEFUR_INSTANCED
    fakefurTransformVertex(vertex, fakefurInstanceMatrix());
#elif defined(FAKEFUR_JOINTS)
    fakefurTransformVertex(vertex, fakefurSkinMatrix(ivec4(fakefurInJoints), fakefurInWeights));
#ifdef FAKEFUR_PIVOTS
    vertex.position += fakefurOntoTriangle();
#endif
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
