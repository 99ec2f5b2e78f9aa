// The texture that a pass reads and writes: a fluid map, or with FAKEFUR_COLORS the three layers of a colour map.

#ifdef FAKEFUR_COLORS
uniform sampler2DArray fakefurFluidColorMap;

#define FAKEFUR_LAYERS 3
#define FAKEFUR_SOURCE fakefurFluidColorMap
#define FAKEFUR_AT(place, layer) vec3(place, layer)
#define FAKEFUR_AT_TEXEL(texel, layer) ivec3(texel, layer)
#else
uniform sampler2D fakefurFluidMap;

#define FAKEFUR_LAYERS 1
#define FAKEFUR_SOURCE fakefurFluidMap
#define FAKEFUR_AT(place, layer) (place)
#define FAKEFUR_AT_TEXEL(texel, layer) (texel)
#endif

vec2 fakefurSourceSize() {
    return vec2(textureSize(FAKEFUR_SOURCE, 0).xy);
}

// At this fragment's own texel.
vec4 fakefurFetch(int layer) {
    return texelFetch(FAKEFUR_SOURCE, FAKEFUR_AT_TEXEL(ivec2(gl_FragCoord.xy), layer), 0);
}

vec4 fakefurSample(vec2 place, int layer, float level) {
    return textureLod(FAKEFUR_SOURCE, FAKEFUR_AT(place, layer), level);
}
