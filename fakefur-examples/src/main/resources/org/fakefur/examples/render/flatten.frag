in vec3 worldPosition;

uniform vec4 hit; // its centre and radius

out vec4 outColor;

void main() {
    outColor = vec4(0.9, 0.0, 0.9, 0.0) * (1.0 - smoothstep(0.7, 1.0, distance(worldPosition, hit.xyz) / hit.w));
}
