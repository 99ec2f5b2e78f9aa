// 0: the ambient light's tint, and the last mipmap of the surroundings. 1 and 2 are for fog.glsl.
uniform vec4 fakefurHostSettings[3];

// As gdx-gltf's shader fades. A light's range only culls it there.
float fakefurHostFalloff(float distanceSquared, float inverseRangeSquared, float inCone) {
    return inCone * inCone / (1.0 + distanceSquared);
}

#ifdef FAKEFUR_HOST_MIRROR
uniform samplerCube fakefurProbeMap;

vec3 fakefurHostMirror(vec3 direction, float roughness) {
    return fakefurHostSettings[0].rgb * fakefurLinearFromSrgb(textureLod(fakefurProbeMap, direction, sqrt(roughness) * fakefurHostSettings[0].a).rgb);
}
#endif
