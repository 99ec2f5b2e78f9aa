// One light's shadow, from the host's depth texture.

#ifndef FAKEFUR_ENGINE
uniform sampler2DShadow fakefurShadowMap;
#define fakefurIsLit(place) texture(fakefurShadowMap, place)
#endif
uniform int fakefurShadowLight;       // -1 for none
#ifndef FAKEFUR_CASCADES
uniform mat4 fakefurShadowFromOffset; // to 0..1 on all three axes
uniform vec2 fakefurShadowLift;       // the coat's height, and a texel's width at w = 1, in scene units
#endif

float fakefurShadow(vec3 offset, vec3 normal) {
#ifdef FAKEFUR_CASCADES
    return fakefurHostShadow(offset, normal);
#elif defined(FAKEFUR_SHADOW_MAP)
    // Looking up from the hairs' tips avoids acne, and keeps the terminator as soft as the coat makes it.
    float texelWidth = fakefurShadowLift.y * abs((fakefurShadowFromOffset * vec4(offset, 1.0)).w);
    vec4 place = fakefurShadowFromOffset * vec4(offset + normal * (fakefurShadowLift.x + 4.0 * texelWidth), 1.0);
    place.xyz /= place.w;
    vec2 texel = 1.0 / vec2(textureSize(fakefurShadowMap, 0));
    float lit = 0.0;
    for (int tap = 0; tap < 9; tap++) {
        lit += fakefurIsLit(place.xyz + vec3(1.4 * texel * vec2(tap % 3 - 1, tap / 3 - 1), 0.0));
    }
    bool inMap = place.w > 0.0 && all(lessThan(abs(place.xyz - 0.5), vec3(0.5)));
    return inMap ? lit / 9.0 : 1.0;
#else
    return 1.0;
#endif
}
