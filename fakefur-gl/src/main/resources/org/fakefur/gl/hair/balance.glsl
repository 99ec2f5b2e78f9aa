// Scales the hairs' light so that, with the darker skin between them, they average to the far field.

// Fitted by `fit-hairs`, which declares them as a uniform instead: the gains that colour and gloss share, and then their own; dry and then soaked.
#ifndef FAKEFUR_FITTING_HAIRS_
const vec4 FAKEFUR_HAIR_BALANCE_[4] = vec4[](vec4(0.413, 0.065, 0.163, -1.020), vec4(0.046, -0.333, 0.090, -0.525), vec4(0.286, 0.015, 0.181, -0.456), vec4(0.196, -0.237, 0.222, 0.447));
#endif

// For the colour and for the gloss.
vec2 fakefurHairBalance(FakeFurCover cover, FakeFurCoat coat, vec3 color, float lengthShare) {
    const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
    float lostOnSkin = 1.0 - dot(LUMINANCE, fakefurDepthShade(color, coat.clumping, cover.skinShade));
    float owed = lostOnSkin * cover.skinSeen / max(1.0 - cover.skinSeen, 0.02);
    float small = cover.depth * (1.0 - smoothstep(4.0, 40.0, cover.pixels));
    // Magnified, the shortest hair keeps nearly its skin's tone, or it would show as flecks.
    float trimmed = mix(1.0 - cover.skinSeen, cover.depth, 0.8 * smoothstep(5.0, 13.0, cover.pixels)) * (1.0 - lengthShare);
    // Between short hair and long, fewer tips lie over the roots.
    float lengthening = 4.0 * cover.depth * smoothstep(0.2, 0.6, lengthShare) * (1.0 - smoothstep(0.3, 0.9, lengthShare));
    float soaked = coat.clumping * (2.0 - coat.clumping);
    vec4 own = mix(FAKEFUR_HAIR_BALANCE_[1], FAKEFUR_HAIR_BALANCE_[3], soaked);
    vec2 gains = vec2(own.x * cover.depth * min(dot(LUMINANCE, color), 1.0), dot(own.yzw, vec3(cover.depth, small, trimmed)));
    gains += 1.0 + owed + dot(vec4(lengthening, cover.depth, small, trimmed), mix(FAKEFUR_HAIR_BALANCE_[0], FAKEFUR_HAIR_BALANCE_[2], soaked));
#if defined(FAKEFUR_STYLED) || defined(FAKEFUR_LONG_HAIR)
    // Measured on the presets: these coats have more ribbons, so less of their skin shows.
    gains *= 1.0 - 0.1 * cover.depth;
#endif
#ifdef FAKEFUR_ENCODE_OUTPUT
    // Chosen, against a float target: light and dark hairs blend to less in sRGB than they do in light.
    gains *= 1.0 + cover.depth * (0.04 + 0.1 * cover.clumping * cover.clumping);
#endif
    return max(gains, 0.0);
}
