uniform vec3 eye;
uniform vec3 toKey;
uniform vec3 keyColor;
uniform vec3 skyColor;

vec3 lit(vec3 color, vec3 position, vec3 normal, float gloss, float sunlight) {
    vec3 toEye = normalize(eye - position);
    float glint = pow(max(dot(normal, normalize(toKey + toEye)), 0.0), 60.0);
    float mirrored = 0.02 + 0.5 * pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 5.0);
    return color * (skyColor * (0.75 + 0.25 * normal.y) + sunlight * keyColor * max(dot(normal, toKey), 0.0))
        + gloss * (0.5 * sunlight * glint * keyColor + mirrored * skyColor);
}
