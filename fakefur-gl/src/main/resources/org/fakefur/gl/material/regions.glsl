// Blends the coats of a body's regions at a vertex. Each coat has hairs of its own, and a full one takes the main coat's place.

#ifdef FAKEFUR_REGIONS
layout(location = FAKEFUR_REGIONS) in vec4 fakefurInRegions;

// For each region: its hair's reach in millimetres, its fullness, and 1 if it is the one being drawn. Then the main coat's reach, and each region's fakefurMeanColor.
uniform vec4 fakefurRegionData[8];

vec4 fakefurRegionShares() {
    vec4 shares = fakefurInRegions * fakefurRegionData[1];
    return shares / max(dot(shares, vec4(1.0)), 1.0);
}

float fakefurIsRegion() {
    return dot(fakefurRegionData[2], vec4(1.0));
}

// The share of its length that the coat being drawn has here, if the main one is trimmed to that share. Of two real coats, the longer one shortens towards the other.
float fakefurBlendedLength(float trimmed) {
    vec4 shares = fakefurRegionShares();
    float mainReach = fakefurRegionData[3].x;
    float ofMain = trimmed * (1.0 - dot(shares, vec4(1.0))) + dot(shares, fakefurRegionData[0]) / mainReach;
#ifdef FAKEFUR_HAIRS
    float least = min(mainReach / max(dot(fakefurRegionData[0], fakefurRegionData[2]), 1e-6), 1.0);
    return mix(min(ofMain, trimmed), mix(least, 1.0, dot(fakefurInRegions, fakefurRegionData[2])), fakefurIsRegion());
#else
    // Shells are counted for the main coat, and would part if they were drawn out further.
    return min(ofMain, 2.5);
#endif
}

float fakefurShareOfHairs() {
    return max(smoothstep(0.0, 0.4, 1.0 - dot(fakefurRegionShares(), vec4(1.0))), fakefurIsRegion());
}

vec4 fakefurBlendedMeanColor() {
    vec4 shares = fakefurRegionShares();
    return fakefurMeanColor * (1.0 - dot(shares, vec4(1.0))) + mat4(fakefurRegionData[4], fakefurRegionData[5], fakefurRegionData[6], fakefurRegionData[7]) * shares;
}
#else
float fakefurBlendedLength(float trimmed) {
    return trimmed;
}

float fakefurShareOfHairs() {
    return 1.0;
}

vec4 fakefurBlendedMeanColor() {
    return fakefurMeanColor;
}
#endif
