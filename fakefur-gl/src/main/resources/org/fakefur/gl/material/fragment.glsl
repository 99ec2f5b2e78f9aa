// What the LIGHT_VISIBILITY and FINAL_COLOR hooks are told.

struct FakeFurFragment {
    vec3 worldPosition;
    float eyeDistance; // in scene units
    vec3 normal;       // unit, along the world's axes
    vec2 uv;           // zero if the material reads no UVs
    float coverage;    // the chance that the eye sees hair rather than skin
    float wetness;     // after the wetting and drying maps
    float alongHair;   // from 0 at a hair's root to 1 at its tip; 0 on the skin
};

// The struct once had only these fields, and its constructor still takes just them.
#define FakeFurFragment(worldPosition, eyeDistance, normal, uv, coverage, wetness) FakeFurFragment(worldPosition, eyeDistance, normal, uv, coverage, wetness, 0.0)

uniform vec3 fakefurEyePosition;

FakeFurFragment fakefurDescribeFragment(vec3 offset, vec3 normal, vec2 uv, float coverage, float wetness) {
    return FakeFurFragment(fakefurEyePosition + offset, length(offset), normal, uv, coverage, wetness);
}
