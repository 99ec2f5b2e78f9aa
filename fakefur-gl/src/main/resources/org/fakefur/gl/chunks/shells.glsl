// Shells: copies of the mesh that rise along the hair. Needs coat.glsl, hair.glsl and strands.glsl.
//
// Tufts grow from the discs in which the skin cuts a packing of balls, so they need no UVs. Each tuft is a picture that
// turns to the eye, and a shell draws the stretch of it that passes through that shell, at the height where the ray
// comes nearest to the tuft. Neighbouring shells therefore join up, however far apart they are on screen.
// Water gathers the tufts in each cell of a coarser packing into one lock.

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

// Fitted by `fit-shells`, and explained by fakefurTuftCover_. Fit them again after any change to how tufts look.
const vec4 FAKEFUR_DRY_TUFTS_ = vec4(0.388, 0.479, 0.608, 0.257);
const vec4 FAKEFUR_WET_TUFTS_ = vec4(0.308, 0.194, 0.678, 0.360);
const float FAKEFUR_MEAN_GLINT_ = 0.0846;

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

// The stretch of hair that one shell draws, in shares of the hair's length.
struct FakeFurSlab_ {
    int index;
    float count;    // at least 1
    float presence; // below 1 while the only shell fades in
    float spacing;
    float low;
    float high;
    float middle;
};

FakeFurSlab_ fakefurSlab_(int index, float count) {
    FakeFurSlab_ slab;
    slab.index = index;
    slab.count = max(count, 1.0);
    slab.presence = min(count, 1.0);
    slab.spacing = (FAKEFUR_SHELL_SPAN_.y - FAKEFUR_SHELL_SPAN_.x) / slab.count;
    slab.low = FAKEFUR_SHELL_SPAN_.x + slab.spacing * float(index);
    slab.high = min(slab.low + slab.spacing, FAKEFUR_SHELL_SPAN_.y);
    slab.middle = 0.5 * (slab.low + slab.high);
    return slab;
}

// The hair at a root, and how the eye sees it.
struct FakeFurHairView_ {
    vec3 base;        // unit headings
    vec3 tip;
    vec3 typical;
    float millimeters;
    float cube;       // mm
    float cubes;      // the hair's length
    float cubePixels;
    float facing;     // the cosine between the normal and the eye
    float steepness;  // the same, kept safe to divide by
    float rim;        // a shell fades out towards its own outline, which would show as a layer
};

FakeFurHairView_ fakefurHairView_(FakeFurCoat coat, FakeFurRoot root) {
    FakeFurHairView_ view;
    view.millimeters = fakefurHairShape_(coat, root, view.base, view.tip);
    view.typical = normalize(mix(view.base, view.tip, 0.6));
    view.cube = FAKEFUR_TUFT_SPACING_ * coat.hairLength;
    view.cubes = view.millimeters / view.cube;
    view.cubePixels = view.cube / root.pixelSize;
    view.facing = dot(root.normal, root.toEye);
    view.steepness = max(view.facing, 0.12);
    view.rim = clamp(6.0 * view.facing - 0.15, 0.0, 1.0);
    return view;
}

// How far a ray moves among the roots, in cubes, while it passes the whole length of hair with this heading.
vec3 fakefurRayAmongRoots_(FakeFurRoot root, FakeFurHairView_ view, vec3 heading) {
    vec3 run = view.cubes * (root.toEye * (dot(heading, root.normal) / view.steepness) - heading);
    return run - root.normal * dot(root.normal, run);
}

// What a shell counts for when only one in 2^thinning is needed. The four of a group always add up to 4.
float fakefurShellWeight_(int index, float thinning) {
    float kept = (index & 3) == 3 ? max(1.0 + thinning, 2.0 * thinning) : min(1.0 + thinning, 4.0 - 2.0 * thinning);
    return max((index & 1) == 0 ? 1.0 - thinning : kept, 0.0);
}

