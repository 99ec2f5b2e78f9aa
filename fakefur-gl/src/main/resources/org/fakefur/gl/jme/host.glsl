// jMonkeyEngine's side of both stages. It defines SRGB when gamma correction is on.
#ifndef FAKEFUR_DRESSED
#error Fur.j3md needs a mesh that FurAppState.dress has prepared
#endif

uniform vec4 m_BaseColor;
uniform float m_AlphaDiscardThreshold;
#define fakefurColorMap m_BaseColorMap
#define fakefurNormalMap m_NormalMap
#define fakefurMaskMap m_MaskMap
#define fakefurLengthMap m_LengthMap
#ifdef SRGB
#define fakefurColor vec4(min(m_BaseColor.rgb, 1.0), m_AlphaDiscardThreshold)
#else
#define fakefurColor vec4(fakefurLinearFromSrgb(min(m_BaseColor.rgb, 1.0)), m_AlphaDiscardThreshold)
#define FAKEFUR_DECODE_COLOR_MAP
#define FAKEFUR_ENCODE_OUTPUT
#endif

#import "org/fakefur/gl/jme/falloff.glsl"

#ifdef FAKEFUR_HOST_MIRROR
uniform samplerCube fakefurProbeMap;
uniform vec4 fakefurHostSettings; // the ambient light's tint, and the probe's last mipmap

vec3 fakefurHostMirror(vec3 direction, float roughness) {
    return fakefurHostSettings.rgb * textureLod(fakefurProbeMap, direction, sqrt(roughness) * fakefurHostSettings.a).rgb;
}
#endif

#ifdef FAKEFUR_CASCADES
#define FAKEFUR_SHADOW_MAP
uniform sampler2DShadow fakefurCascadeMaps[FAKEFUR_CASCADES];
uniform mat4 fakefurCascades[FAKEFUR_CASCADES]; // to 0..1 on all three axes
uniform vec2 fakefurCascadeSettings;            // the coat's height in scene units, and the shadow's strength

// A cascade holds only its own casters, so the darkest of those that hold the place is right.
void fakefurReadCascade(sampler2DShadow map, mat4 matrix, vec3 offset, vec3 normal, inout float lit) {
    float texel = 1.0 / float(textureSize(map, 0).x);
    vec4 root = matrix * vec4(offset, 1.0);
    float texelWidth = texel * abs(root.w) / length(vec3(matrix[0].x, matrix[1].x, matrix[2].x));
    // From the hairs' tips, which the engine's tight fit around the skin can leave outside the map.
    vec4 place = matrix * vec4(offset + normal * (fakefurCascadeSettings.x + texelWidth), 1.0);
    place.xyz = clamp(place.xyz / place.w, 0.0, 1.0);
    if (all(lessThan(abs(root.xyz - 0.5 * root.w), vec3(0.5 * root.w)))) {
        float sum = 0.0;
        for (int tap = 0; tap < 4; tap++) {
            sum += 0.25 * textureLod(map, place.xyz + vec3(texel * (2.0 * vec2(tap % 2, tap / 2) - 1.0), 0.0), 0.0);
        }
        lit = min(lit, sum);
    }
}

// GLSL 330 indexes samplers only by constants.
#define FAKEFUR_READ_CASCADE(i) fakefurReadCascade(fakefurCascadeMaps[min(i, FAKEFUR_CASCADES - 1)], fakefurCascades[min(i, FAKEFUR_CASCADES - 1)], offset, normal, lit)

float fakefurHostShadow(vec3 offset, vec3 normal) {
    float lit = 1.0;
    FAKEFUR_READ_CASCADE(0);
    if (FAKEFUR_CASCADES > 1) FAKEFUR_READ_CASCADE(1);
    if (FAKEFUR_CASCADES > 2) FAKEFUR_READ_CASCADE(2);
    if (FAKEFUR_CASCADES > 3) FAKEFUR_READ_CASCADE(3);
    if (FAKEFUR_CASCADES > 4) FAKEFUR_READ_CASCADE(4);
    if (FAKEFUR_CASCADES > 5) FAKEFUR_READ_CASCADE(5);
    return mix(1.0, lit, fakefurCascadeSettings.y);
}
#endif
