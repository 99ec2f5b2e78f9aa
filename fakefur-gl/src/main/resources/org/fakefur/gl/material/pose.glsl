// Puts a vertex in the world.

uniform mat4 fakefurOffsetFromModel;
uniform mat3 fakefurNormalMatrix;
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

FakeFurPose fakefurPose() {
    FakeFurVertex vertex = FakeFurVertex(fakefurInPosition, fakefurInNormal, mat3(1.0));
#ifdef FAKEFUR_MORPH_POSITION
    vertex.position += fakefurInMorphPosition;
    vertex.normal += fakefurInMorphNormal;
#endif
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
