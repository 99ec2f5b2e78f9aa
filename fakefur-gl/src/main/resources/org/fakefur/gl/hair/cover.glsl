// How much of the skin the hairs that are drawn hide. Skin is darker than the far field and hair lighter, by just so much that together they match it.

uniform vec2 fakefurClumping; // dry and soaked

struct FakeFurCover {
    float presence;  // 0 where hair is too short to see
    float width;     // of the stripe that one hair stands for, in millimetres
    float clumping;
    float depth;     // how much darker the coat's depths are, 0 to 1
    float skinShade; // for fakefurDepthShade
    float hairShade;
};

// Chosen: more hairs in a ray's way than this would not show.
const float FAKEFUR_MOST_DEPTH = 3.6;
// A hair's mean width over its length, as a share of its root's, times its mean length as a share of the coat's.
const float FAKEFUR_HAIR_FILL = 0.55;

// The twin of HairRoots.crowding.
float fakefurCrowding() {
    return inversesqrt(max(fakefurInTrim.x, 0.12));
}

FakeFurCover fakefurHairCover(FakeFurCoat coat, FakeFurRoot root) {
    float millimeters = coat.overcoatLength * root.lengthShare;
    FakeFurCover cover;
    cover.presence = smoothstep(fakefurHairs.w, 3.0 * fakefurHairs.w + 1e-3, millimeters / root.pixelSize) * (1.0 - 0.9 * coat.glaze);
    // Short hair cannot reach its neighbours, so it soaks into a sheet.
    cover.clumping = mix(fakefurClumping.x, fakefurClumping.y, coat.clumping * (2.0 - coat.clumping)) * smoothstep(1.5, 10.0, millimeters);

    float lengthPerArea = 4.0 * fakefurHairs.x * fakefurCrowding() * FAKEFUR_HAIR_FILL * millimeters + 1e-9;
    float wanted = min(-log(1.0 - 0.999 * coat.overcoatFullness), FAKEFUR_MOST_DEPTH);
    // Wider than about a pixel, hairs would look like straw; the skin's strands make up for them.
    cover.width = min(wanted / lengthPerArea, max(root.pixelSize, 0.2) * (0.88 + 0.3 * coat.clumping));

    float facing = abs(dot(root.normal, root.toEye));
    // Hairs that gather hide each other instead of the skin, but not in a lock that is thinner than a pixel.
    float overlap = 0.6 * cover.clumping * cover.clumping * smoothstep(-4.0, 20.0, millimeters / root.pixelSize);
    float crossed = cover.presence * cover.width * lengthPerArea * (1.0 - overlap) / (0.35 + 0.8 * facing);
    float skinSeen = exp(-crossed);
    cover.depth = (1.0 - skinSeen) * smoothstep(0.0, 16.0, millimeters);
    float darkening = mix(0.42, 1.05, coat.clumping) * cover.depth;
    cover.skinShade = 1.0 - darkening;
    // Measured: the light that the hairs' own range of tone loses.
    float lost = cover.depth * mix(0.12, -0.05, smoothstep(0.3, 0.75, cover.clumping));
    cover.hairShade = (1.0 + darkening * skinSeen / max(1.0 - skinSeen, 1e-3)) * (1.0 + lost);
    return cover;
}