// Where hair is short or seen from above, a half or a quarter of the shells draw it as well, and the rest fade out.
struct FakeFurThinning_ {
    float weight; // what this shell counts for
    float joined; // 0 to 1: how well the shells that are left join a tuft up
};

FakeFurThinning_ fakefurThinShells_(FakeFurCoat coat, FakeFurRoot root, FakeFurHairView_ view, FakeFurSlab_ slab) {
    // Chosen: a longer stride between shells leaves ribs in the tufts that are far enough apart to see.
    const vec2 longestPixels = vec2(3.4, 1.8); // dry and wet
    const vec2 longestCubes = vec2(0.1, 0.3);  // at least and at most
    const float fewestShells = 3.0;
    // Chosen: between these strides, in a ball's radii, a tuft falls apart. Narrow wet ones start sooner.
    vec2 breakingStride = vec2(mix(0.3, 0.12, coat.clumping), 1.28);

    float stride = slab.spacing * length(fakefurRayAmongRoots_(root, view, view.typical)) + 0.02;
    float longest = clamp(mix(longestPixels.x, longestPixels.y, coat.clumping) / view.cubePixels, longestCubes.x, longestCubes.y);
    float halvings = log2(longest / stride);
    float mostHalvings = clamp(log2(slab.count / fewestShells), 0.0, 2.0);
    // Chosen: ribs do not show deep in the coat, where the tufts above hide them.
    float hiddenHalvings = clamp(3.2 - 5.0 * slab.middle, 0.0, 1.2);
    float weight = fakefurShellWeight_(slab.index, clamp(halvings + hiddenHalvings, 0.0, mostHalvings));
    float thinnedStride = stride * exp2(clamp(halvings, 0.0, mostHalvings)) / FAKEFUR_TUFT_RADIUS_;
    return FakeFurThinning_(weight * slab.presence * view.rim, 1.0 - smoothstep(breakingStride.x, breakingStride.y, thinnedStride));
}

// What all the shells together show of the tufts. Shading is balanced on it.
struct FakeFurTuftCover_ {
    float resolved;  // 0 to 1: how far pixels can tell tufts apart
    float crowding;  // grows with the number of tufts that a ray passes
    float shown;     // the part of their optical depth that is drawn as tufts
    float depth;     // optical
    float share;     // of the view
    float meanShade; // of the tufts' and locks' own shade, over that share
};

// The fitted constants are two straight lines: depth against crowding, and mean shade against share. ShellFit.java is the twin.
FakeFurTuftCover_ fakefurTuftCover_(FakeFurCoat coat, FakeFurRoot root, FakeFurHairView_ view, FakeFurSlab_ slab, float joined) {
    // Chosen: tufts fade in as a cube grows to this many pixels, and as hair grows to this many cubes.
    const vec2 resolvingPixels = vec2(1.5, 5.0);
    const vec2 resolvingCubes = vec2(0.9, 2.3);
    // Chosen: wet tufts are drawn more than opaque, so they cover more than their share while they fade.
    const float wetOverdraw = 0.4;
    vec4 fitted = mix(FAKEFUR_DRY_TUFTS_, FAKEFUR_WET_TUFTS_, coat.clumping);

    FakeFurTuftCover_ cover;
    cover.resolved = coat.overcoatFullness * smoothstep(resolvingPixels.x, resolvingPixels.y, view.cubePixels)
        * smoothstep(resolvingCubes.x, resolvingCubes.y, view.cubes / max(view.facing, 0.3));
    cover.crowding = (view.cubes * fakefurSineFromCosine_(dot(view.typical, root.toEye)) + 0.5) / view.steepness;
    cover.shown = cover.resolved * (1.0 + wetOverdraw * coat.clumping * (1.0 - cover.resolved)) * joined * slab.presence;
    cover.depth = fitted.x * cover.crowding + fitted.y;
    cover.share = view.rim * (1.0 - exp(-cover.depth * cover.shown));
    // Chosen: half-gathered tufts are a little darker than halfway between the two fits.
    cover.meanShade = fitted.z + fitted.w * cover.share - 0.12 * coat.clumping * (1.0 - coat.clumping);
    return cover;
}

