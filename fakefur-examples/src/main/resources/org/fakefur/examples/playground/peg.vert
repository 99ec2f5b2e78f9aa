// An instance is the band between two of twelve rings: six on each end.
uniform mat4 viewProjection;
uniform vec4 from; // and the radius
uniform vec4 to;
uniform float roundness;
out vec3 position;
out vec3 normal;

void main() {
    int ring = gl_InstanceID + gl_VertexID % 2;
    vec4 end = ring < 6 ? from : to;
    float rise = 0.31416 * float(ring < 6 ? ring - 5 : ring - 6);
    float turn = 0.31416 * float(gl_VertexID / 2);
    vec3 axis = normalize(to.xyz - from.xyz);
    vec3 side = normalize(cross(axis, abs(axis.x) < 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0)));
    vec3 outwards = cos(rise) * (cos(turn) * side + sin(turn) * cross(axis, side));
    position = end.xyz + end.w * (outwards + roundness * sin(rise) * axis);
    normal = normalize(roundness * outwards + sin(rise) * axis);
    gl_Position = viewProjection * vec4(position, 1.0);
}
