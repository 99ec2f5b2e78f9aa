uniform vec4 fakefurHostSettings; // the fog's linear colour, and its growth with the square of the distance

// libGDX mixes its fog in sRGB.
vec4 fakefurFinalColor(vec4 color, FakeFurFragment fragment) {
    float share = min(fakefurHostSettings.a * fragment.eyeDistance * fragment.eyeDistance, 1.0);
    return vec4(pow(mix(pow(max(color.rgb, 0.0), vec3(1.0 / 2.2)), pow(fakefurHostSettings.rgb, vec3(1.0 / 2.2)), share), vec3(2.2)), color.a);
}