// The undercoat, and tufts that do not show, are a haze. This is its optical depth in one slab.
float fakefurHazeDepth_(FakeFurCoat coat, FakeFurRoot root, FakeFurHairView_ view, FakeFurSlab_ slab, float hiddenTuftDepth) {
    const float undercoatDepthPerCube = 3.2; // chosen
    float top = max(coat.undercoatHeight, 1e-3);
    float undercoat = coat.undercoatFullness * undercoatDepthPerCube * view.cubes * dot(view.typical, root.normal) * top / view.steepness;
    float low = slab.index == 0 ? 0.0 : slab.low;
    return hiddenTuftDepth * (fakefurHairAbove_(low) - fakefurHairAbove_(slab.high))
        + undercoat * (fakefurHairAbove_(low / top) - fakefurHairAbove_(slab.high / top));
}

// 1 at the outline, and 0 where the skin shows the haze as well. Chosen: the fringe is seen more steeply on thin parts,
// where short hair grows, and where hair leans out past the outline.
float fakefurInFringe_(FakeFurRoot root, FakeFurHairView_ view) {
    float shortness = 1.0 - smoothstep(0.6, 1.8, view.cubes);
    float leaningOut = dot(view.typical, root.normal - view.facing * root.toEye);
    return 1.0 - smoothstep(0.2, 0.65, view.facing - max(0.28 * shortness, 0.5 * leaningOut));
}

// Chosen: in the fringe, tips have no dark skin behind them to balance their light, least of all from close by.
float fakefurFringeDimming_(FakeFurCoat coat, FakeFurHairView_ view) {
    float grazing = 1.0 - view.steepness;
    return 0.01 * (1.0 - coat.clumping) + 0.3 * grazing * grazing + 0.03 * smoothstep(5.0, 9.0, view.cubePixels);
}

// What FakeFurShell.data holds. Vectors are in the lattice's space, and lengths in its cubes.
struct FakeFurSlice_ {
    vec3 place;             // of the root
    float height;           // as a share of the hair's length
    vec3 across;            // dotted with an offset from a tuft's root: its side, from -1 to 1
    float level;            // log2 of the texels to draw across a tuft
    vec3 along;             // dotted with the same: the height to add
    float opacity;          // of tufts
    vec3 perStride;         // dotted with the same: the shells to go
    float perStrideSquared;
    float haze;             // optical depth
    float hazeShade;
    float tuftShade;        // added to the haze's
    float clumping;
};

void fakefurPackSlice_(FakeFurSlice_ slice, out vec4 data[FAKEFUR_SHELL_VEC4S]) {
    data[0] = vec4(slice.place, slice.height);
    data[1] = vec4(slice.across, slice.level);
    data[2] = vec4(slice.along, slice.opacity);
    data[3] = vec4(slice.perStride, slice.perStrideSquared);
    data[4] = vec4(slice.haze, slice.hazeShade, slice.tuftShade, slice.clumping);
}

FakeFurSlice_ fakefurUnpackSlice_(vec4 data[FAKEFUR_SHELL_VEC4S]) {
    return FakeFurSlice_(data[0].xyz, data[0].w, data[1].xyz, data[1].w, data[2].xyz, data[2].w, data[3].xyz, data[3].w,
        data[4].x, data[4].y, data[4].z, data[4].w);
}

