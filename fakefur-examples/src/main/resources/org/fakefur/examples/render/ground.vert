uniform mat4 viewProjection;
uniform float reach;

out vec3 position;

void main() {
    position = reach * vec3(2 * (gl_VertexID / 2) - 1, 0, 2 * (gl_VertexID % 2) - 1);
    gl_Position = viewProjection * vec4(position, 1.0);
}
