uniform vec4 paint; // and how far it glows
uniform float vapor; // 0 for a solid, or else the opacity at the middle of a puff
in vec3 position;
in vec3 normal;
out vec4 outColor;

void main() {
    vec3 color = toneMap(mix(lit(paint.rgb, position, normalize(normal), 0.7, 1.0), paint.rgb, paint.a));
    float facing = max(dot(normalize(normal), normalize(eye - position)), 0.0);
    outColor = vec4(color, vapor > 0.0 ? vapor * pow(facing, 4.0) : 1.0);
}
