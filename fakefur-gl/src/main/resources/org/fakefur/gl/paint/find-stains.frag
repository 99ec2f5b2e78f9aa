// Lets through only the texels that hold a stain or snow, for a query to count.

layout(location = 0) out vec4 fakefurStain;

void main() {
#ifdef FAKEFUR_COLORS
    fakefurStain = vec4(max(fakefurFetch(0).a, fakefurFetch(2).a));
#else
    fakefurStain = vec4(max(fakefurFetch(0).g, fakefurFetch(0).b));
#endif
    // Too faint to see.
    if (fakefurStain.r < 0.002) {
        discard;
    }
}
