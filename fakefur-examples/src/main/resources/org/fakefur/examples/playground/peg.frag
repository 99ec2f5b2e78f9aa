uniform vec4 paint; // and how far it glows
in vec3 position;
in vec3 normal;
out vec4 outColor;

void main() {
    outColor = vec4(toneMap(mix(lit(paint.rgb, position, normalize(normal), 0.7, 1.0), paint.rgb, paint.a)), 1.0);
}
