// A floor that fades into the backdrop, with the key light's shadow and the dark that gathers under a body.

in vec3 position;

uniform sampler2D keyDepth;
uniform sampler2D depthFromBelow;
uniform mat4 keyFromWorld;
uniform mat4 belowFromWorld;
uniform vec3 backdrop;
uniform float keyShare;
uniform float reach;

out vec4 outColor;

const int TAPS = 12;

// Points of a sunflower, turned for each pixel so that bands become fine grain.
vec2 tap(int index, int count, vec2 turn) {
    float angle = 2.39996 * float(index);
    return mat2(turn.x, turn.y, -turn.y, turn.x) * vec2(cos(angle), sin(angle)) * sqrt((float(index) + 0.5) / float(count));
}

// Everything in the map is above the floor, so any depth at all is a shadow.
float shadowAround(vec2 place, float radius, int count, vec2 turn) {
    float shadow = 0.0;
    for (int i = 0; i < count; i++) {
        shadow += float(textureLod(keyDepth, place + radius * tap(i, count, turn), 0.0).r < 1.0);
    }
    return shadow / float(count);
}

void main() {
    float angle = 6.2832 * fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
    vec2 turn = vec2(cos(angle), sin(angle));
    vec2 inKey = 0.5 + 0.5 * (keyFromWorld * vec4(position, 1.0)).xy;
    vec2 inBelow = 0.5 + 0.5 * (belowFromWorld * vec4(position, 1.0)).xy;
    // Only its edge needs many taps.
    float shadow = shadowAround(inKey, 0.02, TAPS, turn);
    shadow = fract(shadow) > 0.0 ? shadowAround(inKey, 0.014, 6 * TAPS, turn) : shadow;
    float closeness = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 offset = tap(i, TAPS, turn);
        float height = textureLod(depthFromBelow, inBelow + 0.05 * offset * length(offset), 0.0).r;
        closeness += (1.0 - height) * (1.0 - height);
    }
    float fade = 1.0 - smoothstep(0.1, 1.0, length(position) / reach);
    vec3 lit = backdrop * (1.0 + 0.55 * fade * fade);
    outColor = vec4(lit * (1.0 - fade * keyShare * shadow) * (1.0 - 0.6 * closeness / float(TAPS)), 1.0);
}
