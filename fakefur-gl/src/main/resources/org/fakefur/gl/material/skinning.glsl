// Linear blend skinning from a buffer texture that holds three rows for each bone.

uniform samplerBuffer fakefurBones;
uniform int fakefurLastBone;

mat3x4 fakefurBoneRows(int joint) {
    // Exporters leave any index beside a zero weight, and GL 3.3 does not define a read past the buffer.
    int first = 3 * clamp(joint, 0, fakefurLastBone);
    return mat3x4(
        texelFetch(fakefurBones, first), texelFetch(fakefurBones, first + 1), texelFetch(fakefurBones, first + 2));
}

mat4 fakefurSkinMatrix(ivec4 joints, vec4 weights) {
    float total = dot(weights, vec4(1.0));
    // Weights rarely sum to exactly 1, and a vertex with none stays where it is.
    vec4 shares = weights / max(total, 1e-8);
    mat3x4 rows = mat3x4(total > 1e-8 ? 0.0 : 1.0)
        + shares.x * fakefurBoneRows(joints.x) + shares.y * fakefurBoneRows(joints.y)
        + shares.z * fakefurBoneRows(joints.z) + shares.w * fakefurBoneRows(joints.w);
    return mat4(transpose(rows));
}
