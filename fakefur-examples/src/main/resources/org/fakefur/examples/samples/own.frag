uniform vec3 eye;
uniform vec3 lampPositions[3];
uniform vec3 lampColors[3];
uniform vec4 coatData[FAKEFUR_COAT_VEC4S];
uniform vec3 shellSettings;
uniform sampler2D strandTexture;
uniform sampler2D tuftTexture;
uniform sampler2D fluidMap;

in vec3 position;
in vec3 normal;
in vec3 comb;
in vec3 restMillimeters;
in vec3 restNormal;
in vec3 restComb;
in vec2 paintUv;
in vec2 maskAndShade;
centroid in vec4 shellData[FAKEFUR_SHELL_VEC4S];
out vec4 outColor;

// The host's own light loop.
vec3 lit(FakeFurCoat coat, vec3 color, float mask, FakeFurStrands strands) {
    vec3 up = normalize(normal);
    FakeFurSurface surface = fakefurSurface(up, fakefurHairDirection(up, comb, coat.lean), normalize(eye - position), color);
    surface.mask = mask;
    FakeFurPhysical fur = fakefurPhysicalPrepare(coat, surface, strands);
    vec3 sky = vec3(0.2, 0.22, 0.26) * (1.0 + 0.4 * up.y);
    vec3 radiance = fakefurPhysicalAmbient(fur, sky, sky);
    for (int lamp = 0; lamp < 3; lamp++) {
        vec3 toLamp = lampPositions[lamp] - position;
        radiance += lampColors[lamp] / dot(toLamp, toLamp) * fakefurPhysicalShade(fur, normalize(toLamp));
    }
    return radiance;
}

void main() {
    float mask = maskAndShade.x;
    FakeFurFluids fluids = fakefurFluids(texture(fluidMap, paintUv), shellSettings.z, 0.0);
    FakeFurCoat coat = fakefurSoiledCoat(coatData, fluids);
    vec3 color = fakefurSoiledColor(mix(vec3(0.01), vec3(0.46, 0.42, 0.37), min(4.0 * mask, 1.0)), fluids, FAKEFUR_FLUID_COLORS);
#ifdef SHELLS
    vec4 data[FAKEFUR_SHELL_VEC4S] = shellData;
    fakefurSoilShell(data, fluids);
    FakeFurTuft tuft = fakefurTuft(tuftTexture, data);
    float alpha = tuft.alpha * mask * mask;
#ifdef DEPTH_ONLY
    if (alpha < 0.99) {
        discard;
    }
#else
    vec3 gloss = lit(coat, vec3(0.0), 1.0, FAKEFUR_NO_STRANDS);
    outColor = vec4(fakefurTuftRadiance(tuft, color, lit(coat, color, 1.0, FAKEFUR_NO_STRANDS) - gloss, gloss, 0.0), alpha);
    if (alpha < 0.01) {
        discard;
    }
#endif
#elif !defined(DEPTH_ONLY)
    mat3 turn = fakefurStrandTurn();
    vec3 facing = turn * normalize(restNormal);
    vec3 across = fakefurStrandAcross(facing, turn * restComb);
    FakeFurStrands strands = fakefurStrands(strandTexture, coat, turn * restMillimeters / (2.0 * coat.lengthUnderShells), cross(across, facing), across);
    outColor = vec4(lit(coat, color, mask, strands) * fakefurCoatShade(color, maskAndShade.y * mask), 1.0);
#endif
}
