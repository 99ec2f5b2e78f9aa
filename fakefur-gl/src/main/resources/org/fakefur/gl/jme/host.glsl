// 0: the ambient light's tint, and the probe's last mipmap. 1: in x, whether lamps fade by the inverse square.
uniform vec4 fakefurHostSettings[3];

// As jMonkeyEngine's own materials fade: its PBR one from 3.10, and otherwise with gamma correction off and on.
float fakefurHostFalloff(float distanceSquared, float inverseRangeSquared, float inCone) {
    float reachSquared = distanceSquared * inverseRangeSquared;
    if (fakefurHostSettings[1].x > 0.0) {
        return max(1.0 - reachSquared * reachSquared, 0.0) / distanceSquared * inCone;
    }
    float reach = sqrt(reachSquared);
#ifdef FAKEFUR_ENCODE_OUTPUT
    return max(1.0 - reach, 0.0) * inCone;
#else
    return max(1.0 - reach, 0.0) / (1.0 + reach * sqrt(distanceSquared)) * pow(inCone, 4.0);
#endif
}

#ifdef FAKEFUR_HOST_MIRROR
uniform samplerCube fakefurProbeMap;

vec3 fakefurHostMirror(vec3 direction, float roughness) {
    return fakefurHostSettings[0].rgb * textureLod(fakefurProbeMap, direction, sqrt(roughness) * fakefurHostSettings[0].a).rgb;
}
#endif
