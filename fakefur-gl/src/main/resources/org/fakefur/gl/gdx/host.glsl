// libGDX's side of both stages. Its colours, textures and screen are all sRGB.
#define FAKEFUR_DECODE_COLOR_MAP
#define FAKEFUR_ENCODE_OUTPUT
#define FAKEFUR_FLIP_GREEN

// As the engine's default shader fades, which is in sRGB. Its spot lights have no cone there; here they do.
float fakefurHostFalloff(float distanceSquared, float inverseRangeSquared, float inCone) {
    return pow(1.0 + distanceSquared, -2.2) * inCone;
}

#ifdef FAKEFUR_SHADOW_MAP
uniform sampler2D fakefurShadowMap;

// The engine packs a depth into four bytes.
float fakefurIsLit(vec3 place) {
    return step(min(place.z, 0.998), dot(textureLod(fakefurShadowMap, place.xy, 0.0), 1.0 / vec4(1.0, 255.0, 65025.0, 16581375.0)));
}
#endif

#ifdef FAKEFUR_HOOK_FINAL_COLOR
uniform vec4 fakefurHostSettings; // the fog's linear colour, and its growth with the square of the distance

vec3 fakefurHostFog(vec3 color, float eyeDistance) {
    vec3 mixed = mix(pow(max(color, 0.0), vec3(1.0 / 2.2)), pow(fakefurHostSettings.rgb, vec3(1.0 / 2.2)), min(fakefurHostSettings.a * eyeDistance * eyeDistance, 1.0));
    return pow(mixed, vec3(2.2));
}
#endif
