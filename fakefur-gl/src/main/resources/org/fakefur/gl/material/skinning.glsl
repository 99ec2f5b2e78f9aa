// Linear blend skinning from a buffer texture that holds three rows for each bone, and then three for each bone's sway.

#ifndef FAKEFUR_INSTANCED
uniform samplerBuffer fakefurBones;
uniform int fakefurLastBone;
#endif
uniform int fakefurSwayingJoints; // 4, or 0 for a body whose motion is not followed

mat3x4 fakefurBoneRows(int joint, int skipped) {
    // Exporters leave any index beside a zero weight, and GL 3.3 does not define a read past the buffer.
    int first = 3 * (skipped + clamp(joint, 0, fakefurLastBone));
    return mat3x4(
        texelFetch(fakefurBones, first), texelFetch(fakefurBones, first + 1), texelFetch(fakefurBones, first + 2));
}

mat4 fakefurSkinMatrix(ivec4 joints, vec4 weights) {
    float total = dot(weights, vec4(1.0));
    // Weights rarely sum to exactly 1, and a vertex with none stays where it is.
    vec4 shares = weights / max(total, 1e-8);
    mat3x4 rows = mat3x4(total > 1e-8 ? 0.0 : 1.0)
        + shares.x * fakefurBoneRows(joints.x, 0) + shares.y * fakefurBoneRows(joints.y, 0)
        + shares.z * fakefurBoneRows(joints.z, 0) + shares.w * fakefurBoneRows(joints.w, 0);
    return mat4(transpose(rows));
}

// The push that the bones' motion gives the hair at a position on the mesh at rest.
vec3 fakefurBoneSway(ivec4 joints, vec4 weights, vec3 position, mat4 bodySway) {
    float total = dot(weights, vec4(1.0));
    vec3 sway = total > 1e-8 ? vec3(0.0) : (bodySway * vec4(position, 1.0)).xyz;
    for (int i = 0; i < fakefurSwayingJoints; i++) {
        sway += weights[i] / max(total, 1e-8) * (vec4(position, 1.0) * fakefurBoneRows(joints[i], fakefurLastBone + 1));
    }
    return sway;
}
