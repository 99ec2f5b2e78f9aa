layout(location = FAKEFUR_POSITION) in vec3 fakefurInPosition;
layout(location = FAKEFUR_NORMAL) in vec3 fakefurInNormal;
#ifdef FAKEFUR_UV
layout(location = FAKEFUR_UV) in vec2 fakefurInUv;
#endif
#ifdef FAKEFUR_TANGENT
layout(location = FAKEFUR_TANGENT) in vec4 fakefurInTangent;
#endif
#ifdef FAKEFUR_COMB
layout(location = FAKEFUR_COMB) in vec3 fakefurInComb;
#endif
#ifdef FAKEFUR_JOINTS
layout(location = FAKEFUR_JOINTS) in FAKEFUR_JOINT_TYPE fakefurInJoints;
layout(location = FAKEFUR_WEIGHTS) in vec4 fakefurInWeights;
#endif

uniform mat4 fakefurOffsetFromModel;
uniform mat3 fakefurNormalMatrix;
uniform mat4 fakefurClipFromOffset;
uniform vec3 fakefurCombDirection;
uniform vec4 fakefurViewer;    // (0, 0, 0, 1), or the direction to an orthographic camera with w = 0
uniform vec3 fakefurRestScale; // millimetres in a unit of the mesh at rest, along each of its axes

// So that a depth pre-pass drawn with any other variant matches exactly.
invariant gl_Position;

void main() {
    FakeFurVertex vertex = FakeFurVertex(fakefurInPosition, fakefurInNormal, mat3(1.0));
#ifdef FAKEFUR_HOOK_DEFORM
    fakefurDeform(vertex);
#endif
#ifdef FAKEFUR_JOINTS
    fakefurTransformVertex(vertex, fakefurSkinMatrix(ivec4(fakefurInJoints), fakefurInWeights));
#endif
    fakefurOffset = (fakefurOffsetFromModel * vec4(vertex.position, 1.0)).xyz;
    gl_Position = fakefurClipFromOffset * vec4(fakefurOffset, 1.0);
    fakefurToEye = fakefurViewer.xyz - fakefurOffset * fakefurViewer.w;
    vec3 normal = fakefurUnit(fakefurNormalMatrix * vertex.normal);
    normal = dot(normal, normal) > 0.25 ? normal : fakefurUnit(fakefurToEye);
    fakefurNormal = normal;
#ifdef FAKEFUR_PER_VERTEX_SKY
    fakefurVertexSky = fakefurSkyLight(normal);
#endif
#ifdef FAKEFUR_UV
    fakefurUv = fakefurInUv;
#endif
#ifdef FAKEFUR_STRANDS
    float hairLength = fakefurUnpackCoat(fakefurCoat, 0.0).hairLength;
    fakefurStrandPlace = fakefurStrandTurn() * (fakefurInPosition * fakefurRestScale) / (2.0 * hairLength);
#endif

#ifdef FAKEFUR_COMB
    vec3 restComb = dot(fakefurInComb, fakefurInComb) > 0.0 ? fakefurInComb : fakefurCombDirection;
#else
    vec3 restComb = fakefurCombDirection;
#endif
    vec3 comb = fakefurUnit(mat3(fakefurOffsetFromModel) * (vertex.posedFromRest * restComb));
#ifdef FAKEFUR_PER_VERTEX_COAT
    vec4 blended[FAKEFUR_BLENDED_COAT_VEC4S];
    fakefurBlendCoat(fakefurCoat, fakefurWetness.x, blended);
    for (int i = 0; i < FAKEFUR_PASSED; i++) {
        fakefurPassedCoat[i] = blended[FAKEFUR_FIRST_PASSED + i];
    }
    fakefurHair = fakefurHairDirection(normal, comb, fakefurUnpackBlendedCoat(blended).lean);
#ifdef FAKEFUR_STRANDS
    vec3 restNormal = fakefurStrandTurn() * fakefurUnit(fakefurInNormal / fakefurRestScale);
    vec3 across = fakefurStrandAcross(restNormal, fakefurStrandTurn() * (restComb * fakefurRestScale));
    fakefurAlongComb = cross(across, restNormal);
    fakefurAcrossComb = determinant(mat3(fakefurOffsetFromModel)) * determinant(vertex.posedFromRest) < 0.0 ? -across : across;
#endif
#else
    fakefurComb = comb;
    fakefurWorldFromRest = mat3(fakefurOffsetFromModel) * vertex.posedFromRest;
#ifdef FAKEFUR_TANGENT
    float mirrored = determinant(fakefurWorldFromRest) < 0.0 ? -1.0 : 1.0;
    fakefurTangent = vec4(fakefurUnit(fakefurWorldFromRest * fakefurInTangent.xyz), fakefurInTangent.w * mirrored);
#endif
#endif
}
