// The sRGB transfer curve of IEC 61966-2-1.

vec3 fakefurLinearFromSrgb(vec3 encoded) {
    vec3 curve = pow((max(encoded, 0.0) + 0.055) / 1.055, vec3(2.4));
    return mix(curve, encoded / 12.92, lessThanEqual(encoded, vec3(0.04045)));
}

vec3 fakefurSrgbFromLinear(vec3 color) {
    vec3 curve = 1.055 * pow(max(color, 1e-8), vec3(1.0 / 2.4)) - 0.055;
    return mix(curve, 12.92 * color, lessThanEqual(color, vec3(0.0031308)));
}
