// The coat and colour at a point, under the host's wetness and any painted fluids.

uniform sampler2D fakefurFluidMap;
uniform vec2 fakefurFluidState;     // 1 if there is a map, and the drying that it owes
uniform vec3 fakefurFluidColors[3]; // negative for the usual ones

FakeFurFluids fakefurReadFluids(vec2 uv, vec2 paintUv) {
#ifndef FAKEFUR_PAINT_UV
    return FakeFurFluids(fakefurReadWetness(uv), 0.0, 0.0, 0.0);
#elif defined(FAKEFUR_VERTEX_SHADER)
    // The coarsest level, which is nearest to the spacing of vertices.
    return fakefurFluids(fakefurFluidState.x * textureLod(fakefurFluidMap, paintUv, 5.0), fakefurFluidState.y, fakefurReadWetness(uv));
#else
    return fakefurFluids(fakefurFluidState.x * texture(fakefurFluidMap, paintUv), fakefurFluidState.y, fakefurReadWetness(uv));
#endif
}

FakeFurCoat fakefurCoatUnder(FakeFurFluids fluids) {
#ifdef FAKEFUR_PAINT_UV
    return fakefurSoiledCoat(fakefurCoat, fluids);
#else
    return fakefurUnpackCoat(fakefurCoat, fluids.wetness);
#endif
}

vec3 fakefurColorUnder(FakeFurFluids fluids, vec3 color) {
#ifdef FAKEFUR_PAINT_UV
    FakeFurFluidColors colors = FAKEFUR_FLUID_COLORS;
    colors.dirt = fakefurFluidColors[0].r < 0.0 ? colors.dirt : fakefurFluidColors[0];
    colors.amber = fakefurFluidColors[1].r < 0.0 ? colors.amber : fakefurFluidColors[1];
    colors.pale = fakefurFluidColors[2].r < 0.0 ? colors.pale : fakefurFluidColors[2];
    return fakefurSoiledColor(color, fluids, colors);
#else
    return color;
#endif
}

// The colour that a shell's light is in proportion to. Paint can wet a coat between vertices, so there it includes the film.
vec3 fakefurShellColor(FakeFurCoat coat, vec3 color) {
#if defined(FAKEFUR_PAINT_UV) && defined(FAKEFUR_PHYSICAL)
    return fakefurUnderFilm(color, coat.filmEscape);
#else
    return color;
#endif
}
