layout(location = FAKEFUR_POSITION) in vec3 fakefurInPosition;
layout(location = FAKEFUR_NORMAL) in vec3 fakefurInNormal;
#ifdef FAKEFUR_UV
layout(location = FAKEFUR_UV) in vec2 fakefurInUv;
#endif
#ifdef FAKEFUR_TANGENT
layout(location = FAKEFUR_TANGENT) in vec4 fakefurInTangent;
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

// Files hold zero vectors, and animators scale bones to nothing.
vec3 fakefurUnitOrZero(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-36));
}

void main() {
    FakeFurVertex vertex = FakeFurVertex(fakefurInPosition, fakefurInNormal, mat3(1.0));
#ifdef FAKEFUR_HOOK_DEFORM
    fakefurDeform(vertex);
#endif
#ifdef FAKEFUR_JOINTS
    fakefurTransformVertex(vertex, fakefurSkinMatrix(ivec4(fakefurInJoints), fakefurInWeights));
#endif
    mat3 worldFromModel = mat3(fakefurOffsetFromModel);

    fakefurOffset = (fakefurOffsetFromModel * vec4(vertex.position, 1.0)).xyz;
    fakefurToEye = fakefurViewer.xyz - fakefurOffset * fakefurViewer.w;
    vec3 normal = fakefurUnitOrZero(fakefurNormalMatrix * vertex.normal);
    fakefurNormal = dot(normal, normal) > 0.25 ? normal : fakefurUnitOrZero(fakefurToEye);
    vec3 comb = fakefurUnitOrZero(worldFromModel * (vertex.posedFromRest * fakefurCombDirection));
#ifdef FAKEFUR_PER_VERTEX_COAT
    fakefurBlendCoat(fakefurCoat, fakefurWetness.x, fakefurBlendedCoat);
    fakefurHair = fakefurHairDirection(fakefurNormal, comb, fakefurUnpackBlendedCoat(fakefurBlendedCoat).lean);
#else
    fakefurComb = comb;
#endif
#ifdef FAKEFUR_UV
    fakefurUv = fakefurInUv;
#endif
#ifdef FAKEFUR_TANGENT
    mat3 worldFromRest = worldFromModel * vertex.posedFromRest;
    float mirrored = determinant(worldFromRest) < 0.0 ? -1.0 : 1.0;
    fakefurTangent = vec4(fakefurUnitOrZero(worldFromRest * fakefurInTangent.xyz), fakefurInTangent.w * mirrored);
#endif
#ifdef FAKEFUR_OBJECT_SPACE_TANGENTS
    fakefurWorldFromRest = worldFromModel * vertex.posedFromRest;
#endif
    gl_Position = fakefurClipFromOffset * vec4(fakefurOffset, 1.0);
}
