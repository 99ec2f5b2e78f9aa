// What painted fluids do to a coat, or to any other surface. Needs coat.glsl and shells.glsl. All numbers here are chosen by eye.

// Each from 0 to 1.
struct FakeFurFluids {
    float wetness;
    float stickiness;
    float dirt;
    float paleness; // of what is sticky
};

// Linear colours.
struct FakeFurFluidColors {
    vec3 dirt;
    vec3 amber;
    vec3 pale;
};

const FakeFurFluidColors FAKEFUR_FLUID_COLORS = FakeFurFluidColors(vec3(0.15, 0.095, 0.05), vec3(0.8, 0.46, 0.012), vec3(0.93, 0.91, 0.84));

// `texel` is from FluidMap.texture(), or zero if there is none, and `owedDrying` is FluidMap.owedDrying(). `wetness` is any
// other that the surface has.
FakeFurFluids fakefurFluids(vec4 texel, float owedDrying, float wetness) {
    float painted = clamp(2.0 * texel.r - owedDrying, 0.0, 1.0);
    return FakeFurFluids(mix(wetness, 1.0, painted), texel.g, texel.b, min(texel.a / max(texel.g, 1e-3), 1.0));
}

// The colour of a surface under the fluids, before water darkens it. Amber liquid tints what is under it, and pale liquid covers it.
vec3 fakefurSoiledColor(vec3 color, FakeFurFluids fluids, FakeFurFluidColors colors) {
    vec3 dirty = mix(color, colors.dirt * (0.8 + 0.5 * color), 0.95 * fluids.dirt * (2.0 - fluids.dirt));
    // Over a dark surface only light scattered inside the liquid comes back, and that is more deeply coloured.
    vec3 scattered = 0.38 * mix(0.8 * sqrt(colors.amber), vec3(1.0), max(dirty.r, max(dirty.g, dirty.b)));
    vec3 liquid = mix(colors.amber * (scattered + 0.55 * dirty), colors.pale, fluids.paleness);
    return mix(dirty, liquid, fluids.stickiness * mix(mix(0.6, 0.3, fluids.paleness), 0.96, fluids.wetness));
}

// How far the hair is stuck together. Stains and dirt keep it so after drying.
float fakefurClumping_(FakeFurFluids fluids) {
    return max(fluids.wetness, max(0.8 * fluids.stickiness, 0.65 * fluids.dirt));
}

float fakefurGlaze_(FakeFurFluids fluids) {
    return smoothstep(0.25, 0.8, fluids.stickiness) * smoothstep(0.1, 0.6, fluids.wetness);
}

// Changes a fragment's shell data before fakefurTuft: locks gather where there is paint, and sink into thick liquid.
void fakefurSoilShell(inout vec4 data[FAKEFUR_SHELL_VEC4S], FakeFurFluids fluids) {
    FakeFurSlice_ slice = fakefurUnpackSlice_(data);
    slice.clumping = fakefurClumping_(fluids);
    slice.opacity *= 1.0 - fakefurGlaze_(fluids);
    fakefurPackSlice_(slice, data);
}

// Use it in place of fakefurUnpackCoat.
FakeFurCoat fakefurSoiledCoat(vec4 data[FAKEFUR_COAT_VEC4S], FakeFurFluids fluids) {
    FakeFurCoat coat = fakefurUnpackCoat(data, fluids.wetness);
    FakeFurCoat matted = fakefurUnpackCoat(data, fakefurClumping_(fluids));
    coat.clumping = matted.clumping;
    coat.overcoatLean = matted.overcoatLean;
    coat.undercoatHeight = matted.undercoatHeight;
    coat.glaze = fakefurGlaze_(fluids);
    coat.overcoatLength *= 1.0 - 0.6 * coat.glaze;
    float clean = 1.0 - 0.85 * fluids.dirt;
    coat.highlight *= clean;
    coat.specular *= clean;
    coat.translucency *= clean;
    coat.sheen *= clean;
    return coat;
}
