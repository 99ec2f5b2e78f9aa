// The mirror of the water film on wet hair, and of eyes and nose where there is none. The twin of Gloss.java, which
// explains the constants. Needs hair.glsl.

struct FakeFurGloss_ {
    vec3 across;
    vec3 toEye;
    vec2 sharpness; // 1 / roughness^2, along and across the hair
    float eyeUp;
    float eyeAcross;
    float headOn;
    float height;
    float mirrored; // the share of the surroundings that is mirrored
};

FakeFurGloss_ fakefurGloss_(FakeFurSurface surface, float wetness) {
    float bare = max(1.0 - 4.0 * surface.mask, 0.0);
    float amount = max(wetness * wetness, bare);
    vec3 across = cross(surface.normal, surface.hair);
    vec2 smoothness = mix(1.0 / vec2(0.11, 0.34), 1.0 / vec2(0.09), bare);

    FakeFurGloss_ gloss;
    gloss.across = across * inversesqrt(dot(across, across) + 1e-3);
    gloss.toEye = surface.toEye;
    gloss.sharpness = smoothness * smoothness;
    gloss.eyeUp = dot(surface.normal, surface.toEye);
    gloss.eyeAcross = dot(gloss.across, surface.toEye);
    gloss.headOn = mix(0.03, 0.04, bare);
    gloss.height = amount * smoothness.x * smoothness.y;
    float rim = 1.0 - max(gloss.eyeUp, 0.0);
    rim *= rim;
    gloss.mirrored = amount * (gloss.headOn + 0.25 * rim * rim);
    return gloss;
}

float fakefurGlint_(FakeFurGloss_ gloss, float normalDotLight, float acrossDotLight, float lightDotEye) {
    float lengthSquared = 2.0 + 2.0 * lightDotEye;
    float up = normalDotLight + gloss.eyeUp;
    float sideways = acrossDotLight + gloss.eyeAcross;
    up *= up;
    sideways *= sideways;
    float slopes = max(lengthSquared - up - sideways, 0.0) * gloss.sharpness.x + sideways * gloss.sharpness.y;
    float form = up + slopes / 3.0 + 1e-2;
    float lobe = up / (form * form);
    float rim = 0.5 - 0.5 * lightDotEye;
    rim *= rim;
    rim *= rim;
    return gloss.height * (gloss.headOn + 0.3 * rim * rim) * lengthSquared * max(normalDotLight, 0.0) * lobe * lobe;
}
