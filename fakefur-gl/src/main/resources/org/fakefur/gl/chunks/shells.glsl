// Shells: copies of the mesh that rise along the hair. Needs coat.glsl, hair.glsl and strands.glsl.
//
// Tufts grow from the discs in which the skin cuts a packing of balls, so they need no UVs. Each tuft is a picture that
// turns to the eye, and a shell draws the stretch of it that passes through that shell, at the height where the ray
// comes nearest to the tuft. Neighbouring shells therefore join up, however far apart they are on screen.

#define FAKEFUR_SHELL_VEC4S 5

// Where a hair grows. Directions share any one space.
struct FakeFurRoot {
    vec3 restPosition;  // mm, on the mesh at rest
    mat3 posedFromRest; // turns the mesh at rest into that space, with no scale
    vec3 normal;        // unit
    vec3 comb;
    vec3 toEye;         // unit
    vec3 weight;        // gravity, as a multiple of the Earth's
    vec3 push;          // wind and motion, in the same unit
    float lengthShare;  // of the coat's hair length, 0 to 1
    float pixelSize;    // mm
};

// At full length, in still air, with gravity along -y.
FakeFurRoot fakefurRoot(vec3 restPosition, mat3 posedFromRest, vec3 normal, vec3 comb, vec3 toEye, float pixelSize) {
    return FakeFurRoot(restPosition, posedFromRest, normal, comb, toEye, vec3(0.0, -1.0, 0.0), vec3(0.0), 1.0, pixelSize);
}

struct FakeFurShell {
    vec3 offset;                    // mm from the root
    vec3 normal;                    // of the skin that it has leant over: light it by this
    vec3 across;                    // the way that a tuft's side counts as positive
    float skinShade;                // for fakefurCoatShade
    bool shows;                     // a triangle in which no vertex does can be dropped
    vec4 data[FAKEFUR_SHELL_VEC4S]; // pass it to the fragment shader
};

// What a shell shows at one fragment. Over all that the eye sees, shade, side and sparkle average to nothing.
struct FakeFurTuft {
    float alpha;
    float shade;
    float side;    // -1 to 1
    float sparkle; // added to 1, it scales the glint
};

// The cube of the body-centred lattice in dry hair lengths, and a ball's radius in cubes.
const float FAKEFUR_TUFT_SPACING_ = 0.34;
const float FAKEFUR_TUFT_RADIUS_ = 0.433;

// Chosen: how much darker a tuft's root is than its tip.
const float FAKEFUR_TUFT_DEPTH_ = 1.5;
// As TuftPattern.java paints it.
const float FAKEFUR_TUFT_KINDS_ = 16.0;
const vec2 FAKEFUR_TUFT_SIZE_ = vec2(64.0, 256.0);

// Turns a direction towards a pull, but never closer to the skin than a third of its own height.
vec3 fakefurBentHair_(vec3 direction, vec3 pull, vec3 normal) {
    vec3 bent = direction + pull;
    bent += normal * max(0.33 * dot(normal, direction) * length(bent) - dot(normal, bent), 0.0);
    return normalize(bent + 1e-4 * normal);
}

// The point at share t of a hair of length 1. It sums unit directions (Simpson's rule), so bending keeps the length.
vec3 fakefurHairCurve_(vec3 base, vec3 tip, float t) {
    return t / 6.0 * (base + 4.0 * normalize(mix(base, tip, 0.5 * t)) + normalize(mix(base, tip, t)));
}

// Much like a sine with a period of 1, from two parabolas.
vec2 fakefurWave_(vec2 turns) {
    vec2 along = 2.0 * fract(turns) - 1.0;
    return 4.0 * along * (abs(along) - 1.0);
}

