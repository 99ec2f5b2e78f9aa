uniform vec4 fakefurHostSettings[3]; // 1 and 2 are for fog.glsl

// As libGDX's default shader fades, which is in sRGB. Its spot lights have no cone there; here they do.
float fakefurHostFalloff(float distanceSquared, float inverseRangeSquared, float inCone) {
    return pow(1.0 + distanceSquared, -2.2) * inCone;
}
