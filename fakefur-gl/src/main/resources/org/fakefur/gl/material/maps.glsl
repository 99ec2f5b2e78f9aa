// Reads the host's maps, in either stage. A vertex reads the sharpest level.

uniform sampler2D fakefurColorMap;
uniform sampler2D fakefurMaskMap;
#ifdef FAKEFUR_TANGENT_MAP
uniform sampler2D fakefurTangentMap;
#endif
#ifdef FAKEFUR_WETTING_MAP
uniform sampler2D fakefurWettingMap;
#endif
#ifdef FAKEFUR_DRYING_MAP
uniform sampler2D fakefurDryingMap;
#endif
uniform vec4 fakefurColor; // a: the alpha cut-off
uniform vec3 fakefurSkinColor;
uniform vec4 fakefurMeanColor; // what is added to the colour: for each unit of it, and anyway

#ifdef FAKEFUR_UV_TRANSFORM
uniform vec4 fakefurUvTransform; // an offset and a scale
#define fakefurMapUv(meshUv) (fakefurUvTransform.xy + fakefurUvTransform.zw * (meshUv))
#else
#define fakefurMapUv(meshUv) (meshUv)
#endif

vec4 fakefurColorOfTexel(vec4 texel) {
#ifdef FAKEFUR_DECODE_COLOR_MAP
    texel.rgb = fakefurLinearFromSrgb(texel.rgb);
#endif
    // A float texture can hold more than any surface reflects.
    return vec4(fakefurColor.rgb * min(texel.rgb, 1.0), texel.a);
}

vec4 fakefurReadColor(vec2 uv) {
#ifdef FAKEFUR_COLOR_MAP
    return fakefurColorOfTexel(texture(fakefurColorMap, uv));
#else
    return vec4(fakefurColor.rgb, 1.0);
#endif
}

// What a colour averages to on hair that has root, band and tip colours. `mean` is fakefurMeanColor, or several regions' blended.
vec3 fakefurAsHair(vec3 color, vec4 mean, float mask) {
#ifdef FAKEFUR_HAIR_COLORS
    color += mask * (color * mean.rgb + mean.a);
#endif
    return color;
}

float fakefurReadMask(vec2 uv) {
#ifdef FAKEFUR_MASK_MAP
    return clamp(texture(fakefurMaskMap, uv).r, 0.0, 1.0);
#else
    return 1.0;
#endif
}

vec3 fakefurSkinUnder(vec3 color, float mask) {
#ifdef FAKEFUR_SKIN_COLOR
    // Bare parts keep the colour map, where eyes and nose are painted.
    return mix(color, fakefurSkinColor, min(4.0 * mask, 1.0));
#else
    return color;
#endif
}

// Blending the levels, not the results, never makes a spot wetter while the body dries. One map serves both ways.
float fakefurReadWetness(vec2 uv) {
#ifdef FAKEFUR_WETTING_MAP
    float wetting = fakefurMapLevel(texture(fakefurWettingMap, uv).r);
#endif
#ifdef FAKEFUR_DRYING_MAP
    float drying = fakefurMapLevel(texture(fakefurDryingMap, uv).r);
#endif
#if defined(FAKEFUR_WETTING_MAP) && defined(FAKEFUR_DRYING_MAP)
    return fakefurLocalWetness(fakefurWetness.x, mix(wetting, drying, fakefurWetness.y));
#elif defined(FAKEFUR_WETTING_MAP)
    return fakefurLocalWetness(fakefurWetness.x, wetting);
#elif defined(FAKEFUR_DRYING_MAP)
    return fakefurLocalWetness(fakefurWetness.x, drying);
#else
    return fakefurWetness.x;
#endif
}

// Columns: the directions of growing u and v, both zero where the UVs are collapsed, and the normal.
mat3 fakefurTangentFrame(vec3 normal, vec3 alongU, float handedness) {
#ifdef FAKEFUR_FLIP_GREEN
    handedness = -handedness;
#endif
    alongU = fakefurUnit(alongU - normal * dot(normal, alongU));
    return mat3(alongU, cross(normal, alongU) * (handedness < 0.0 ? -1.0 : 1.0), normal);
}

vec3 fakefurReadComb(vec2 uv, mat3 frame, mat3 worldFromRest, vec3 otherwise) {
#ifdef FAKEFUR_TANGENT_MAP
    vec3 texel = 2.0 * texture(fakefurTangentMap, uv).rgb - 1.0;
    // Mid-grey is the zero vector give or take rounding: use the given direction.
    bool usable = dot(texel, texel) > 1e-3;
#ifdef FAKEFUR_OBJECT_SPACE_TANGENTS
    return usable ? worldFromRest * texel : otherwise;
#else
    return usable && dot(frame[0], frame[0]) > 0.0 ? frame * texel : otherwise;
#endif
#else
    return otherwise;
#endif
}
