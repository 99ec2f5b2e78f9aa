// The shape of what lies on the skin: rounded beads of liquid, lumps of mud and their cracks, and grains of snow. All numbers here are chosen by eye.

uniform vec3 fakefurWeight;

// Around a fragment.
struct FakeFurRelief {
    vec3 slope;       // of mud and snow, along the world's axes
    float shade;      // of their hollows, 0 to 1
    vec3 liquidSlope;
    vec3 lump;        // as FakeFurStrands has it
    float deepening;  // of a liquid's colour, where light goes further through it
};

// Value noise from -1 to 1 in w, and its gradient.
vec4 fakefurNoise(vec3 place) {
    vec3 cell = floor(place);
    vec3 t = place - cell;
    vec3 eased = t * t * (3.0 - 2.0 * t);
    uint corner = uint(int(cell.x)) * 0x9E3779B1u + uint(int(cell.y)) * 0x7FEB352Du + uint(int(cell.z)) * 0x846CA68Bu;
    uvec4 nearBits = corner + uvec4(0u, 0x9E3779B1u, 0x7FEB352Du, 0x9E3779B1u + 0x7FEB352Du);
    uvec4 farBits = nearBits + 0x846CA68Bu;
    vec4 near = vec4(ivec4((nearBits ^ (nearBits >> 15)) * 0x2C1B3C6Du)) / 2147483648.0;
    vec4 far = vec4(ivec4((farBits ^ (farBits >> 15)) * 0x2C1B3C6Du)) / 2147483648.0;
    vec4 weights = vec4(1.0 - eased.x, eased.x, 1.0 - eased.x, eased.x) * vec4(1.0 - eased.yy, eased.yy);
    vec4 slice = mix(near, far, eased.z);
    vec3 rises = vec3(mix(slice.y - slice.x, slice.w - slice.z, eased.y), mix(slice.z - slice.x, slice.w - slice.y, eased.x), dot(far - near, weights));
    return vec4(6.0 * t * (1.0 - t) * rises, dot(slice, weights));
}

// Lumps that many millimetres apart, which fade as pixels outgrow them.
vec4 fakefurLumps(vec3 millimeters, float pixel, float spacing) {
    vec4 noise = fakefurNoise(fakefurStrandTurn() * millimeters / spacing);
    return vec4(noise.xyz * fakefurStrandTurn(), noise.w) * (1.0 - smoothstep(0.25, 0.8, pixel / spacing));
}

// How deep the liquid lies, from 0 to 1, blurred so that its edges are round.
float fakefurLiquidDepth(vec2 paintUv, float level) {
    float depth = textureLod(fakefurFluidMap, paintUv, level + 1.0).g;
#ifdef FAKEFUR_COLORED_FLUIDS
    depth = max(depth, fakefurFluidState.z * textureLod(fakefurFluidColorMap, vec3(paintUv, 0.0), level).a);
#endif
    return sqrt(depth + 0.05);
}