// Turns the tufts' pictures to the eye. The slice has no opacity or shade yet. `across` is FakeFurShell.across.
FakeFurSlice_ fakefurFaceEye_(FakeFurRoot root, FakeFurHairView_ view, FakeFurSlab_ slab, out vec3 across) {
    const float texelsPerPixel = 1.25; // chosen
    // The small terms keep each axis finite where the eye looks along the hair.
    vec3 heading = normalize(mix(view.base, view.tip, slab.middle));
    across = cross(heading, root.toEye);
    across *= inversesqrt(dot(across, across) + 0.003);
    vec3 along = view.cubes * (heading - root.toEye * dot(heading, root.toEye));
    along /= dot(along, along) + 0.2;
    vec3 stride = slab.spacing * fakefurRayAmongRoots_(root, view, heading);
    float perStrideSquared = 1.0 / (dot(stride, stride) + 2e-3);

    mat3 toLattice = fakefurStrandTurn() * transpose(root.posedFromRest);
    return FakeFurSlice_(
        fakefurStrandTurn() * root.restPosition / view.cube, slab.middle,
        toLattice * (across - root.normal * dot(root.normal, across)) / FAKEFUR_TUFT_RADIUS_,
        log2(texelsPerPixel * 2.0 * FAKEFUR_TUFT_RADIUS_ * view.cubePixels),
        toLattice * (along - root.normal * dot(root.normal, along)), 0.0,
        toLattice * stride * perStrideSquared, perStrideSquared,
        0.0, 0.0, 0.0, 0.0);
}

// Chosen: wet hair lies on the skin, and is lit partly as the skin that it has leant over.
vec3 fakefurLeantNormal_(FakeFurCoat coat, vec3 normal, vec3 offset) {
    return normalize(normal + 0.32 * coat.clumping * coat.curvature * (offset - normal * dot(normal, offset)));
}

// Shell `index`, from 0, of `count`. The count may have a fraction: draw the next whole number, and the last fades in.
FakeFurShell fakefurShell(FakeFurCoat coat, FakeFurRoot root, int index, float count) {
    FakeFurSlab_ slab = fakefurSlab_(index, count);
    FakeFurHairView_ view = fakefurHairView_(coat, root);
    FakeFurThinning_ thinning = fakefurThinShells_(coat, root, view, slab);
    FakeFurTuftCover_ cover = fakefurTuftCover_(coat, root, view, slab, thinning.joined);
    // Chosen: wet hair leaves half the haze.
    float hiddenTuftDepth = (coat.overcoatFullness - cover.resolved * thinning.joined) * cover.depth * mix(1.0, 0.5, coat.clumping);

    // Chosen, dry and wet: how much darker the skin is than the tufts over it, and the haze than the skin.
    float skinDarkness = mix(0.4, 0.3 + 1.0 * cover.shown, coat.clumping);
    float hazeDarkness = mix(0.05, -0.4 * skinDarkness * cover.share, coat.clumping);
    float opacity = mix(2.0, 3.0, coat.clumping);

    FakeFurShell shell;
    shell.offset = view.millimeters * fakefurHairCurve_(view.base, view.tip, slab.middle);
    shell.normal = fakefurLeantNormal_(coat, root.normal, shell.offset);
    shell.skinShade = -skinDarkness * cover.share;

    FakeFurSlice_ slice = fakefurFaceEye_(root, view, slab, shell.across);
    slice.opacity = thinning.weight * cover.resolved * opacity * (slab.high - slab.low) / slab.spacing;
    slice.haze = thinning.weight * fakefurInFringe_(root, view) * fakefurHazeDepth_(coat, root, view, slab, hiddenTuftDepth);
    slice.hazeShade = shell.skinShade - hazeDarkness;
    slice.tuftShade = hazeDarkness + skinDarkness - cover.meanShade - fakefurFringeDimming_(coat, view);
    slice.clumping = coat.clumping;
    fakefurPackSlice_(slice, shell.data);
    // Chosen: anything fainter is not missed.
    shell.shows = slice.opacity * thinning.joined + 4.0 * slice.haze > 0.2;
    return shell;
}

// Scales the radiance of the skin by FakeFurShell.skinShade, or a shell's by FakeFurTuft.shade. Light coats fill their
// own shadows, so they vary less.
vec3 fakefurCoatShade(vec3 color, float shade) {
    return max(1.0 + shade * (0.62 - 0.36 * color), 0.0);
}

