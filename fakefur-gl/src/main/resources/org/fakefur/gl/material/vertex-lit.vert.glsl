// Lights the skin at a vertex, for triangles that are only a few pixels wide.

#ifndef FAKEFUR_INSTANCED
const vec3 fakefurInstanceTint = vec3(1.0);
#endif

#ifdef FAKEFUR_SAMPLES
layout(location = FAKEFUR_SAMPLES) in vec4 fakefurInSamples; // the nearest sample points
uniform samplerBuffer fakefurSampleBuffer;
uniform int fakefurSampleCount;

vec4 fakefurReadSamples(int layer) {
    ivec4 at = ivec4(fakefurInSamples) + int(max(fakefurInstanceFluids.x, 0.0)) + layer * fakefurSampleCount;
    return 0.25 * step(0.0, fakefurInstanceFluids.x) * (texelFetch(fakefurSampleBuffer, at.x) + texelFetch(fakefurSampleBuffer, at.y)
        + texelFetch(fakefurSampleBuffer, at.z) + texelFetch(fakefurSampleBuffer, at.w));
}

FakeFurFluids fakefurFluidsAtVertex() {
    vec4 texel = fakefurReadSamples(0) * vec4(0.5, 1.0, 1.0, 1.0);
#ifdef FAKEFUR_COLORED_FLUIDS
    mat3x4 colors = mat3x4(fakefurReadSamples(1), fakefurReadSamples(2), fakefurReadSamples(3));
    return fakefurFluids(texel, colors, fakefurInstanceFluids.y, fakefurReadWetness(fakefurInUv));
#else
    return fakefurFluids(texel, fakefurInstanceFluids.y, fakefurReadWetness(fakefurInUv));
#endif
}
#else
FakeFurFluids fakefurFluidsAtVertex() {
    return FakeFurFluids(fakefurReadWetness(fakefurInUv), 0.0, 0.0, 0.0);
}
#endif

void main() {
    FakeFurPose pose = fakefurPose();
    FAKEFUR_PLACE_VERTEX(pose.offset);
    float mask = fakefurRootMask();
    FakeFurFluids fluids = fakefurFluidsAtVertex();
    fluids.snow *= fakefurHoldsSnow(mask);
    FakeFurCoat coat = fakefurCoatUnder(fluids);

    // Hair colours and fluids both change a colour linearly.
    vec4 mean = fakefurBlendedMeanColor();
    vec3 colorOffset = fakefurColorUnder(fluids, fakefurAsHair(vec3(0.0), mean, mask));
    vec3 colorScale = (fakefurColorUnder(fluids, fakefurAsHair(vec3(1.0), mean, mask)) - colorOffset) * fakefurVertexTint() * fakefurInstanceTint;

    FakeFurSurface surface;
    surface.toEye = fakefurUnit(pose.toEye);
    surface.normal = pose.normal;
#ifdef FAKEFUR_TWO_SIDED
    // The vertices of an outline turn a little away, and still belong to the front.
    surface.normal *= dot(pose.normal, surface.toEye) < -0.4 ? -1.0 : 1.0;
#endif
    // The outline mirrors much, but is far thinner than a triangle. Chosen so that the mean is near that of light at each pixel.
    surface.normal = fakefurUnit(surface.normal + max(0.12 - dot(surface.normal, surface.toEye), 0.0) * surface.toEye);
    vec3 comb = fakefurReadComb(fakefurInUv, fakefurTangentFrame(pose.normal, pose.tangent.xyz, pose.tangent.w), pose.worldFromRest, pose.comb);
    surface.hair = fakefurHairDirection(surface.normal, comb, coat.lean);
    surface.color = max(colorScale * fakefurColorAround(fakefurInUv) + colorOffset, 0.004);
    surface.mask = mask;
    float skinShows = 1.0 - fakefurSoilOnSkin(fluids);
    surface.skinColor = mix(surface.color, fakefurSkinUnder(surface.color, mask), skinShows);
    vec3 toLights;
    mat2x4 light = fakefurLinearLight(coat, surface, skinShows * fakefurSkinUnder(vec3(0.0), mask), pose.offset,
        fakefurUnit(cross(surface.normal, surface.hair)), fakefurInUv, fakefurVertexSkyShare(), toLights);
    float shade = fakefurShadeOfCoat(pose);
    vec4 dimming = vec4(fakefurUnderCoat(surface.color, coat.clumping, fluids.snow, shade, mask), 1.0);

    fakefurUv = fakefurInUv;
    fakefurColorScale = colorScale;
    fakefurColorOffset = colorOffset;
    fakefurLightOnBlack = dimming * light[0];
    fakefurLightPerColor = dimming * light[1];
    fakefurFilmEscape = coat.filmEscape;
    fakefurLocalWet = coat.wetness;
    fakefurOffset = pose.offset;
    fakefurNormal = surface.normal;
#ifdef FAKEFUR_STRANDS
    fakefurStrandPlace = fakefurPlaceStrands();
#ifdef FAKEFUR_TANGENT_MAP
    fakefurCombAxes = fakefurStrandAxes(fakefurUnit(comb * fakefurCofactors(pose.worldFromRest)) * pose.mirrored, pose.mirrored);
#else
    fakefurCombAxes = fakefurStrandAxes(pose.restComb, pose.mirrored);
#endif
    fakefurStrandState = vec3(min(coat.hairArea, 1.0) * mask * mask, coat.clumping, length(toLights));
#endif
}
