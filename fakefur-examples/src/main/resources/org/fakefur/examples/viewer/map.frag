// The flattened map: red is wetness, green stickiness and blue dirt.

in vec2 uv;

uniform sampler2D fluidMap;
uniform float owedDrying;

out vec4 outColor;

void main() {
    FakeFurFluids fluids = fakefurFluids(texture(fluidMap, uv), owedDrying, 0.0);
    outColor = vec4(fluids.wetness, fluids.stickiness, fluids.dirt, 1.0);
}
