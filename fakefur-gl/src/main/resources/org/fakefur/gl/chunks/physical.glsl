// What real hairs would do. The twin of PhysicalShading.java and Scattering.java, which explain each term.
// Needs coat.glsl, hair.glsl, strands.glsl and gloss.glsl.

struct FakeFurPhysical {
    float coverage; // the chance that the eye sees hair rather than skin
    FakeFurCoat coat;
    FakeFurGloss_ gloss;
    FakeFurStrands strands;
    vec3 normal;
    vec3 hair;
    vec3 toEye;
    float mask;
    float eyeUp;
    float eyeCosine;
    float eyeSine;
    float depthToEye;
    float fringe;
    vec3 ridge;
    float seenDiffuse;
    vec3 seen;      // the colour of hair and skin together
    vec3 skinColor;
    vec3 hairAlbedo;
    vec3 skinAlbedo;
    vec3 laterShare;
    vec3 glazeNormal;
};

vec3 fakefurUnderFilm_(vec3 dry, float escape) {
    return escape * dry / (1.0 - (1.0 - escape) * dry);
}

vec3 fakefurFiberAlbedo_(FakeFurCoat coat, vec3 color) {
    return 1.0 - (1.0 - color) * (1.0 - coat.depth * color) / (1.0 + color * (coat.spread + coat.bend * color));
}

float fakefurSineToHair_(FakeFurCoat coat, float cosine) {
    return sqrt(max(1.0 - coat.straightness * cosine * cosine, 1e-8));
}

// Chosen: on a light coat the glint alone is lost, so this share of each wet lock's own light gathers on its ridge.
// It keeps the coat's colour, so that white glints show only in the highlight.
float fakefurRidge_(vec3 color, float wetness) {
    float brightest = max(color.r, max(color.g, color.b));
    return wetness * min(0.2 * brightest, 0.055 / max(brightest, 0.25));
}

// Does the work that all lights share. Pass FAKEFUR_NO_STRANDS for the far field.
FakeFurPhysical fakefurPhysicalPrepare(FakeFurCoat coat, FakeFurSurface surface, FakeFurStrands strands) {
    FakeFurPhysical fur;
    fur.coat = coat;
    float hairy = surface.mask * surface.mask;
    fur.strands = FakeFurStrands(strands.shade * hairy, strands.tilt * hairy, strands.slope * hairy, strands.sparkle * hairy, strands.lump);
    fur.gloss = fakefurGloss_(surface, coat.wetness);
    // Chosen: thick liquid buries the locks' glints under a surface of its own.
    fur.gloss.height *= 1.0 - 0.85 * coat.glaze;
    fur.glazeNormal = normalize(surface.normal + (strands.lump.x + 0.12 * strands.slope) * fur.gloss.across
        + strands.lump.y * cross(fur.gloss.across, surface.normal));

    fur.normal = surface.normal;
    fur.hair = surface.hair;
    fur.toEye = surface.toEye;
    fur.mask = surface.mask;
    fur.eyeUp = max(dot(surface.normal, surface.toEye), 0.02);
    fur.eyeCosine = dot(surface.hair, surface.toEye);
    fur.eyeSine = fakefurSineToHair_(coat, fur.eyeCosine);
    fur.depthToEye = coat.hairArea * fur.eyeSine / fur.eyeUp;
    fur.coverage = surface.mask * (1.0 - exp(-fur.depthToEye));
    fur.fringe = coat.translucency * coat.depth * max(1.0 - fur.eyeUp * (1.0 / coat.wrap) / 1.5, 0.0);

    vec3 color = fakefurUnderFilm_(surface.color, coat.filmEscape);
    // Where the skin has the colour of the coat, the compiler folds these three colours into one.
    vec3 skinColor = fakefurUnderFilm_(surface.skinColor, coat.filmEscape);
    fur.skinColor = coat.dryDiffuse.y * skinColor;
    fur.seen = skinColor + coat.depth * (color - skinColor);
    fur.ridge = fakefurRidge_(color, coat.wetness) * color;
    fur.seenDiffuse = mix(coat.dryDiffuse.y, coat.dryDiffuse.x, coat.depth);
    fur.hairAlbedo = coat.dryDiffuse.x * fakefurFiberAlbedo_(coat, color);
    fur.skinAlbedo = coat.dryDiffuse.y * fakefurFiberAlbedo_(coat, skinColor);
    fur.laterShare = fur.seen - fakefurFiberAlbedo_(coat, fur.seen) * (1.0 / (1.0 + coat.depth + coat.spread));
    return fur;
}

float fakefurWrapped_(FakeFurCoat coat, float normalDotLight) {
    float within = max(coat.wrap - abs(normalDotLight), 0.0);
    return max(normalDotLight, 1e-6) + within * within * (0.25 * (1.0 / coat.wrap));
}

float fakefurCylinderPhase_(float kappa) {
    return (1.0 + kappa) * (0.25 + 0.1427 * kappa);
}

float fakefurRimLight_(FakeFurPhysical fur, float normalDotLight, float lightDotEye) {
    float behind = min(lightDotEye, 0.0);
    return fur.fringe * clamp(1.0 + normalDotLight * (0.4 * (1.0 / fur.coat.wrap)), 0.0, 1.0) * behind * behind;
}

vec3 fakefurHighlightTint_(vec3 albedo) {
    return (0.45 + albedo) * (1.0 - albedo);
}