// Chosen: near 1 in the body's own highlight, where the film mirrors much of the light that arrives, and near 0 elsewhere.
float fakefurInHighlight_(vec3 color, vec3 matte, vec3 gloss) {
    // Both times the colour, which may be 0.
    float mirrored = dot(gloss, color);
    float arriving = dot(matte, vec3(1.0));
    return mirrored * mirrored / (mirrored * mirrored + 0.05 * arriving * arriving + 1e-20);
}

// A shell's radiance, from the far field's at its root: `gloss` is that of a black coat, and `matte` the rest.
// `sideLight` is the dot product of FakeFurShell.across and the mean direction to the lights, or 0.
vec3 fakefurTuftRadiance(FakeFurTuft tuft, vec3 color, vec3 matte, vec3 gloss, float sideLight) {
    // Chosen: elsewhere most of the gloss stays an even sheen.
    float sparkle = tuft.sparkle * mix(0.4, 1.0, fakefurInHighlight_(color, matte, gloss));
    // Any darker, and only the strongest channel of the colour would be left.
    float shade = max(tuft.shade + tuft.side * sideLight, -1.5);
    return fakefurCoatShade(color, shade) * (matte + gloss + sparkle * gloss);
}

#ifndef FAKEFUR_VERTEX_SHADER
// The offset from the nearest ball, which is in the middle of this cube or at its nearest corner.
vec3 fakefurFromBall_(vec3 place) {
    vec3 offset = fract(place) - 0.5;
    return dot(abs(offset), vec3(1.0)) > 0.75 ? fract(place + 0.5) - 0.5 : offset;
}

// Three numbers from 0 to 1 that belong to the ball at this place.
vec3 fakefurBallRandom_(vec3 center) {
    float seed = fract(dot(roundEven(2.0 * center), vec3(0.7549, 0.5698, 0.3819)));
    return fract(vec3(37.3, 71.9, 113.7) * (seed * seed + seed));
}

// A wet lock at one fragment. When dry it changes nothing.
struct FakeFurLock_ {
    vec3 place;    // among the roots, of the hair that water has drawn here
    float cover;   // 0 in the gaps between locks
    float side;
    float shade;
    float squeeze; // about log2 of how much narrower its tufts are
};

// Draws the tufts of a coarse cell sideways to a point. The skin cuts some cells through the middle and others at a corner,
// and each pulls with its own strength, so locks differ in size. All numbers are chosen.
FakeFurLock_ fakefurLock_(FakeFurSlice_ slice) {
    const float cubes = 2.6;
    // Bent, or locks would stand in rows on flat skin.
    vec3 place = slice.place * (1.0 / cubes);
    place.xy += 0.27 * fakefurWave_(vec2(0.23, 0.19) * place.yz);
    vec3 offset = fakefurFromBall_(place);
    vec3 own = fakefurBallRandom_(place - offset);
    float pull = slice.clumping * mix(1.2, 4.4, own.x);
    // Both barely change along a ray, so the shells still join up.
    float height = max(slice.height + cubes * dot(offset, slice.along) + 0.4 * (own.z - 0.5), 0.0);
    float side = dot(offset, slice.across) + 0.6 * (own.y - 0.5);
    float drawnIn = pull * height * height * side;
    vec3 moved = slice.across * (FAKEFUR_TUFT_RADIUS_ * FAKEFUR_TUFT_RADIUS_ * drawnIn);

    // Hair from beyond the cell's walls has gone to another lock.
    vec3 root = abs(offset + moved);
    float beyond = max(max(root.x, max(root.y, root.z)) - 0.5, 0.667 * dot(root, vec3(1.0)) - 0.5);

    FakeFurLock_ lock;
    lock.place = slice.place + cubes * moved;
    lock.cover = clamp(1.0 - 9.0 * beyond, 0.0, 1.0);
    float rootSide = clamp(side + drawnIn, -1.0, 1.0);
    lock.side = slice.clumping * rootSide;
    // A few locks are much lighter than the rest, and all are darker at their roots and edges.
    lock.shade = slice.clumping * (own.y * own.y * own.y + 1.3 * min(height, 0.85) - 0.8 * rootSide * rootSide);
    lock.squeeze = 0.3 * pull;
    return lock;
}

