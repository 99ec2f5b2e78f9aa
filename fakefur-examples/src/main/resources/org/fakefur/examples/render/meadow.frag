// Level ground that fades into a clear sky.

in vec3 ray;

uniform vec3 eye;

out vec4 outColor;

void main() {
    vec3 direction = normalize(ray);
    vec3 horizon = vec3(0.62, 0.7, 0.76);
    vec3 sky = mix(horizon, vec3(0.25, 0.42, 0.7), sqrt(clamp(4.0 * direction.y, 0.0, 1.0)));
    float reach = eye.y / max(-direction.y, 1e-5);
    vec3 ground = mix(horizon, vec3(0.16, 0.22, 0.1), exp(-reach / 500.0));
    outColor = vec4(direction.y < 0.0 ? ground : sky, 1.0);
}
