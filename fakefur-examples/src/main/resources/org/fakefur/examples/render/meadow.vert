uniform mat4 worldFromClip;
uniform vec3 eye;

out vec3 ray;

void main() {
    gl_Position = vec4(2 * (gl_VertexID % 2) - 1, 2 * (gl_VertexID / 2) - 1, 0, 1);
    vec4 place = worldFromClip * gl_Position;
    ray = place.xyz / place.w - eye;
}
