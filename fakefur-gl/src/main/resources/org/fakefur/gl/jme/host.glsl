// As jMonkeyEngine's own materials fade, with gamma correction off and on.
float fakefurHostFalloff(float distanceSquared, float inverseRangeSquared, float inCone) {
    float reach = sqrt(distanceSquared * inverseRangeSquared);
#ifdef FAKEFUR_ENCODE_OUTPUT
    return max(1.0 - reach, 0.0) * inCone;
#else
    return max(1.0 - reach, 0.0) / (1.0 + reach * sqrt(distanceSquared)) * pow(inCone, 4.0);
#endif
}

#ifdef FAKEFUR_HOST_MIRROR
uniform samplerCube fakefurProbeMap;
uniform vec4 fakefurHostSettings; // the ambient light's tint, and the probe's last mipmap

vec3 fakefurHostMirror(vec3 direction, float roughness) {
    return fakefurHostSettings.rgb * textureLod(fakefurProbeMap, direction, sqrt(roughness) * fakefurHostSettings.a).rgb;
}
#endif