// It also breaks the snow's edge into grains.
FakeFurRelief fakefurReadRelief(inout FakeFurFluids fluids) {
    vec3 millimeters = fakefurFarPlace / max(fakefurFarBox[0].w, 1e-20) * fakefurRestScale;
    mat2x3 restSteps = mat2x3(dFdx(millimeters), dFdy(millimeters));
    mat2 uvSteps = mat2(dFdx(fakefurPaintUv), dFdy(fakefurPaintUv));
    vec3 stepX = dFdx(fakefurOffset);
    vec3 stepY = dFdy(fakefurOffset);
    float pixel = max(length(restSteps[0]), length(restSteps[1]));

    // Takes a height's rises over a pixel, in millimetres, to its slope in the world (Mikkelsen's surface gradient).
    vec3 plane = cross(stepX, stepY);
    float perArea = inversesqrt(dot(plane, plane) + 1e-36);
    float unitsPerMillimeter = (length(stepX) + length(stepY)) / (length(restSteps[0]) + length(restSteps[1]) + 1e-12);
    mat2x3 slopeOfRises = mat2x3(cross(stepY, plane * perArea), cross(plane * perArea, stepX)) * (perArea * unitsPerMillimeter);

    FakeFurRelief relief = FakeFurRelief(vec3(0.0), 1.0, vec3(0.0), vec3(0.0), 0.0);
    float caking = fakefurCaking_(fluids);
    if (fluids.snow + caking > 0.0) {
        vec4 coarse = fakefurLumps(millimeters, pixel, 9.0);
        vec4 fine = fakefurLumps(millimeters, pixel, 2.4);
        float grainy = 1.0 - smoothstep(0.6, 2.0, pixel);
        fluids.snow *= 1.0 + 0.55 * coarse.w + 0.6 * fine.w;
        fluids.snow = mix(fluids.snow, 0.24 + 2.2 * (fluids.snow - 0.24), grainy);
        float snow = fakefurSnowCover_(fluids.snow);
        float dry = caking * fakefurDryness_(fluids);
        relief.slope = slopeOfRises * (((0.4 * snow + 0.25 * caking) * coarse.xyz + (0.3 * snow + 0.1 * caking + 0.15 * dry) * fine.xyz) * restSteps);
        // Mud cracks along the lines where the lumps cross zero, and keeps its mean colour.
        float resolved = 1.0 - smoothstep(0.4, 1.6, pixel);
        float crack = resolved * (1.0 - smoothstep(0.02, 0.1, abs(coarse.w + 0.22 * fine.w)) - 0.12);
        relief.shade = (1.0 - 0.55 * dry * crack) * (1.0 + 0.3 * caking * (coarse.w + fine.w)) * (1.0 + 0.24 * snow * (coarse.w + 0.8 * fine.w - 0.7 * grainy));
    }
    float glaze = fakefurGlaze_(fluids);
    if (glaze > 0.0) {
        const float REACH = 3.0; // texels
        vec2 reach = vec2(REACH / float(textureSize(fakefurFluidMap, 0).x), 0.0);
        vec2 rises = vec2(
            fakefurLiquidDepth(fakefurPaintUv + reach, 1.0) - fakefurLiquidDepth(fakefurPaintUv - reach, 1.0),
            fakefurLiquidDepth(fakefurPaintUv + reach.yx, 1.0) - fakefurLiquidDepth(fakefurPaintUv - reach.yx, 1.0));
        relief.lump = fakefurLump_(fakefurStrandTurn() * millimeters, pixel * pixel, 1.0);
        const float DEPTH = 7.0; // millimetres
        vec4 ripples = fakefurLumps(millimeters, pixel, 14.0);
        relief.liquidSlope = relief.lump.z * (slopeOfRises * (DEPTH * rises / (2.0 * reach.x) * uvSteps + 0.16 * ripples.xyz * restSteps));
        relief.deepening = glaze * relief.lump.z * (0.45 + 0.5 * ripples.w + min(length(relief.liquidSlope), 0.8));
    }
    return relief;
}

// Bends the surface's light to it. Mud and snow also hide the strands.
void fakefurApplyRelief(FakeFurRelief relief, FakeFurFluids fluids, inout FakeFurSurface surface, inout FakeFurStrands strands) {
    vec3 across = fakefurUnit(cross(surface.normal, surface.hair));
    vec3 slope = relief.liquidSlope * inversesqrt(1.0 + 0.5 * dot(relief.liquidSlope, relief.liquidSlope));
    strands.lump = relief.lump - vec3(dot(slope, across), dot(slope, cross(across, surface.normal)), 0.0);
    float shown = 1.0 - max(0.85 * fakefurSnowCover_(fluids.snow), 0.5 * fakefurCaking_(fluids));
    strands.shade *= 1.0 - 0.4 * fakefurGlaze_(fluids);
    strands.shade *= shown;
    strands.slope *= shown;
    strands.sparkle *= shown;
    surface.normal = fakefurUnit(surface.normal - relief.slope);
    vec3 hue = surface.color / max(max(surface.color.r, surface.color.g), max(surface.color.b, 1e-4));
    vec3 shade = relief.shade * pow(hue + 1e-4, vec3(0.55 * relief.deepening * (1.0 - fakefurCaking_(fluids)))) * (1.0 + relief.deepening * (0.5 - 0.65 * relief.deepening));
    surface.color = min(surface.color * shade, 1.0);
    surface.skinColor = min(surface.skinColor * shade, 1.0);
}

// Ambient light has no shape to mirror, and liquid with no glint looks dry. So it mirrors a bright patch of sky over the viewer, which
// is moved to where the liquid's own slopes can reach it.
vec3 fakefurSkyGlint(FakeFurStrands strands, FakeFurSurface surface, float glaze) {
    vec3 across = fakefurUnit(cross(surface.normal, surface.hair));
    vec3 toPatch = fakefurUnit(surface.toEye - 1.5 * fakefurUnit(fakefurWeight));
    vec2 wanted = 0.5 * (toPatch + surface.toEye) * mat2x3(across, cross(across, surface.normal));
    wanted *= 0.36 / (length(wanted) + 0.1);
    // A second patch, to one side, gives a rivulet a glint along its length.
    vec2 miss = strands.lump.xy - wanted;
    vec2 sideMiss = strands.lump.xy - 0.25 * wanted - 1.1 * vec2(-wanted.y, wanted.x);
    float off = min(dot(miss, miss), dot(sideMiss, sideMiss) + 0.004);
    return glaze * glaze * glaze * strands.lump.z * (0.14 * exp(-24.0 * off) + 4.5 * (1.0 - smoothstep(0.0, 0.011, off))) * fakefurSkyLight(toPatch);
}