// The glint of sticky liquid, which is wider and fainter where its lumps are too small to see. Chosen by eye.
float fakefurGlazeGlint_(FakeFurPhysical fur, vec3 toLight, float normalDotLight) {
    float sharpness = mix(14.0, 420.0, fur.strands.lump.z * fur.strands.lump.z);
    vec3 halfway = toLight + fur.toEye;
    float off = 1.0 - dot(fur.glazeNormal, halfway) * inversesqrt(dot(halfway, halfway) + 1e-6);
    return 0.006 * sharpness / ((1.0 + sharpness * off) * (1.0 + sharpness * off)) * clamp(4.0 * normalDotLight, 0.0, 1.0);
}

// Radiance due to one light of strength 1. Multiply it by the light's colour and visibility.
vec3 fakefurPhysicalShade(FakeFurPhysical fur, vec3 toLight) {
    FakeFurCoat coat = fur.coat;
    float normalDotLight = dot(fur.normal, toLight);
    float lightDotEye = dot(toLight, fur.toEye);
    float up = fakefurWrapped_(coat, normalDotLight);
    float cosine = dot(fur.hair, toLight);
    float sine = fakefurSineToHair_(coat, cosine);
    float depthToLight = coat.hairArea * sine / up;
    float cosineProduct = cosine * fur.eyeCosine;
    float kappa = fakefurAzimuthCosine_(lightDotEye, cosineProduct, sine * fur.eyeSine);

    float together = coat.hotSpotWidth / (coat.hotSpotWidth + (1.0 - kappa) + 0.1 * abs(1.0 - lightDotEye));
    float jointDepth = fur.depthToEye + depthToLight - together * min(fur.depthToEye, depthToLight) + 1e-6;
    float skinSeenLit = exp(-jointDepth);
    float hairSeenLit = fur.depthToEye / jointDepth * (1.0 - skinSeenLit);

    float intercepted = hairSeenLit * sine;
    float onHair = intercepted * fakefurCylinderPhase_(kappa) + fakefurRimLight_(fur, normalDotLight, lightDotEye);
    float onSkin = skinSeenLit * up;
    float later = max(up * (coat.later.x + coat.laterAlongHair * cosineProduct)
        + intercepted * (coat.later.y + coat.later.z * kappa) + coat.later.w * onSkin, 0.0);

    float offCone = cosine + fur.eyeCosine + 0.25 * fur.strands.tilt;
    float lobe = 1.0 + coat.highlightSharpness * offCone * offCone;
    float highlight = coat.highlight * hairSeenLit * (0.5 + 0.5 * kappa) / (lobe * lobe);

    // Gaps between hairs lose direct light first; later bounces fill them in.
    float acrossDotLight = dot(fur.gloss.across, toLight);
    float direct = max(1.0 + fur.strands.shade + fur.strands.slope * acrossDotLight, 0.0);
    vec3 radiance = direct * (fur.hairAlbedo * onHair + fur.skinAlbedo * onSkin + highlight * fakefurHighlightTint_(fur.hairAlbedo))
        + (1.0 + 0.8 * fur.strands.shade) * fur.seenDiffuse * fur.laterShare * (later + 0.75 * fur.seen * (up - later));
    radiance += fur.strands.sparkle * min(0.6 * radiance, fur.ridge * up);
    if (coat.glaze > 0.0) {
        // Each lump is a lens, which gathers light on its far side.
        float glow = 0.25 * (1.0 - min(fur.seen.r, min(fur.seen.g, fur.seen.b)));
        radiance *= max(1.0 + coat.glaze * (glow + 1.5 * (normalDotLight - dot(fur.glazeNormal, toLight))), 0.0);
        radiance += coat.glaze * fakefurGlazeGlint_(fur, toLight, normalDotLight);
    }
    return mix(fur.skinColor * max(normalDotLight, 0.0), radiance, fur.mask)
        + (1.0 + fur.strands.sparkle) * fakefurGlint_(fur.gloss, normalDotLight, acrossDotLight, lightDotEye);
}

// Radiance due to the surroundings. `sky` is the irradiance at the normal over pi: 1 under a white sky. `mirrored` is
// the radiance from fakefurMirrorDirection; with no environment map, pass `sky` again.
vec3 fakefurPhysicalAmbient(FakeFurPhysical fur, vec3 sky, vec3 mirrored) {
    float grazing = fur.eyeSine / (fur.eyeSine + 1.5 * fur.eyeUp);
    float skyward = clamp((fur.eyeUp - fur.eyeCosine * dot(fur.normal, fur.hair)) / fur.eyeSine, -1.0, 1.0);
    float sheen = max(dot(fur.coat.sheen, vec3(1.0, grazing, skyward)), -0.9);
    vec3 underSky = fur.seenDiffuse * min(fur.seen * (1.0 + (1.0 - fur.seen) * (1.0 - 0.3 * fur.seen) * sheen), 1.0);
    vec3 matte = mix(fur.skinColor, underSky * max(1.0 + fur.strands.shade * (1.0 - 0.2 * fur.seen), 0.0), fur.mask);
    vec3 radiance = mix(sky * matte, mirrored, fur.gloss.mirrored * (1.0 + 0.7 * fur.strands.sparkle));
    if (fur.coat.glaze > 0.0) {
        // Lumps that turn away from the eye mirror more, and show more liquid.
        float turned = fur.eyeUp - dot(fur.glazeNormal, fur.toEye);
        radiance *= 1.0 - 1.5 * fur.coat.glaze * clamp(turned, -0.3, 0.3);
        radiance = mix(radiance, mirrored, 0.45 * fur.coat.glaze * smoothstep(0.1, 0.7, turned));
    }
    return radiance;
}

vec3 fakefurMirrorDirection(FakeFurPhysical fur) {
    return reflect(-fur.toEye, normalize(fur.normal + 0.3 * fur.strands.slope * fur.gloss.across));
}
