// The lights that FurLights packs. One formula serves all three kinds, so the loop never branches.

#ifdef FAKEFUR_DIRECTIONAL_LIGHTS
const int fakefurLightCount = FAKEFUR_DIRECTIONAL_LIGHTS;
#else
uniform int fakefurLightCount;
#endif


// Returns the light's colour at a point. Falloff and cone follow glTF's KHR_lights_punctual.
vec3 fakefurIncomingLight(int light, vec3 offset, out vec3 toLight) {
    vec4 place = fakefurLights[3 * light];     // a position (w = 1), or the unit direction to the light (w = 0)
    vec4 color = fakefurLights[3 * light + 1]; // w: 1 / range^2
#if defined(FAKEFUR_PASSED_LIGHTS) && !defined(FAKEFUR_VERTEX_SHADER)
    toLight = fakefurPassedLights[light][0];
    return fakefurPassedLights[light][1];
#elif defined(FAKEFUR_DIRECTIONAL_LIGHTS)
    toLight = place.xyz;
    return color.rgb;
#else
    vec4 cone = fakefurLights[3 * light + 2];

    vec3 toPlace = place.xyz - offset * place.w;
    // The floor keeps a light that touches the skin finite.
    float distanceSquared = max(dot(toPlace, toPlace), 1e-12);
    float nearness = inversesqrt(distanceSquared);
    toLight = toPlace * nearness;

    float inCone = clamp(dot(cone.xyz, toLight) + cone.w, 0.0, 1.0);
#ifdef FAKEFUR_HOST_FALLOFF
    return color.rgb * mix(1.0, fakefurHostFalloff(distanceSquared, color.w, inCone), place.w);
#else
    float reach = distanceSquared * color.w;
    inCone *= nearness;
    return color.rgb * (max(1.0 - reach * reach, 0.0) * inCone * inCone);
#endif
#endif
}

// The same, less what the shadow map and the host's hook take away.
vec3 fakefurArrivingLight(int light, vec3 offset, float shadow, FakeFurFragment fragment, out vec3 toLight) {
    vec3 incoming = fakefurIncomingLight(light, offset, toLight);
#ifdef FAKEFUR_SHADOW_MAP
    incoming *= light == fakefurShadowLight ? shadow : 1.0;
#endif
#ifdef FAKEFUR_HOOK_LIGHT_VISIBILITY
    incoming *= fakefurLightVisibility(light, fragment);
#endif
    return incoming;
}