// The hair's unit directions at its two ends, and its length in millimetres.
float fakefurHairShape_(FakeFurCoat coat, FakeFurRoot root, out vec3 base, out vec3 tip) {
    vec3 place = root.restPosition * (0.57 / coat.hairLength);
    vec2 waves = fakefurWave_(place.yz + 0.27 * fakefurWave_(0.73 * place.zx + 0.59 * place.xy));
    // Chosen: water doubles the weight, and takes three quarters of the play.
    vec3 pull = coat.flexibility * root.lengthShare * (root.weight * (1.0 + coat.clumping) + root.push * (1.0 - 0.75 * coat.clumping));
    // Wet hair sticks to what is under it, so little of a pull lifts it.
    pull -= root.normal * (0.7 * coat.clumping * dot(root.normal, pull));
    pull *= inversesqrt(1.0 + 0.1 * dot(pull, pull));
    // Round a whorl hair rises, or its tufts would be stretched over the whole crown.
    vec3 sideways = cross(root.normal, root.comb);
    float laid = min(2.2 * sqrt(dot(sideways, sideways) / (dot(root.comb, root.comb) + 1e-20)), 1.0);
    sideways *= inversesqrt(dot(sideways, sideways) + 1e-20);
    mat2x3 frame = mat2x3(cross(sideways, root.normal), root.normal);
    vec4 lean = mix(vec4(0.0, 1.0, 0.0, 1.0), coat.overcoatLean, laid);
    vec3 stray = sideways * (laid * coat.tousle * waves.x);
    base = fakefurBentHair_(frame * lean.xy, 0.35 * (pull + stray), root.normal);
    tip = fakefurBentHair_(frame * lean.zw, pull + stray, root.normal);
    return coat.overcoatLength * root.lengthShare * (1.0 + 0.4 * min(coat.tousle, 0.5) * waves.y);
}

// The share of tapering hair that lies above share t of its length.
float fakefurHairAbove_(float t) {
    float rest = clamp(1.0 - t, 0.0, 1.0);
    return rest * rest;
}

// Shells leave out the roots, which are hidden, and the very tips, which are too few.
const vec2 FAKEFUR_SHELL_SPAN_ = vec2(0.26, 0.92);


// How far a ray moves among the roots, in cubes, while it passes the whole length of hair with this heading.
vec3 fakefurRayAmongRoots_(FakeFurRoot root, vec3 heading, float cubes, float steepness) {
    vec3 run = cubes * (root.toEye * (dot(heading, root.normal) / steepness) - heading);
    return run - root.normal * dot(root.normal, run);
}

// What a shell counts for when only one in 2^thinning is needed. The four of a group always add up to 4.
float fakefurShellStake_(int index, float thinning) {
    float kept = (index & 3) == 3 ? max(1.0 + thinning, 2.0 * thinning) : min(1.0 + thinning, 4.0 - 2.0 * thinning);
    return max((index & 1) == 0 ? 1.0 - thinning : kept, 0.0);
}

