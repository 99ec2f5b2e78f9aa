// How much of the skin the hairs that are drawn hide, and how dark they make it.

uniform float fakefurHairPresence; // under 1 as nearer bodies take the budget

struct FakeFurCover {
    float presence;  // 0 where hair is too short to see
    float width;     // of the stripe that one hair stands for, in millimetres
    float copies;    // the strength of a further hair to each side of each one
    float clumping;
    float pixels;    // the hair's length
    float skinSeen;
    float depth;     // how much darker the coat's depths are, 0 to 1
    float skinShade; // for fakefurDepthShade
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
    cover.pixels = millimeters / root.pixelSize;
    cover.presence = smoothstep(fakefurHairs.w, 3.0 * fakefurHairs.w + 1e-3, cover.pixels) * (1.0 - 0.9 * coat.glaze) * fakefurShareOfHairs() * fakefurHairPresence;
    // Short hair cannot reach its neighbours, so it soaks into a sheet.
    cover.clumping = mix(fakefurStyle().clumping.x, fakefurStyle().clumping.y, coat.clumping * (2.0 - coat.clumping)) * smoothstep(1.5, 12.0, millimeters);

    float lengthPerArea = 4.0 * fakefurHairs.x * fakefurCrowding() * FAKEFUR_HAIR_FILL * millimeters + 1e-9;
    float wanted = min(-log(1.0 - 0.999 * coat.overcoatFullness), FAKEFUR_MOST_DEPTH);
    // Wider than about a pixel, hairs would look like straw, so a magnified ribbon repeats its hairs instead.
    // A curl's ribbons are few, since each has many segments, and its hairs lie side by side.
    float curly = sin(fakefurStyle().curlAngle.x);
    cover.width = min(wanted / lengthPerArea, max(root.pixelSize, min(1.6 * root.pixelSize, 0.35)) * (0.88 + 0.3 * coat.clumping - 0.2 * curly));
    cover.copies = clamp(0.5 * (wanted / (lengthPerArea * cover.width + 1e-9) - 1.0), 0.0, 1.0) * (1.0 - smoothstep(0.25, 0.5, root.pixelSize / (1.0 + 3.0 * curly))) * (1.0 - 0.8 * coat.clumping);
    lengthPerArea *= 1.0 + 1.3 * cover.copies;

    // Hairs that gather hide each other instead of the skin, but not in a lock that is thinner than a pixel.
    float overlap = 0.66 * cover.clumping * cover.clumping * smoothstep(-15.0, 40.0, cover.pixels);
    cover.skinSeen = exp(-cover.presence * cover.width * lengthPerArea * (1.0 - overlap) / (0.35 + 0.8 * abs(dot(root.normal, root.toEye))));
    // From afar, each pixel holds both locks and the gaps between them.
    cover.depth = (1.0 - cover.skinSeen) * smoothstep(0.0, 16.0, millimeters) * mix(0.25, 1.0, smoothstep(2.0, 32.0, cover.pixels));
    float deep = max(max(curly, fakefurStyle().roundness), 0.63 * smoothstep(45.0, 80.0, coat.hairLength));
    // Hair that is trimmed short hides too little of a dark skin.
    cover.skinShade = 1.0 - cover.depth * mix(0.42 + 0.48 * deep, 0.86, coat.clumping) * mix(0.4, 1.0, smoothstep(0.3, 0.75, root.lengthShare));
    return cover;
}
