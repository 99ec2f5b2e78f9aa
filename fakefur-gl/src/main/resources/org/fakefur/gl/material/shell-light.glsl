// The far field's light, in a form that a vertex can work out for the colours around it.

// Column 0 is the radiance of a black coat and, in w, how much brighter a tuft's positive side is. Column 1 is the further
// radiance for each unit of fakefurShellColor, exact at the colour given, and in w the coverage. `toLights` is the mean direction to the
// lights, as long as their share of the radiance.
mat2x4 fakefurLinearLight(FakeFurCoat coat, FakeFurSurface surface, vec3 skinUnderBlack, vec3 offset, vec3 across, vec2 uv, float skyShare, out vec3 toLights) {
    vec3 normal = surface.normal;
    FakeFurSurface black = FakeFurSurface(normal, surface.hair, surface.toEye, vec3(0.0), skinUnderBlack, surface.mask);
    FakeFurModel fur = fakefurPrepare(coat, surface, FAKEFUR_NO_STRANDS);
    FakeFurModel blackFur = fakefurPrepare(coat, black, FAKEFUR_NO_STRANDS);
    FakeFurFragment fragment = fakefurDescribeFragment(offset, normal, uv, fur.coverage, coat.wetness);
    float shadow = fakefurShadow(offset, normal);

    vec3 sky = skyShare * fakefurSkyLight(normal);
    vec3 radiance = fakefurSurroundings(fur, sky, skyShare);
    vec3 gloss = fakefurSurroundings(blackFur, sky, skyShare);
    toLights = vec3(0.0);
    for (int light = 0; light < fakefurLightCount; light++) {
        vec3 toLight;
        vec3 incoming = fakefurArrivingLight(light, offset, shadow, fragment, toLight);
        vec3 lit = incoming * fakefurShade(fur, surface, toLight);
        radiance += lit;
        gloss += incoming * fakefurShade(blackFur, black, toLight);
        toLights += dot(lit, vec3(1.0)) * toLight;
    }
    toLights /= dot(radiance, vec3(1.0)) + 1e-12;
    return mat2x4(vec4(gloss, dot(across, toLights)), vec4((radiance - gloss) / fakefurShellColor(coat, surface.color), fur.coverage));
}

mat2x4 fakefurLightShell(FakeFurCoat coat, vec3 offset, vec3 normal, vec3 comb, vec3 toEye, vec3 across, vec2 uv, vec3 color, float skyShare, out vec3 toLights) {
    color = max(color, 0.004);
    FakeFurSurface surface = FakeFurSurface(normal, fakefurHairDirection(normal, comb, coat.lean), toEye, color, fakefurSkinUnder(color, 1.0), 1.0);
    return fakefurLinearLight(coat, surface, fakefurSkinUnder(vec3(0.0), 1.0), offset, across, uv, skyShare, toLights);
}
