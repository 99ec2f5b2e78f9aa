// What a DEFORM hook works on: a vertex in the model's space.

struct FakeFurVertex {
    vec3 position;
    vec3 normal;
    mat3 posedFromRest; // carries the comb and the tangent along
};

// Moves a vertex by an affine matrix. Cofactors keep the normal right under mirroring and uneven scale.
void fakefurTransformVertex(inout FakeFurVertex vertex, mat4 matrix) {
    mat3 m = mat3(matrix);
    mat3 cofactors = fakefurCofactors(m);
    vertex.position = m * vertex.position + matrix[3].xyz;
    vertex.normal = cofactors * vertex.normal * (dot(m[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
    vertex.posedFromRest = m * vertex.posedFromRest;
}
