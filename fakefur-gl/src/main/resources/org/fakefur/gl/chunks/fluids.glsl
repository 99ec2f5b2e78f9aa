// What painted fluids do to a coat, or to any other surface. Needs coat.glsl and shells.glsl. All numbers here are chosen by eye.

// Each from 0 to 1.
struct FakeFurFluids {
    float wetness;
    float stickiness;
    float dirt;
    float paleness; // of what is sticky
    float snow;     // its depth
    float colored;  // the share that is under fluids with colours of their own
    vec3 color;     // theirs, mixed, and as dry as they are
    float opacity;
    float gloss;
    float crust;    // their dirt
};

// The struct once had only these four fields, and its constructor still takes just them.
#define FakeFurFluids(wetness, stickiness, dirt, paleness) FakeFurFluids(wetness, stickiness, dirt, paleness, 0.0, 0.0, vec3(0.0), 0.0, 0.0, 0.0)

// Linear colours.
struct FakeFurFluidColors {
    vec3 dirt;
    vec3 amber;
    vec3 pale;
};

const FakeFurFluidColors FAKEFUR_FLUID_COLORS = FakeFurFluidColors(vec3(0.15, 0.095, 0.05), vec3(0.8, 0.46, 0.012), vec3(0.93, 0.91, 0.84));

const vec3 FAKEFUR_SNOW_COLOR_ = vec3(0.9, 0.93, 0.98);

// `texel` is from FluidMap.texture(), or zero if there is none, and `owedDrying` is FluidMap.owedDrying(). `wetness` is any
// other that the surface has.
FakeFurFluids fakefurFluids(vec4 texel, float owedDrying, float wetness) {
    float painted = clamp(2.0 * texel.r - owedDrying, 0.0, 1.0);
    return FakeFurFluids(mix(wetness, 1.0, painted), texel.g, texel.b, min(texel.a / max(texel.g, 1e-3), 1.0));
}

// `map` is FluidMap.colorTexture(). While that is 0, use mat3x4(0.0) instead.
mat3x4 fakefurFluidColorTexels(highp sampler2DArray map, vec2 uv) {
    return mat3x4(texture(map, vec3(uv, 0.0)), texture(map, vec3(uv, 1.0)), texture(map, vec3(uv, 2.0)));
}

float fakefurDryness_(FakeFurFluids fluids) {
    return 1.0 - smoothstep(0.05, 0.6, fluids.wetness);
}

// With the fluids that have colours of their own, and snow. FluidChannels.java lays out `colorTexels`.
FakeFurFluids fakefurFluids(vec4 texel, mat3x4 colorTexels, float owedDrying, float wetness) {
    FakeFurFluids fluids = fakefurFluids(texel, owedDrying, wetness);
    float amount = colorTexels[0].a;
    float perAmount = 1.0 / max(amount, 1e-3);
    fluids.snow = colorTexels[2].a;
    fluids.colored = min(1.04 * amount * (2.0 - amount), 1.0);
    fluids.color = min(mix(colorTexels[0].rgb, colorTexels[1].rgb, fakefurDryness_(fluids)) * perAmount, 1.0);
    fluids.opacity = min(colorTexels[1].a * perAmount, 1.0);
    fluids.gloss = min(colorTexels[2].r * perAmount, 1.0);
    fluids.crust = min(colorTexels[2].b * perAmount, 1.0);
    return fluids;
}

// Air takes the place of water between the grains, so dirt dries paler and greyer.
vec3 fakefurDriedDirt_(vec3 wet, float dryness) {
    return mix(0.85 * wet, 0.85 * sqrt(wet), 0.38 * dryness * (1.0 - max(wet.r, max(wet.g, wet.b))));
}

float fakefurDirtiness_(FakeFurFluids fluids) {
    return mix(fluids.dirt, fluids.crust, fluids.colored);
}

// The share that snow hides.
float fakefurSnowCover_(float depth) {
    return smoothstep(0.06, 0.42, depth);
}

