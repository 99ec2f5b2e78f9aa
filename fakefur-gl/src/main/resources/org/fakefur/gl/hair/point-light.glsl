// The light on one point of a ribbon, as a departure from its guide's. All numbers here are chosen against photographs.

struct FakeFurPlaceInCoat {
    float t;       // the share of the coat's length
    float side;    // across the lock, -1 to 1
    float ownSide; // across the guide's own smaller lock
    vec3 across;
    vec3 tangent;
    vec3 toEye;
    vec3 outward;  // from its curl's axis
};

// The share of the light that reaches it, about 1 on average.
float fakefurOpenness(FakeFurGuide guide, FakeFurPlaceInCoat place) {
    float gathered = guide.clumping * guide.clumping;
    // Roots lie in the shade of the hair over them, and a lock's edges in that of its neighbours. Water runs to the tips, and darkens them.
    float along = mix(0.14, 1.42, smoothstep(-0.1, 0.95 - 0.35 * gathered, place.t)) * (1.0 - 0.6 * gathered * smoothstep(0.6, 1.2, place.t));
    float edges = mix(guide.clumping * guide.tufted, 1.0, gathered) * (0.32 - 0.64 * min(place.side * place.side, 1.3)) * (1.0 - 0.6 * place.t);
    float turned = (1.2 + 1.3 * gathered) * (0.45 * clamp(place.side, -1.0, 1.0) + 0.3 * place.ownSide) * dot(place.across, guide.toLights);
    float shown = guide.depth * min(mix(0.7 * guide.tufted, 1.1, gathered), 1.0);
    // A curl shades its own underside.
    float curled = guide.depth * dot(place.outward, 1.0 * guide.toLights + 0.4 * guide.normal);
    return exp(dot(fakefurBezier(min(place.t, 1.0)), guide.relief) + curled) * mix(1.0, along * (1.0 + edges) * max(1.0 + turned, 0.2), shown);
}

// A hair shines where it lies across the half vector (Kajiya and Kay). The guide's light has the coat's mean highlight, so this lobe is
// divided by its own mean over the coat's waves.
float fakefurHighlight(FakeFurGuide guide, float cone, float wet) {
    float centre = clamp(guide.combedCone, -0.2, 0.2);
    float offCone = cone - guide.combedCone + centre;
    float variance = mix(0.016, 0.006, wet);
    float withWaves = variance + 0.04;
    return sqrt(withWaves / variance) * exp(0.5 * (centre * centre / (withWaves + 0.02) - offCone * offCone / variance));
}

void fakefurShadePoint(inout FakeFurHairPoint point, FakeFurGuide guide, FakeFurPlaceInCoat place, vec3 color, vec4 own) {
    float gathered = guide.clumping * guide.clumping;
    float wet = guide.wetness * guide.depth;
    // Hairs differ, and a few wet ones are much darker than the rest of their lock.
    float tone = (1.0 + (0.3 + 0.55 * wet + 0.3 * fakefurSparks(guide)) * (own.x - 0.5)) * (1.0 + wet * (0.12 - 0.72 * pow(own.w, 5.0)));
    // Snow fills the gaps between wet locks, so they are neither as dark nor as warm as a white coat's.
    float unburied = 1.0 - fakefurSnowCover_(guide.snow) * min(guide.color.b, 1.0);
    vec3 shade = fakefurDepthShade(guide.color, gathered * unburied, mix(1.0, fakefurOpenness(guide, place) * tone, mix(1.0, unburied, gathered)));

    vec3 halfway = fakefurUnit(fakefurUnit(guide.toLights) + place.toEye);
    float lobe = fakefurHighlight(guide, dot(place.tangent, halfway) + 0.2 * (own.y - 0.5), wet);
    // A wet lock is round, so only a line along it mirrors the light.
    float offRidge = 0.6 * place.side + 0.5 * place.ownSide - clamp(0.7 * dot(place.across, halfway), -0.35, 0.35);
    float ridge = lobe / (1.0 + 14.0 * offRidge * offRidge);
    // Under a sky with no lamp, the whole lock mirrors.
    float broad = 0.35 - 0.15 * smoothstep(0.0, 0.5, length(guide.toLights));
    float sparkle = mix(mix(1.0, lobe, 0.75 * guide.depth), broad + 2.2 * ridge / (1.0 + 0.5 * ridge) * mix(1.0, 0.25 + 3.0 * own.z * own.z * own.z, fakefurSparks(guide)), wet);

    #ifdef FAKEFUR_HAIR_COLORS
    // The fragment tints what is matte, so that holds only the hair's own colour.
    point.matte = shade * guide.matte * color;
    point.grey = shade * guide.matte * fakefurStyle().grey;
    point.glint = shade.g * guide.gloss * sparkle + shade * guide.soil;
#else
    // The palest few percent of a hair's colour come off its surface.
    float sheen = min(0.8 * min(color.r, min(color.g, color.b)), 0.05) * guide.depth * smoothstep(0.2, 0.6, guide.depth) * (1.0 - 0.4 * wet);
    point.matte = shade * (guide.matte * (color - sheen) + guide.soil);
    point.glint = shade.g * (guide.gloss + guide.matte * sheen) * sparkle;
#endif
}
