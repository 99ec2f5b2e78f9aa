// The coat and colour at a point, under the host's wetness and any painted fluids.

uniform sampler2D fakefurFluidMap;
uniform vec2 fakefurFluidState;     // 1 if there is a map, and the drying that it owes
uniform sampler2D fakefurFarFluidMap;
uniform vec4 fakefurFarBox[2];      // a corner and cells in a unit, then the numbers of cells

FakeFurFluids fakefurReadFluids(vec2 uv, vec2 paintUv) {
#ifndef FAKEFUR_PAINT_UV
    return FakeFurFluids(fakefurReadWetness(uv), 0.0, 0.0, 0.0);
#elif defined(FAKEFUR_GUIDES)
    // A level that is nearest to the spacing of guides.
    float level = log2(float(textureSize(fakefurFluidMap, 0).x) / 256.0);
    return fakefurFluids(fakefurFluidState.x * textureLod(fakefurFluidMap, paintUv, level), fakefurFluidState.y, fakefurReadWetness(uv));
#elif defined(FAKEFUR_VERTEX_SHADER)
    // The coarsest level, which is nearest to the spacing of vertices.
    return fakefurFluids(fakefurFluidState.x * textureLod(fakefurFluidMap, paintUv, 5.0), fakefurFluidState.y, fakefurReadWetness(uv));
#else
    return fakefurFluids(fakefurFluidState.x * texture(fakefurFluidMap, paintUv), fakefurFluidState.y, fakefurReadWetness(uv));
#endif
}

#if defined(FAKEFUR_PAINT_UV) && !defined(FAKEFUR_VERTEX_SHADER)
// Once a pixel outgrows the map's last mipmap, the far grid takes over. `place` is in its cells.
FakeFurFluids fakefurReadFluidsAtAnyDistance(vec2 uv, vec2 paintUv, vec3 place) {
    vec3 cells = fakefurFarBox[1].xyz;
    vec3 at = clamp(place, vec3(0.5), cells - 0.5);
    float slice = floor(at.z - 0.5);
    vec2 size = vec2(cells.x, cells.y * cells.z);
    vec4 below = textureLod(fakefurFarFluidMap, (at.xy + vec2(0.0, cells.y * slice)) / size, 0.0);
    vec4 above = textureLod(fakefurFarFluidMap, (at.xy + vec2(0.0, cells.y * (slice + 1.0))) / size, 0.0);
    // By the pixel's shorter axis, so that an outline seen from close by is not far.
    vec3 stepX = dFdx(place);
    vec3 stepY = dFdy(place);
    float far = smoothstep(0.18, 0.6, length(cross(stepX, stepY)) / max(max(length(stepX), length(stepY)), 1e-12));
    vec4 texel = mix(texture(fakefurFluidMap, paintUv), mix(below, above, at.z - 0.5 - slice), far);
    return fakefurFluids(fakefurFluidState.x * texel, fakefurFluidState.y, fakefurReadWetness(uv));
}
#endif

FakeFurCoat fakefurCoatUnder(FakeFurFluids fluids) {
#ifdef FAKEFUR_PAINT_UV
    return fakefurSoiledCoat(fakefurCoat, fluids);
#elif defined(FAKEFUR_PER_VERTEX_COAT)
    return fakefurUnpackBlendedCoat_(fakefurEvenCoat);
#else
    return fakefurUnpackCoat(fakefurCoat, fluids.wetness);
#endif
}

vec3 fakefurColorUnder(FakeFurFluids fluids, vec3 color) {
#ifdef FAKEFUR_PAINT_UV
    return fakefurSoiledColor(color, fluids, fakefurChosenColors());
#else
    return color;
#endif
}

// The colour that a shell's light is in proportion to. Paint can wet a coat between vertices, so there it includes the film.
vec3 fakefurShellColor(FakeFurCoat coat, vec3 color) {
#if defined(FAKEFUR_PAINT_UV) && defined(FAKEFUR_PHYSICAL)
    return fakefurUnderFilm_(color, coat.filmEscape);
#else
    return color;
#endif
}
