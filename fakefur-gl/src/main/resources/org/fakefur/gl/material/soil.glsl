// The coat and colour at a point, under the host's wetness and any painted fluids.

uniform sampler2D fakefurFluidMap;
uniform vec3 fakefurFluidState; // 1 if there is a map, the drying that it owes, and 1 if there is a colour map
uniform vec4 fakefurFarBox[2];  // a corner and cells in a unit, then the numbers of cells

#ifdef FAKEFUR_COLORED_FLUIDS
uniform sampler2DArray fakefurFluidColorMap;
#endif

#if defined(FAKEFUR_GUIDES)
// A level that is nearest to the spacing of guides.
#define FAKEFUR_READ_PAINT(map, place) textureLod(map, place, log2(float(textureSize(map, 0).x) / 256.0))
#elif defined(FAKEFUR_VERTEX_SHADER)
// The coarsest level, which is nearest to the spacing of vertices.
#define FAKEFUR_READ_PAINT(map, place) textureLod(map, place, 5.0)
#else
#define FAKEFUR_READ_PAINT(map, place) texture(map, place)
#endif

mat3x4 fakefurReadColorTexels(vec2 paintUv) {
    mat3x4 texels = mat3x4(0.0);
#ifdef FAKEFUR_COLORED_FLUIDS
    if (fakefurFluidState.z > 0.0) {
        for (int layer = 0; layer < 3; layer++) {
            texels[layer] = FAKEFUR_READ_PAINT(fakefurFluidColorMap, vec3(paintUv, layer));
        }
    }
#endif
    return texels;
}

FakeFurFluids fakefurFluidsOf(vec4 texel, mat3x4 colorTexels, vec2 uv) {
#ifdef FAKEFUR_COLORED_FLUIDS
    return fakefurFluids(fakefurFluidState.x * texel, colorTexels, fakefurFluidState.y, fakefurReadWetness(uv));
#else
    return fakefurFluids(fakefurFluidState.x * texel, fakefurFluidState.y, fakefurReadWetness(uv));
#endif
}

FakeFurFluids fakefurReadFluids(vec2 uv, vec2 paintUv) {
#ifdef FAKEFUR_PAINT_UV
    return fakefurFluidsOf(FAKEFUR_READ_PAINT(fakefurFluidMap, paintUv), fakefurReadColorTexels(paintUv), uv);
#else
    return FakeFurFluids(fakefurReadWetness(uv), 0.0, 0.0, 0.0);
#endif
}

#if defined(FAKEFUR_PAINT_UV) && !defined(FAKEFUR_VERTEX_SHADER)
// With every map and six cascades there is no sampler left for the far grid, and the last mipmap has to do.
#if defined(FAKEFUR_COLORED_FLUIDS) && defined(FAKEFUR_DRYING_MAP) && defined(FAKEFUR_CASCADES)
#if FAKEFUR_CASCADES > 5
#define FAKEFUR_NO_FAR_GRID
#endif
#endif

#ifdef FAKEFUR_NO_FAR_GRID
FakeFurFluids fakefurReadFluidsAtAnyDistance(vec2 uv, vec2 paintUv, vec3 place) {
    return fakefurReadFluids(uv, paintUv);
}
#else
uniform sampler2D fakefurFarFluidMap;

// Grid 0 is the fluid map's, and the colour map's layers follow. `place` is in cells.
vec4 fakefurReadFarGrid(vec3 place, int grid) {
    vec3 cells = fakefurFarBox[1].xyz;
    vec3 at = clamp(place, vec3(0.5), cells - 0.5);
    float slice = floor(at.z - 0.5);
    vec2 size = vec2(cells.x * (1.0 + 3.0 * fakefurFluidState.z), cells.y * cells.z);
    vec2 below = at.xy + cells.xy * vec2(grid, slice);
    return mix(textureLod(fakefurFarFluidMap, below / size, 0.0), textureLod(fakefurFarFluidMap, (below + vec2(0.0, cells.y)) / size, 0.0), at.z - 0.5 - slice);
}

// Once a pixel outgrows the map's last mipmap, the far grid takes over.
FakeFurFluids fakefurReadFluidsAtAnyDistance(vec2 uv, vec2 paintUv, vec3 place) {
    // By the pixel's shorter axis, so that an outline seen from close by is not far.
    vec3 stepX = dFdx(place);
    vec3 stepY = dFdy(place);
    float far = smoothstep(0.18, 0.6, length(cross(stepX, stepY)) / max(max(length(stepX), length(stepY)), 1e-12));
    mat3x4 colorTexels = fakefurReadColorTexels(paintUv);
#ifdef FAKEFUR_COLORED_FLUIDS
    if (far * fakefurFluidState.z > 0.0) {
        for (int layer = 0; layer < 3; layer++) {
            colorTexels[layer] = mix(colorTexels[layer], fakefurReadFarGrid(place, 1 + layer), far);
        }
    }
#endif
    return fakefurFluidsOf(mix(texture(fakefurFluidMap, paintUv), fakefurReadFarGrid(place, 0), far), colorTexels, uv);
}
#endif
#endif

// Snow keeps off bare skin, and so off the eyes and nose.
float fakefurHoldsSnow(float mask) {
    return smoothstep(0.6, 1.0, mask);
}

// How far fluids hide a skin that has a colour of its own.
float fakefurSoilOnSkin(FakeFurFluids fluids) {
    return max(max(fluids.dirt, fluids.stickiness), max(fluids.colored, fakefurSnowCover_(fluids.snow)));
}

FakeFurCoat fakefurCoatUnder(FakeFurFluids fluids) {
#if defined(FAKEFUR_PAINT_UV) || defined(FAKEFUR_SAMPLES)
    return fakefurSoiledCoat(fakefurCoat, fluids);
#elif defined(FAKEFUR_PER_VERTEX_COAT)
    return fakefurUnpackBlendedCoat_(fakefurEvenCoat);
#else
    return fakefurUnpackCoat(fakefurCoat, fluids.wetness);
#endif
}

vec3 fakefurColorUnder(FakeFurFluids fluids, vec3 color) {
#if defined(FAKEFUR_PAINT_UV) || defined(FAKEFUR_SAMPLES)
    return fakefurSoiledColor(color, fluids, fakefurChosenColors());
#else
    return color;
#endif
}

// The colour that a shell's light is in proportion to. Paint can wet a coat between vertices, so there it includes the film.
vec3 fakefurShellColor(FakeFurCoat coat, vec3 color) {
#if (defined(FAKEFUR_PAINT_UV) || defined(FAKEFUR_VERTEX_LIT)) && defined(FAKEFUR_PHYSICAL)
    return fakefurUnderFilm_(color, coat.filmEscape);
#else
    return color;
#endif
}