// Shell `index`, from 0, of `count`. The count may have a fraction: draw the next whole number, and the last fades in.
FakeFurShell fakefurShell(FakeFurCoat coat, FakeFurRoot root, int index, float count) {
    float slabs = max(count, 1.0);
    float presence = min(count, 1.0);
    float spacing = (FAKEFUR_SHELL_SPAN_.y - FAKEFUR_SHELL_SPAN_.x) / slabs;
    float low = FAKEFUR_SHELL_SPAN_.x + spacing * float(index);
    float high = min(low + spacing, FAKEFUR_SHELL_SPAN_.y);
    float t = 0.5 * (low + high);

    vec3 base;
    vec3 tip;
    float millimeters = fakefurHairShape_(coat, root, base, tip);
    float cube = FAKEFUR_TUFT_SPACING_ * coat.hairLength;
    float cubes = millimeters / cube;
    float facing = dot(root.normal, root.toEye);
    float steepness = max(facing, 0.12);

    // Where hair is short or seen from above, a half or a quarter of the shells draw it as well, and the rest fade out.
    vec3 typical = normalize(mix(base, tip, 0.6));
    float typicalStride = spacing * length(fakefurRayAmongRoots_(root, typical, cubes, steepness)) + 0.02;
    // Chosen: a longer stride, in cubes, leaves ribs in the tufts that are far enough apart to see.
    float longestStride = clamp(mix(3.4, 1.8, coat.clumping) * root.pixelSize / cube, 0.1, 0.3);
    float mostThinning = clamp(log2(slabs / 3.0), 0.0, 2.0);
    float thinning = clamp(log2(longestStride / typicalStride), 0.0, mostThinning);
    // Ribs do not show deep in the coat, where the tufts above hide them.
    float deepThinning = clamp(log2(longestStride / typicalStride) + clamp(3.2 - 5.0 * t, 0.0, 1.2), 0.0, mostThinning);
    // A shell fades out towards its own outline, which would show as a layer.
    float rim = clamp(6.0 * facing - 0.15, 0.0, 1.0);
    float stake = fakefurShellStake_(index, deepThinning) * presence * rim;

    // Tufts show as far as pixels can tell them apart, and shells can join them up.
    float resolved = smoothstep(1.5, 5.0, cube / root.pixelSize) * smoothstep(0.9, 2.3, cubes / max(facing, 0.3)) * coat.overcoatFullness;
    float crowding = (cubes * fakefurSineFromCosine_(dot(typical, root.toEye)) + 0.5) / steepness;
    float strideShare = typicalStride * exp2(thinning) / FAKEFUR_TUFT_RADIUS_;
    float joined = 1.0 - smoothstep(0.3, 1.28, strideShare);
    // Measured on flat skin: the share of the view that tufts take, and their mean height there. Shading is balanced on these.
    vec4 fit = mix(vec4(0.36, 0.58, 0.36, 0.25), vec4(0.14, 0.36, 0.48, 0.09), coat.clumping);
    float tuftDepth = fit.x * crowding + fit.y;
    float tuftShare = rim * (1.0 - exp(-tuftDepth * resolved * (1.0 + 0.6 * coat.clumping * (1.0 - resolved)) * joined * presence));
    float seenHeight = fit.z + fit.w * tuftShare;

    // The undercoat, and tufts that do not show, are a haze. It only has to make the outline: the skin shows the rest.
    float underTop = max(coat.undercoatHeight, 1e-3);
    float below = index == 0 ? 0.0 : low;
    float haze = (coat.overcoatFullness - resolved * joined) * tuftDepth * (fakefurHairAbove_(below) - fakefurHairAbove_(high))
        + coat.undercoatFullness * 3.2 * cubes * dot(typical, root.normal) * underTop / steepness
            * (fakefurHairAbove_(below / underTop) - fakefurHairAbove_(high / underTop));
    // The fringe is seen more steeply on thin parts, where short hair grows, and where hair leans out past the outline.
    float leaningOut = dot(typical, root.normal - facing * root.toEye);
    haze *= stake * (1.0 - smoothstep(0.2, 0.65, facing - max(0.28 * (1.0 - smoothstep(0.6, 1.8, cubes)), 0.5 * leaningOut)));
    float hair = stake * resolved * (high - low) / spacing * mix(2.0, 3.2, coat.clumping);

    // The tuft's picture, as seen from the eye: one axis across it and one along.
    vec3 heading = normalize(mix(base, tip, t));
    vec3 across = cross(heading, root.toEye);
    across *= inversesqrt(dot(across, across) + 0.003);
    vec3 along = cubes * (heading - root.toEye * dot(heading, root.toEye));
    vec3 stride = spacing * fakefurRayAmongRoots_(root, heading, cubes, steepness);
    float perStrideSquared = 1.0 / (dot(stride, stride) + 2e-3);
    float level = log2(1.25 * 2.0 * FAKEFUR_TUFT_RADIUS_ * cube / root.pixelSize);
    mat3 flattened = mat3(1.0) - outerProduct(root.normal, root.normal);
    mat3 toLattice = fakefurStrandTurn() * transpose(root.posedFromRest);

    FakeFurShell shell;
    shell.offset = millimeters * fakefurHairCurve_(base, tip, t);
    // Chosen: wet hair lies on the skin, and is lit partly as the skin that it has leant over.
    shell.normal = normalize(root.normal + 0.32 * coat.clumping * coat.curvature * (flattened * shell.offset));
    shell.across = across;
    shell.shows = hair * joined + 4.0 * haze > 0.2;
    // Chosen: how much darker the skin is than the tufts over it.
    float contrast = mix(0.4, 0.8, coat.clumping);
    // Chosen: in the fringe, tips have no dark skin behind them to balance their light, least of all from close by.
    float fringe = mix(0.01 + 0.3 * (1.0 - steepness) * (1.0 - steepness), 0.04, coat.clumping);
    fringe += 0.03 * (1.0 - coat.clumping) * smoothstep(5.0, 9.0, cube / root.pixelSize);
    float hazeFringe = 0.05 * (1.0 - coat.clumping);
    shell.skinShade = -contrast * tuftShare;
    shell.data[0] = vec4(fakefurStrandTurn() * root.restPosition / cube, t);
    shell.data[1] = vec4(toLattice * (flattened * across) / FAKEFUR_TUFT_RADIUS_, level);
    shell.data[2] = vec4(toLattice * (flattened * along) / (dot(along, along) + 0.2), hair);
    shell.data[3] = vec4(toLattice * stride * perStrideSquared, perStrideSquared);
    shell.data[4] = vec4(haze, shell.skinShade - hazeFringe, hazeFringe + contrast - FAKEFUR_TUFT_DEPTH_ * seenHeight - fringe, coat.clumping);
    return shell;
}

