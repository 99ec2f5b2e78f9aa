// Scales the hairs' light so that, with the darker skin between them, they average to the far field.

// Fitted by `fit-hairs`, which declares them as a uniform instead: the colour's gains and the gloss's, dry and then soaked.
#ifndef FAKEFUR_FITTING_HAIRS_
const vec4 FAKEFUR_HAIR_BALANCE_[4] = vec4[](vec4(0.185, 0.420, -0.307, -0.100), vec4(0.015, 0.107, -0.188, 0.351), vec4(0.667, 0.066, -0.066, -0.017), vec4(1.064, -0.288, 0.082, 0.080));
#endif

// For the colour and for the gloss.
vec2 fakefurHairBalance(FakeFurCover cover, FakeFurCoat coat, vec3 color, float facing) {
    const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
    float lostOnSkin = 1.0 - dot(LUMINANCE, fakefurDepthShade(color, coat.clumping, cover.skinShade));
    float owed = lostOnSkin * cover.skinSeen / max(1.0 - cover.skinSeen, 0.02);
    vec3 causes = vec3(owed, cover.depth, cover.depth * (1.0 - smoothstep(4.0, 40.0, cover.pixels)));
    float soaked = coat.clumping * (2.0 - coat.clumping);
    vec2 gains = 1.0 + owed + vec2(
        dot(vec4(causes, cover.depth * min(dot(LUMINANCE, color), 1.0)), mix(FAKEFUR_HAIR_BALANCE_[0], FAKEFUR_HAIR_BALANCE_[2], soaked)),
        dot(vec4(causes, cover.depth * (abs(facing) - 0.6)), mix(FAKEFUR_HAIR_BALANCE_[1], FAKEFUR_HAIR_BALANCE_[3], soaked)));
#ifdef FAKEFUR_ENCODE_OUTPUT
    // Measured against a float target: light and dark hairs blend to less in sRGB than they do in light.
    gains *= 1.0 + cover.depth * (0.04 + 0.1 * cover.clumping * cover.clumping);
#endif
    return max(gains, 0.0);
}
