// A coat at one wetness, and how wetness spreads through the wetting and drying maps.

#define FAKEFUR_COAT_VEC4S 6
#define FAKEFUR_BLENDED_COAT_VEC4S 4

struct FakeFurCoat {
    float hairLength;     // mm
    float hairArea;       // Goldman's D A: silhouette area of hair per area of skin
    vec2 lean;            // sine and cosine of the hair's angle from the normal
    float diffuse;        // Kd
    float specular;       // Ks
    float exponent;       // p
    float skinDiffuse;    // Kd of the skin
    float reflectivity;   // Goldman's rho_reflect
    float transmissivity; // Goldman's rho_transmit
    float hairShadow;     // Goldman's s
    float surfaceShadow;  // Goldman's rho_surface
    vec2 shadowRange;     // Goldman's w_min and w_max
    float wetness;
};

// The first half of fakefurUnpackCoat. Where a whole body is equally wet, a vertex shader can do it.
void fakefurBlendCoat(vec4 data[FAKEFUR_COAT_VEC4S], float wetness, out vec4 blended[FAKEFUR_BLENDED_COAT_VEC4S]) {
    vec4 hair = mix(data[0], data[1], wetness);
    blended[0] = vec4(hair.x, hair.w * hair.x * (hair.y + hair.z), 0.0, wetness);
    blended[1] = mix(data[2], data[3], wetness);
    blended[2] = data[4];
    blended[3] = data[5];
}

FakeFurCoat fakefurUnpackBlendedCoat(vec4 blended[FAKEFUR_BLENDED_COAT_VEC4S]) {
    FakeFurCoat coat;
    coat.hairLength = blended[0].x;
    coat.hairArea = blended[0].y;
    coat.wetness = blended[0].w;
    coat.diffuse = blended[1].x;
    coat.specular = blended[1].y;
    coat.exponent = blended[1].z;
    coat.skinDiffuse = blended[1].w;
    coat.reflectivity = blended[2].x;
    coat.transmissivity = blended[2].y;
    coat.hairShadow = blended[2].z;
    coat.surfaceShadow = blended[2].w;
    coat.shadowRange = blended[3].xy;
    coat.lean = blended[3].zw;
    return coat;
}

// Reads what CoatPacking.pack wrote. Wetness is the fragment's own, from 0 to 1.
FakeFurCoat fakefurUnpackCoat(vec4 data[FAKEFUR_COAT_VEC4S], float wetness) {
    vec4 blended[FAKEFUR_BLENDED_COAT_VEC4S];
    fakefurBlendCoat(data, wetness, blended);
    return fakefurUnpackBlendedCoat(blended);
}

// The paper's table: greys 0, 100, 150, 200 and 255 are the levels 1, 0.75, 0.5, 0.25 and 0.
float fakefurMapLevel(float grey) {
    vec4 passed = (255.0 * grey - vec4(0.0, 100.0, 150.0, 200.0)) / vec4(100.0, 50.0, 50.0, 55.0);
    return 1.0 - dot(clamp(passed, 0.0, 1.0), vec4(0.25));
}

float fakefurLocalWetness(float wetness, float level) {
    return clamp(2.0 * wetness - 1.0 + level, 0.0, 1.0);
}
