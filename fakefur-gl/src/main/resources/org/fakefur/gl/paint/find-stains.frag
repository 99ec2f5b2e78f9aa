// Lets through only the texels that hold a stain, for a query to count.

uniform sampler2D fakefurFluidMap;

layout(location = 0) out vec4 fakefurStain;

void main() {
    fakefurStain = texelFetch(fakefurFluidMap, ivec2(gl_FragCoord.xy), 0);
    // Too faint to see.
    if (max(fakefurStain.g, fakefurStain.b) < 0.002) {
        discard;
    }
}
