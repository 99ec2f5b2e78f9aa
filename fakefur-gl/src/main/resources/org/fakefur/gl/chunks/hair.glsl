// What every shading model needs to know about hairs on skin. The twin of HairGeometry.java.

// One point of a furry body. Directions share any one space.
struct FakeFurSurface {
    vec3 normal;    // unit
    vec3 hair;      // unit, from fakefurHairDirection
    vec3 toEye;     // unit
    vec3 color;     // linear, 0 to 1
    vec3 skinColor; // linear, 0 to 1
    float mask;     // share of the coat's hairs that grow here: 0 is bare
};

// Fully furry, with skin of the coat's colour.
FakeFurSurface fakefurSurface(vec3 normal, vec3 hair, vec3 toEye, vec3 color) {
    return FakeFurSurface(normal, hair, toEye, color, color, 1.0);
}

// The unit direction from root to tip. It never points into the skin, whatever the comb, of which only the
// part along the skin counts.
vec3 fakefurHairDirection(vec3 normal, vec3 comb, vec2 lean) {
    vec3 along = comb - normal * dot(normal, comb);
    // Chosen: within asin(1/10) of the normal a comb fades out, so that a whorl has no singular point.
    float lengthSquared = max(dot(along, along), 0.01 * dot(comb, comb));
    vec3 hair = along * (lean.x * inversesqrt(lengthSquared + 1e-20)) + normal * lean.y;
    return hair * inversesqrt(max(dot(hair, hair), 1e-20));
}

// The sine between two unit vectors, kept above zero so that it can divide.
float fakefurSineFromCosine_(float cosine) {
    return sqrt(max(1.0 - cosine * cosine, 1e-8));
}

// Goldman's tau: how many hairs a ray meets on average. From below the horizon it meets them without end.
float fakefurOpticalDepth_(float hairArea, float sineToHair, float cosineToNormal) {
    return hairArea * sineToHair / max(cosineToNormal, 1e-12);
}

// Goldman's kappa: the cosine between light and eye around the hair, +1 front-lit and -1 back-lit.
float fakefurAzimuthCosine_(float lightDotEye, float cosineProduct, float sineProduct) {
    return clamp((lightDotEye - cosineProduct) / sineProduct, -1.0, 1.0);
}

// Kajiya and Kay's highlight. It peaks on the cone of mirror directions, where T.E = -T.L.
float fakefurHighlightKajiyaKay_(float cosineProduct, float sineProduct, float exponent) {
    return pow(max(sineProduct - cosineProduct, 1e-8), exponent);
}