// The colour of a surface under the fluids, before water darkens it. It is linear in `color`. Amber liquid tints what is under it, and pale liquid covers it.
vec3 fakefurSoiledColor(vec3 color, FakeFurFluids fluids, FakeFurFluidColors colors) {
    float dryness = fakefurDryness_(fluids);
    vec3 dirty = mix(color, fakefurDriedDirt_(colors.dirt, dryness) * (0.8 + 0.5 * color), 0.95 * fluids.dirt * (2.0 - fluids.dirt));
    // Over a dark surface only light scattered inside the liquid comes back, and that is more deeply coloured.
    vec3 scattered = 0.38 * mix(0.8 * sqrt(colors.amber), vec3(1.0), max(dirty.r, max(dirty.g, dirty.b)));
    vec3 liquid = mix(colors.amber * (scattered + 0.55 * dirty), colors.pale, fluids.paleness);
    vec3 stained = mix(dirty, liquid, fluids.stickiness * mix(mix(0.6, 0.3, fluids.paleness), 0.96, fluids.wetness));
    vec3 own = mix(fluids.color, fakefurDriedDirt_(fluids.color, dryness), fluids.crust) * mix(0.1 + 0.9 * stained, vec3(1.0), fluids.opacity);
    return mix(mix(stained, own, fluids.colored), FAKEFUR_SNOW_COLOR_, fakefurSnowCover_(fluids.snow));
}

// How far the hair is stuck together. Stains and dirt keep it so after drying.
float fakefurClumping_(FakeFurFluids fluids) {
    return max(max(fluids.wetness, 0.75 * fluids.colored), max(0.8 * fluids.stickiness, 0.65 * fluids.dirt));
}

// How far thick dirt has filled the coat.
float fakefurCaking_(FakeFurFluids fluids) {
    return smoothstep(0.55, 0.95, fakefurDirtiness_(fluids)) * (1.0 - fakefurSnowCover_(fluids.snow));
}

float fakefurGlaze_(FakeFurFluids fluids) {
    float thick = max(smoothstep(0.25, 0.8, fluids.stickiness), fluids.gloss * smoothstep(0.4, 0.95, fluids.colored));
    thick = max(thick, 0.35 * fakefurCaking_(fluids));
    return thick * smoothstep(0.1, 0.6, fluids.wetness) * (1.0 - fakefurSnowCover_(fluids.snow));
}

// Changes a fragment's shell data before fakefurTuft: locks gather where there is paint, and sink into thick liquid.
void fakefurSoilShell(inout vec4 data[FAKEFUR_SHELL_VEC4S], FakeFurFluids fluids) {
    FakeFurSlice_ slice = fakefurUnpackSlice_(data);
    slice.clumping = fakefurClumping_(fluids);
    slice.opacity *= 1.0 - max(fakefurGlaze_(fluids), 0.5 * fakefurCaking_(fluids));
    fakefurPackSlice_(slice, data);
}

// Use it in place of fakefurUnpackCoat.
FakeFurCoat fakefurSoiledCoat(vec4 data[FAKEFUR_COAT_VEC4S], FakeFurFluids fluids) {
    FakeFurCoat coat = fakefurUnpackCoat(data, fluids.wetness * (1.0 - fakefurSnowCover_(fluids.snow)));
    FakeFurCoat matted = fakefurUnpackCoat(data, fakefurClumping_(fluids));
    coat.clumping = matted.clumping;
    coat.overcoatLean = matted.overcoatLean;
    coat.undercoatHeight = matted.undercoatHeight;
    coat.glaze = fakefurGlaze_(fluids);
    coat.overcoatLength *= 1.0 - 0.6 * coat.glaze;
    float clean = 1.0 - 0.85 * max(max(fluids.dirt, fluids.colored * fluids.opacity), fakefurSnowCover_(fluids.snow));
    coat.highlight *= clean;
    coat.specular *= clean;
    coat.translucency *= clean;
    coat.sheen *= clean;
    return coat;
}