// Scales the radiance of the skin by FakeFurShell.skinShade, or a shell's by FakeFurTuft.shade. Light coats fill their
// own shadows, so they vary less.
vec3 fakefurCoatShade(vec3 color, float shade) {
    return max(1.0 + shade * (0.62 - 0.36 * color), 0.0);
}

// A shell's radiance, from the far field's at its root: `gloss` is that of a black coat, and `matte` the rest.
// `sideLight` is the dot product of FakeFurShell.across and the mean direction to the lights, or 0.
vec3 fakefurTuftRadiance(FakeFurTuft tuft, vec3 color, vec3 matte, vec3 gloss, float sideLight) {
    // Chosen: on a light coat the glint alone is lost, so a little of each wet lock's own light gathers on its ridge.
    float gleam = 0.12 * min(matte.r, min(matte.g, matte.b));
    return fakefurCoatShade(color, tuft.shade + tuft.side * sideLight) * (matte + gloss + tuft.sparkle * (gloss + gleam));
}

#ifndef FAKEFUR_VERTEX_SHADER
// `pictures` is FurShaders.createTuftTexture().
FakeFurTuft fakefurTuft(sampler2D pictures, vec4 data[FAKEFUR_SHELL_VEC4S]) {
    // Multisampling reads varyings beyond a triangle's edge, so none is trusted to stay positive.
    // The nearest ball is in the middle of this cube, or at its nearest corner.
    vec3 offset = fract(data[0].xyz) - 0.5;
    offset -= dot(abs(offset), vec3(1.0)) > 0.75 ? 0.5 * sign(offset) : vec3(0.0);
    vec3 ball = floor(2.0 * (data[0].xyz - offset) + 0.5);
    float seed = fract(dot(ball, vec3(0.7549, 0.5698, 0.3819)));
    vec3 own = fract(vec3(37.3, 71.9, 113.7) * (seed * seed + seed));

    // Several shells cut the ray's way through the ball, and each draws its share. With too few, it would be a row of dots.
    float inside = max(FAKEFUR_TUFT_RADIUS_ * FAKEFUR_TUFT_RADIUS_ - dot(offset, offset), 0.0) * abs(data[3].w);
    float passed = dot(offset, data[3].xyz);
    float perHalfChord = inversesqrt(inside + passed * passed + 1e-6);
    float share = inside * perHalfChord * perHalfChord * perHalfChord * clamp(2.0 - 1.6 * perHalfChord, 0.0, 1.0);

    float t = data[0].w + dot(offset, data[2].xyz);
    float side = dot(offset, data[1].xyz);
    // Hair changes slowly along its length, so the picture is filtered only across it. Each tuft changes level by itself.
    float width = exp2(clamp(floor(data[1].w + own.y), 1.0, 6.0));
    float column = 2.0 * FAKEFUR_TUFT_KINDS_ * (FAKEFUR_TUFT_SIZE_.x - width)
        + width * (floor(own.x * FAKEFUR_TUFT_KINDS_) + 0.5 + 0.5 * clamp(side, -1.0, 1.0));
    column = max(column - 0.5, 0.0);
    ivec2 left = ivec2(column, FAKEFUR_TUFT_SIZE_.y * clamp(t * (1.0 + 0.3 * own.y), 0.0, 0.999));
    vec4 texel = mix(texelFetch(pictures, left, 0), texelFetch(pictures, left + ivec2(1, 0), 0), fract(column));

    // Each tuft gathers into a lock at its own moment, and the shortest join their neighbours.
    float gathered = clamp(2.2 * data[4].w - 0.1 - own.z, 0.0, 1.0);
    float hair = mix(texel.r, own.y < 0.8 ? texel.b : 0.0, gathered) * clamp(share * data[2].w, 0.0, 1.3);
    float haze = max(data[4].x, 0.0) * max(1.0 + 7.0 * (texel.g - 0.5), 0.0);

    float hairShade = data[4].z + FAKEFUR_TUFT_DEPTH_ * t + mix(2.8, 1.6, gathered) * (texel.g - 0.5) + 0.35 * (own.z - 0.5);
    float hairShare = min(hair, 1.0) / (min(hair, 1.0) + haze * max(1.0 - hair, 0.0) + 1e-6);

    FakeFurTuft tuft;
    tuft.alpha = min(hair + haze * max(1.0 - hair, 0.0), 1.0);
    tuft.shade = data[4].y + hairShade * hairShare;
    tuft.side = hairShare * side * (0.7 + 2.8 * gathered);
    tuft.sparkle = hairShare * gathered * (13.0 * texel.a - 1.0);
    return tuft;
}
#endif
