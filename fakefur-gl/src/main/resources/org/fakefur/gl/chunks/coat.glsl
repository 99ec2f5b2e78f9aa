// A coat at one wetness, and how wetness spreads through the wetting and drying maps.

#define FAKEFUR_BLENDED_COAT_VEC4S_ 12
#define FAKEFUR_COAT_VEC4S (2 * FAKEFUR_BLENDED_COAT_VEC4S_)

// Hosts may read hairLength, lengthUnderShells, lean and wetness. The other fields belong to the chunks.
struct FakeFurCoat {
    float hairLength; // mm, when dry
    vec2 lean;        // sine and cosine of the hair's angle from the normal
    float wetness;
    float clumping;   // how far the hair has gathered into locks: the wetness, unless something else holds it
    float glaze;      // the share that is under sticky liquid
    float hairArea;   // Goldman's D A: silhouette area of hair per area of skin

    // Physical shading. CoatOptics.java and PhysicalCoat.java explain each.
    float depth;
    float spread;
    float bend;
    float hotSpotWidth;
    vec4 later;
    float laterAlongHair;
    vec3 sheen;
    vec2 dryDiffuse; // of hair and of skin
    float filmEscape;
    float wrap;
    float translucency;
    float straightness;
    float highlight;
    float highlightSharpness;

    // Goldman shading.
    float diffuse;        // Kd
    float specular;       // Ks
    float exponent;       // p
    float skinDiffuse;    // Kd of the skin
    float reflectivity;   // rho_reflect
    float transmissivity; // rho_transmit
    float hairShadow;     // s
    float surfaceShadow;  // rho_surface
    vec2 shadowRange;     // w_min and w_max

    // Shells.
    vec4 overcoatLean;       // as lean, at the base and at the tip
    float overcoatLength;    // mm
    float overcoatFullness;  // 0 to 1
    float undercoatHeight;   // as a share of the overcoat's
    float undercoatFullness;
    float flexibility;
    float tousle;            // radians
    float lengthUnderShells; // mm: the size of the strands on the skin
    float curvature;         // per mm
};

// The first half of fakefurUnpackCoat. Where a whole body is equally wet, the CPU can do it.
void fakefurBlendCoat_(vec4 data[FAKEFUR_COAT_VEC4S], float wetness, out vec4 blended[FAKEFUR_BLENDED_COAT_VEC4S_]) {
    for (int i = 0; i < FAKEFUR_BLENDED_COAT_VEC4S_; i++) {
        blended[i] = mix(data[i], data[FAKEFUR_BLENDED_COAT_VEC4S_ + i], wetness);
    }
}

FakeFurCoat fakefurUnpackBlendedCoat_(vec4 blended[FAKEFUR_BLENDED_COAT_VEC4S_]) {
    FakeFurCoat coat;
    coat.depth = blended[0].x;
    coat.spread = blended[0].y;
    coat.bend = blended[0].z;
    coat.hotSpotWidth = blended[0].w;
    coat.later = blended[1];
    coat.laterAlongHair = blended[2].x;
    coat.sheen = blended[2].yzw;
    coat.dryDiffuse = vec2(blended[3].x, blended[4].w);
    coat.filmEscape = blended[3].y;
    coat.wrap = blended[3].z;
    coat.translucency = blended[3].w;
    coat.straightness = blended[4].x;
    coat.highlight = blended[4].y;
    coat.highlightSharpness = blended[4].z;
    coat.hairArea = blended[5].x * blended[5].y;
    coat.hairLength = blended[5].z;
    coat.wetness = blended[5].w;
    coat.clumping = coat.wetness;
    coat.glaze = 0.0;
    coat.diffuse = blended[6].x;
    coat.specular = blended[6].y;
    coat.exponent = blended[6].z;
    coat.skinDiffuse = blended[6].w;
    coat.reflectivity = blended[7].x;
    coat.transmissivity = blended[7].y;
    coat.hairShadow = blended[7].z;
    coat.surfaceShadow = blended[7].w;
    coat.shadowRange = blended[8].xy;
    coat.lean = blended[8].zw;
    coat.overcoatLean = blended[9];
    coat.overcoatLength = blended[10].x;
    coat.overcoatFullness = blended[10].y;
    coat.undercoatHeight = blended[10].z;
    coat.undercoatFullness = blended[10].w;
    coat.flexibility = blended[11].x;
    coat.tousle = blended[11].y;
    coat.lengthUnderShells = blended[11].z;
    coat.curvature = blended[11].w;
    return coat;
}

// Reads what CoatPacking.pack wrote. Wetness is the fragment's own, from 0 to 1.
FakeFurCoat fakefurUnpackCoat(vec4 data[FAKEFUR_COAT_VEC4S], float wetness) {
    vec4 blended[FAKEFUR_BLENDED_COAT_VEC4S_];
    fakefurBlendCoat_(data, wetness, blended);
    return fakefurUnpackBlendedCoat_(blended);
}

// The paper's table: greys 0, 100, 150, 200 and 255 are the levels 1, 0.75, 0.5, 0.25 and 0.
float fakefurMapLevel(float grey) {
    vec4 passed = (255.0 * grey - vec4(0.0, 100.0, 150.0, 200.0)) / vec4(100.0, 50.0, 50.0, 55.0);
    return 1.0 - dot(clamp(passed, 0.0, 1.0), vec4(0.25));
}

float fakefurLocalWetness(float wetness, float level) {
    return clamp(2.0 * wetness - 1.0 + level, 0.0, 1.0);
}
