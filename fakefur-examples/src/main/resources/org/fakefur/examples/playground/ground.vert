// A floor, and the wall of sky behind it.
uniform mat4 viewProjection;
out vec3 position;

void main() {
    int row = gl_VertexID / 2;
    position = vec3(row == 0 ? -30.0 : 3.2, row == 2 ? 30.0 : 0.0, gl_VertexID % 2 == 0 ? -30.0 : 30.0);
    gl_Position = viewProjection * vec4(position, 1.0);
}
