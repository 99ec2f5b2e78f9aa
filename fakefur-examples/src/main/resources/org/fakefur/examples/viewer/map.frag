// The flattened map: red is wetness, green stickiness and blue dirt. Fluids with their own colours, and snow, show in those.

in vec2 uv;

uniform sampler2D fluidMap;
uniform sampler2DArray colorMap;
uniform float hasColors;
uniform float owedDrying;

out vec4 outColor;

void main() {
    FakeFurFluids fluids = fakefurFluids(texture(fluidMap, uv), hasColors * fakefurFluidColorTexels(colorMap, uv), owedDrying, 0.0);
    outColor = vec4(mix(mix(vec3(fluids.wetness, fluids.stickiness, fluids.dirt), sqrt(fluids.color), fluids.colored), vec3(1.0), fluids.snow), 1.0);
}
