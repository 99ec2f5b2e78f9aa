// Goldman, "Fake Fur Rendering", SIGGRAPH 1997. The twin of GoldmanShading.java.
// Needs coat.glsl and hair.glsl.

struct FakeFurGoldman {
    float coverage; // the chance that the eye sees hair rather than skin
    FakeFurCoat coat;
    vec3 normal;
    vec3 hair;
    vec3 toEye;
    vec3 hairDiffuse;
    vec3 skinDiffuse;
    float hairArea;
    float cosineToEye;
    float sineToEye;
};

// Does the work that all lights share.
FakeFurGoldman fakefurGoldmanPrepare(FakeFurCoat coat, FakeFurSurface surface) {
    FakeFurGoldman fur;
    fur.coat = coat;
    fur.normal = surface.normal;
    fur.hair = surface.hair;
    fur.toEye = surface.toEye;
    fur.hairDiffuse = coat.diffuse * surface.color;
    fur.skinDiffuse = coat.skinDiffuse * surface.skinColor;
    fur.hairArea = coat.hairArea * surface.mask;
    fur.cosineToEye = dot(fur.hair, surface.toEye);
    fur.sineToEye = fakefurSineFromCosine_(fur.cosineToEye);
    fur.coverage = 1.0 - exp(-fakefurOpticalDepth_(fur.hairArea, fur.sineToEye, dot(surface.normal, surface.toEye)));
    return fur;
}

float fakefurDirectionalFactor_(FakeFurCoat coat, float kappa) {
    return mix(coat.transmissivity, coat.reflectivity, 0.5 + 0.5 * kappa);
}

float fakefurSurfaceFactor_(FakeFurCoat coat, float normalDotLight) {
    return 1.0 + coat.surfaceShadow * (smoothstep(coat.shadowRange.x, coat.shadowRange.y, normalDotLight) - 1.0);
}

// Radiance due to one light of strength 1. Multiply it by the light's colour and visibility.
vec3 fakefurGoldmanShade(FakeFurGoldman fur, vec3 toLight) {
    float normalDotLight = dot(fur.normal, toLight);
    float cosineToLight = dot(fur.hair, toLight);
    float sineToLight = fakefurSineFromCosine_(cosineToLight);
    float cosineProduct = cosineToLight * fur.cosineToEye;
    float sineProduct = sineToLight * fur.sineToEye;
    float blocked = 1.0 - exp(-fakefurOpticalDepth_(fur.hairArea, sineToLight, normalDotLight));

    float onHair = fur.coverage
        * fakefurDirectionalFactor_(fur.coat, fakefurAzimuthCosine_(dot(toLight, fur.toEye), cosineProduct, sineProduct))
        * fakefurSurfaceFactor_(fur.coat, normalDotLight)
        * (1.0 - fur.coat.hairShadow * blocked);
    float onSkin = (1.0 - fur.coverage) * max(normalDotLight, 0.0) * (1.0 - blocked);
    float highlight = fur.coat.specular * fakefurHighlightKajiyaKay_(cosineProduct, sineProduct, fur.coat.exponent);
    return onHair * (fur.hairDiffuse * sineToLight + highlight) + onSkin * fur.skinDiffuse;
}

// Radiance due to the surroundings. `sky` is 1 under an even white sky.
vec3 fakefurGoldmanAmbient(FakeFurGoldman fur, vec3 sky) {
    return sky * mix(fur.skinDiffuse, fur.hairDiffuse, fur.coverage);
}
