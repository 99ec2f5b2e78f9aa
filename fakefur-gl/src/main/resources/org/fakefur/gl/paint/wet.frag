// Adds to a fluid map the wetness of marks that only the colour map's pass has worked out.

uniform sampler2D fakefurSplashMap; // here, the red that they would give a dry coat
uniform float fakefurShrinking;     // its texels along each of this one
uniform float fakefurFolded;        // here, the drying owed at the last of them

layout(location = 0) out vec4 fakefurPainted;

void main() {
    vec4 fluids = fakefurFetch(0);
    float added = 2.0 * texelFetch(fakefurSplashMap, ivec2(gl_FragCoord.xy * fakefurShrinking), 0).r - fakefurFolded;
    float wetted = 0.5 * (fakefurFolded + mix(max(2.0 * fluids.r - fakefurFolded, 0.0), 1.0, added));
    fakefurPainted = vec4(added > 0.0 ? max(wetted, fluids.r) : fluids.r, fluids.gba);
}
