// Single hairs and wet locks, as departures from the far field that average to nothing. Needs coat.glsl.

struct FakeFurStrands {
    float shade;    // added to 1, it scales the light
    float tilt;     // of the hair, out of the coat
    float slope;    // of a lock's side, towards cross(normal, hair)
    float sparkle;  // added to 1, it scales the glint
    vec3 lump;      // the slope of sticky liquid, across and along the hair; and the share of it that pixels resolve
};

const FakeFurStrands FAKEFUR_NO_STRANDS = FakeFurStrands(0.0, 0.0, 0.0, 0.0, vec3(0.0));

// As StrandPattern.java paints it.
const float FAKEFUR_PATTERN_TEXELS_ = 512.0;
const float FAKEFUR_PATTERN_CELLS_ = 3.0;

// The pattern lies in cells of space, two hair lengths wide. This odd turn keeps a flat mesh out of their walls.
mat3 fakefurStrandTurn() {
    return mat3(0.6, 0.64, -0.48, -0.8, 0.48, -0.36, 0.0, 0.6, 0.8);
}

// The unit direction along the skin and across a comb. The nudge gives one even to a comb along the normal.
vec3 fakefurStrandAcross(vec3 normal, vec3 comb) {
    vec3 across = cross(normal, comb * inversesqrt(max(dot(comb, comb), 1e-36)) + vec3(1e-3, 0.0, 0.0));
    return across * inversesqrt(max(dot(across, across), 1e-36));
}

// Each cell of space lays its own piece of the pattern along the comb, so the pattern needs no UVs.
vec2 fakefurCellUv_(vec3 cell, vec3 offset, vec3 along, vec3 across) {
    vec2 shuffle = vec2(dot(cell, vec3(0.7549, 0.5698, 0.4302)), dot(cell, vec3(0.3819, 0.8192, 0.6710)));
    return shuffle + vec2(dot(offset, across), dot(offset, along)) / FAKEFUR_PATTERN_CELLS_;
}

// Chosen: thick liquid lies in smooth lumps about 35 mm apart. `footprint` is a pixel's squared width, in cells.
vec3 fakefurLump_(vec3 place, float footprint, float cellMillimeters) {
    float radiansPerCell = 0.18 * cellMillimeters;
    vec3 phase = radiansPerCell * place;
    phase += 1.3 * sin(0.61 * phase.yzx + 0.37 * phase.zxy);
    vec3 waves = sin(phase);
    float resolved = 1.0 - smoothstep(0.3, 1.0, radiansPerCell * sqrt(footprint));
    return resolved * vec3(0.26 * (waves.x + waves.y), 0.2 * (waves.z - waves.y), 1.0);
}

#ifndef FAKEFUR_VERTEX_SHADER
// `pattern` is FurShaders.createStrandTexture(). `place` is fakefurStrandTurn() * the rest position in millimetres /
// (2 * coat.hairLength). `along` is the unit comb at rest and `across` is cross(normal, along), both turned likewise.
FakeFurStrands fakefurStrands(sampler2D pattern, FakeFurCoat coat, vec3 place, vec3 along, vec3 across) {
    vec3 stepX = dFdx(place);
    vec3 stepY = dFdy(place);
    vec2 stepAcross = vec2(dot(stepX, across), dot(stepY, across));
    vec2 stepAlong = vec2(dot(stepX, along), dot(stepY, along));
    // Hairs change slowly along their length, so that axis needs less filtering.
    float footprint = max(dot(stepAcross, stepAcross), 0.25 * dot(stepAlong, stepAlong));
    // The level whose blur has the variance of a pixel's box. It has about three texels to the pixel, so it cannot alias.
    const float texelsPerCell = FAKEFUR_PATTERN_TEXELS_ / FAKEFUR_PATTERN_CELLS_;
    float level = 0.5 * log2(1.0 + footprint * (texelsPerCell * texelsPerCell * 3.0 / 32.0));

    // Two lattices, half a cell apart. Each fades out at its own walls, where the other is strongest.
    vec3 cell = floor(place);
    vec3 offset = place - cell - 0.5;
    vec3 corner = floor(place + 0.5);
    vec3 fromCenter = abs(offset);
    vec3 fromWall = 0.5 - fromCenter;
    vec2 weights = vec2(fromWall.x * fromWall.y * fromWall.z, fromCenter.x * fromCenter.y * fromCenter.z);
    // Unit length, not unit sum, keeps the contrast of a blend of independent noises (Heitz and Neyret).
    // The floor softens the places where both vanish, which would otherwise be an unfiltered edge.
    weights *= inversesqrt(dot(weights, weights) + 1.5e-5);
    vec4 first = textureLod(pattern, fakefurCellUv_(cell, offset, along, across), level);
    vec4 second = textureLod(pattern, fakefurCellUv_(corner, place - corner, along, across) + 0.5, level);
    const vec4 mean = vec4(128.0, 128.0, 32.0, 128.0) / 255.0;
    vec4 texel = weights.x * (first - mean) + weights.y * (second - mean);
    texel *= min(coat.hairArea, 1.0); // Few hairs make little pattern.
    texel.rg *= 1.0 - 0.5 * coat.glaze; // Liquid fills the gaps.

    FakeFurStrands strands;
    float gathered = coat.clumping * (2.0 - coat.clumping);
    strands.shade = 2.0 * mix(texel.r, texel.g, gathered);
    // From the pattern that is not showing, so that the highlight does not merely follow the shade.
    strands.tilt = 2.0 * mix(texel.g, texel.r, gathered);
    strands.slope = 2.0 * texel.a * gathered;
    // A plain blend, which cannot go below -1.
    strands.sparkle = texel.b / (mean.b * max(weights.x + weights.y, 1.0));
    strands.lump = coat.glaze > 0.0 ? fakefurLump_(place, footprint, 2.0 * coat.lengthUnderShells) : vec3(0.0);
    return strands;
}
#endif