// Several shells cut the ray's way through the ball, and each draws its share. With too few, it would be a row of dots.
float fakefurShareOfTuft_(FakeFurSlice_ slice, vec3 offset) {
    float inside = max(FAKEFUR_TUFT_RADIUS_ * FAKEFUR_TUFT_RADIUS_ - dot(offset, offset), 0.0) * abs(slice.perStrideSquared);
    float passed = dot(offset, slice.perStride);
    float perHalfChord = inversesqrt(inside + passed * passed + 1e-6);
    return inside * perHalfChord * perHalfChord * perHalfChord * clamp(2.0 - 1.6 * perHalfChord, 0.0, 1.0);
}

// Hair changes slowly along its length, so the picture is filtered only across it. `kind` is from 0 to 1.
vec4 fakefurTuftTexel_(sampler2D pictures, float kind, float level, float side, float height) {
    float width = exp2(clamp(floor(level), 1.0, 6.0));
    float column = 2.0 * FAKEFUR_TUFT_KINDS_ * (FAKEFUR_TUFT_SIZE_.x - width)
        + width * (floor(kind * FAKEFUR_TUFT_KINDS_) + 0.5 + 0.5 * clamp(side, -1.0, 1.0));
    column = max(column - 0.5, 0.0);
    ivec2 left = ivec2(column, FAKEFUR_TUFT_SIZE_.y * clamp(height, 0.0, 0.999));
    return mix(texelFetch(pictures, left, 0), texelFetch(pictures, left + ivec2(1, 0), 0), fract(column));
}

// Chosen, dry and wet: tips are lighter than roots, and each hair and each tuft has its own tint, from -0.5 to 0.5.
float fakefurTuftShade_(float height, float hairTint, float tuftTint, float gathered) {
    return mix(1.5, 0.6, gathered) * height + mix(2.8, 2.4, gathered) * hairTint + 0.35 * tuftTint;
}

// `pictures` is FurShaders.createTuftTexture().
FakeFurTuft fakefurTuft(sampler2D pictures, vec4 data[FAKEFUR_SHELL_VEC4S]) {
    // Multisampling reads varyings beyond a triangle's edge, so none is trusted to stay positive.
    FakeFurSlice_ slice = fakefurUnpackSlice_(data);
    FakeFurLock_ lock = fakefurLock_(slice);
    vec3 offset = fakefurFromBall_(lock.place);
    vec3 own = fakefurBallRandom_(lock.place - offset);
    float height = slice.height + dot(offset, slice.along);
    float side = dot(offset, slice.across);
    // Each tuft has its own length, changes level by itself, and gathers at its own moment.
    vec4 texel = fakefurTuftTexel_(pictures, own.x, slice.level - lock.squeeze + own.y, side, height * (1.0 + 0.3 * own.y));
    float gathered = clamp(2.2 * slice.clumping - 0.1 - own.z, 0.0, 1.0);
    float hairTint = texel.g - 0.5;

    float opacity = clamp(fakefurShareOfTuft_(slice, offset) * slice.opacity, 0.0, 1.3);
    float hair = min(mix(texel.r, texel.b, gathered) * opacity * lock.cover, 1.0);
    float haze = max(slice.haze, 0.0) * max(1.0 + 7.0 * hairTint, 0.0) * (1.0 - hair);
    float hairShare = hair / (hair + haze + 1e-6);

    FakeFurTuft tuft;
    tuft.alpha = min(hair + haze, 1.0);
    tuft.shade = slice.hazeShade + hairShare * (slice.tuftShade + lock.shade + fakefurTuftShade_(height, hairTint, own.z - 0.5, gathered));
    tuft.side = hairShare * ((0.7 + 0.9 * gathered) * side + 1.7 * lock.side);
    tuft.sparkle = hairShare * gathered * (texel.a * (1.0 / FAKEFUR_MEAN_GLINT_) - 1.0);
    return tuft;
}
#endif
