// The moist gloss of eyes and nose, where the mask leaves no hair.

// Normalised Blinn-Phong over a dielectric of 4% reflectance. The exponent of 300 is chosen.
float fakefurBareGloss(FakeFurSurface surface, vec3 toLight) {
    vec3 halfway = toLight + surface.toEye;
    float alignment = dot(surface.normal, halfway) * inversesqrt(max(dot(halfway, halfway), 1e-8));
    // Thin fur is not moist, so the gloss is gone by a quarter of the coat's density.
    float bare = max(1.0 - 4.0 * surface.mask, 0.0);
    return bare * 0.04 * (308.0 / 8.0) * pow(max(alignment, 1e-8), 300.0) * max(dot(surface.normal, toLight), 0.0);
}
