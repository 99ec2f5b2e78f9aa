// One light's shadow, from the host's depth texture or an engine's cascades.

uniform int fakefurShadowLight;     // -1 for none
uniform vec2 fakefurShadowSettings; // how far above the skin to look, in scene units, and the shadow's strength

// A texel's width in the scene, at a place in a map.
float fakefurTexelWidth(mat4 mapFromOffset, float texel, vec4 place) {
    return texel * abs(place.w) / max(length(vec3(mapFromOffset[0].x, mapFromOffset[1].x, mapFromOffset[2].x)), 1e-12);
}

#ifdef FAKEFUR_PACKED_SHADOW
#define FakeFurShadowSampler sampler2D

// Bytes of a depth cannot be filtered.
float fakefurIsLit(sampler2D map, vec3 place) {
    ivec2 size = textureSize(map, 0);
    vec4 bytes = texelFetch(map, clamp(ivec2(place.xy * vec2(size)), ivec2(0), size - 1), 0);
    return step(min(place.z, 0.998), dot(bytes, 1.0 / vec4(1.0, 255.0, 65025.0, 16581375.0)));
}
#else
#define FakeFurShadowSampler sampler2DShadow

float fakefurIsLit(sampler2DShadow map, vec3 place) {
    return textureLod(map, place, 0.0);
}
#endif

#ifdef FAKEFUR_CASCADES
uniform FakeFurShadowSampler fakefurShadowMap[FAKEFUR_CASCADES];
uniform mat4 fakefurShadowFromOffset[FAKEFUR_CASCADES]; // to 0..1 on all three axes

// jMonkeyEngine's cascades hold only their own casters, so the darkest of those that hold the place is right.
// libGDX's, which are packed, each hold all, and the last is the sharpest. They are drawn with no offset in depth, so they need more texels of lift.
#ifdef FAKEFUR_PACKED_SHADOW
#define FAKEFUR_WITH_CASCADE(lit, next) (next)
#define FAKEFUR_CASCADE_LIFT 4.0
#else
#define FAKEFUR_WITH_CASCADE(lit, next) min(lit, next)
#define FAKEFUR_CASCADE_LIFT 1.0
#endif

void fakefurReadCascade(FakeFurShadowSampler map, mat4 matrix, vec3 offset, vec3 normal, inout float lit) {
    float texel = 1.0 / float(textureSize(map, 0).x);
    vec4 root = matrix * vec4(offset, 1.0);
    // From the hairs' tips, which the engine's tight fit around the skin can leave outside the map.
    vec4 place = matrix * vec4(offset + normal * (fakefurShadowSettings.x + FAKEFUR_CASCADE_LIFT * fakefurTexelWidth(matrix, texel, root)), 1.0);
    place.xyz = clamp(place.xyz / place.w, 0.0, 1.0);
    if (all(lessThan(abs(root.xyz - 0.5 * root.w), vec3(0.5 * root.w)))) {
        float sum = 0.0;
        for (int tap = 0; tap < 4; tap++) {
            sum += 0.25 * fakefurIsLit(map, place.xyz + vec3(texel * (2.0 * vec2(tap % 2, tap / 2) - 1.0), 0.0));
        }
        lit = FAKEFUR_WITH_CASCADE(lit, sum);
    }
}

// GLSL 330 indexes samplers only by constants.
#define FAKEFUR_READ_CASCADE(i) if (FAKEFUR_CASCADES > i) fakefurReadCascade(fakefurShadowMap[min(i, FAKEFUR_CASCADES - 1)], fakefurShadowFromOffset[min(i, FAKEFUR_CASCADES - 1)], offset, normal, lit)

float fakefurShadow(vec3 offset, vec3 normal) {
    float lit = 1.0;
    FAKEFUR_READ_CASCADE(0);
    FAKEFUR_READ_CASCADE(1);
    FAKEFUR_READ_CASCADE(2);
    FAKEFUR_READ_CASCADE(3);
    FAKEFUR_READ_CASCADE(4);
    FAKEFUR_READ_CASCADE(5);
    return mix(1.0, lit, fakefurShadowSettings.y);
}
#elif defined(FAKEFUR_SHADOW_MAP)
uniform mat4 fakefurShadowFromOffset; // to 0..1 on all three axes
uniform FakeFurShadowSampler fakefurShadowMap;

float fakefurShadow(vec3 offset, vec3 normal) {
    // Looking up from the hairs' tips avoids acne, and keeps the terminator as soft as the coat makes it.
    vec2 texel = 1.0 / vec2(textureSize(fakefurShadowMap, 0));
    float texelWidth = fakefurTexelWidth(fakefurShadowFromOffset, texel.x, fakefurShadowFromOffset * vec4(offset, 1.0));
    vec4 place = fakefurShadowFromOffset * vec4(offset + normal * (fakefurShadowSettings.x + 4.0 * texelWidth), 1.0);
    place.xyz /= place.w;
    float lit = 0.0;
    for (int tap = 0; tap < 9; tap++) {
        lit += fakefurIsLit(fakefurShadowMap, place.xyz + vec3(1.4 * texel * vec2(tap % 3 - 1, tap / 3 - 1), 0.0));
    }
    bool inMap = place.w > 0.0 && all(lessThan(abs(place.xyz - 0.5), vec3(0.5)));
    return inMap ? lit / 9.0 : 1.0;
}
#else
float fakefurShadow(vec3 offset, vec3 normal) {
    return 1.0;
}
#endif
