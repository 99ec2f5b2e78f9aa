// Gives the light of the vertices this fragment's colour and strands.

uniform sampler2D fakefurStrandMap;

void main() {
    vec4 texel = fakefurReadColor(fakefurUv);
    FakeFurCoat coat = fakefurUnpackCoat(fakefurCoat, 0.0);
    coat.filmEscape = fakefurFilmEscape;
    vec3 color = fakefurShellColor(coat, clamp(fakefurColorScale * texel.rgb + fakefurColorOffset, 0.0, 1.0));
    vec3 matte = fakefurLightPerColor.rgb * color;
    vec3 gloss = fakefurLightOnBlack.rgb;
#ifdef FAKEFUR_STRANDS
    coat.hairArea = fakefurStrandState.x;
    coat.clumping = fakefurStrandState.y;
    FakeFurStrands strands = fakefurStrands(fakefurStrandMap, coat, fakefurStrandPlace, fakefurCombAxes[0], fakefurCombAxes[1]);
    strands.sparkle *= min(4.0 * fakefurStrandState.x, 1.0);
    // Chosen to match the strands that are lit at each pixel. Each term averages to nothing.
    float direct = max(1.0 + 0.9 * strands.shade + strands.slope * fakefurLightOnBlack.w, 0.0);
    matte *= direct + strands.sparkle * fakefurRidge_(color, fakefurLocalWet);
    gloss *= mix(direct, 1.0 + 0.95 * strands.sparkle, fakefurLocalWet * fakefurStrandState.z);
#endif
    // Multisampling reads a thin triangle's values outside it.
    vec4 result = fakefurFinish(max(matte + gloss, 0.0),
        fakefurDescribeFragment(fakefurOffset, fakefurUnit(fakefurNormal), fakefurUv, fakefurLightPerColor.w, fakefurLocalWet));
#ifdef FAKEFUR_ALPHA_CUTOFF
    if (texel.a < fakefurColor.a) {
        discard;
    }
#endif
    fakefurOutColor = result;
}
