// libGDX mixes its fog into the colour as that is stored.
vec4 fakefurFinalColor(vec4 color, FakeFurFragment fragment) {
    vec4 fog = fakefurHostSettings[1];       // its colour as stored, and its most opacity
    vec3 curve = fakefurHostSettings[2].xyz; // where it starts, one over its depth, and an exponent
    float share = fog.a * pow(clamp((fragment.eyeDistance - curve.x) * curve.y, 1e-9, 1.0), curve.z);
#ifdef FAKEFUR_ENCODE_OUTPUT
    return vec4(fakefurLinearFromSrgb(mix(fakefurSrgbFromLinear(color.rgb), fog.rgb, share)), color.a);
#else
    return vec4(mix(color.rgb, fog.rgb, share), color.a);
#endif
}
