// Liquid as a glossy skin over a body that is clear, amber, pale, dirty or of its own colour. It cannot see the scene, so it refracts the sky. All
// numbers here are chosen by eye.

void main() {
    float outline = length(fakefurPlace.xy);
    float depth = sqrt(max(1.0 - outline * outline, 0.0));
    vec3 normal = fakefurUnit(fakefurFrame * vec3(fakefurPlace.x, fakefurPlace.y - fakefurPlace.z, depth + 0.02));
    vec3 toEye = fakefurUnit(fakefurToEye);
    float facing = clamp(dot(normal, toEye), 0.0, 1.0);
    float clinging = fakefurAmounts.w;
    FakeFurFragment fragment = fakefurDescribeFragment(fakefurOffset, normal, vec2(0.0), 0.0, 1.0);

    FakeFurFluidColors colors = fakefurChosenColors();
    float dirt = min(1.2 * fakefurAmounts.y, 1.0);
    float amber = fakefurAmounts.x * (1.0 - fakefurAmounts.z) * (1.0 - dirt);
    float cloudy = max(dirt, min(1.15 * fakefurAmounts.x * fakefurAmounts.z, 1.0));
    vec3 cloud = mix(colors.pale, 0.7 * colors.dirt, dirt);
    if (fakefurOwnColor.r >= 0.0) {
        colors.amber = cloud = fakefurOwnColor.rgb;
        amber = 1.0;
        cloudy = fakefurOwnColor.a;
    }
    cloud = mix(cloud, FAKEFUR_SNOW_COLOR_, fakefurSnow);
    cloudy = max(cloudy, fakefurSnow);

    // What comes through: a lens shows the sky upside down, and gathers each light on its far side.
    vec3 through = fakefurSkyLight(refract(-toEye, normal, 0.6)) * 0.6 + fakefurSkyLight(normal) * 0.6;
    vec3 diffuse = fakefurSkyLight(normal);
    float rim = 1.0 - facing;
    vec3 mirrored = fakefurSkyLight(reflect(-toEye, normal)) * (0.04 + mix(1.2, 0.4, max(amber, dirt)) * rim * rim * rim * (1.0 - 0.75 * clinging));
    vec3 axis = fakefurUnit(fakefurFrame[1]) * (0.85 * fakefurThread * (1.0 - abs(fakefurPlace.y)));
    for (int light = 0; light < fakefurLightCount; light++) {
        vec3 toLight;
        vec3 incoming = fakefurArrivingLight(light, fakefurOffset, 1.0, fragment, toLight);
        // A real thread is rippled, so its glint runs along it.
        vec3 halfway = fakefurUnit(toLight + toEye);
        float glint = max(dot(normal, fakefurUnit(halfway - axis * dot(axis, halfway))), 0.0);
        mirrored += incoming * (mix(2.2, 1.3, fakefurThread) * pow(glint, mix(70.0, 240.0, max(clinging, amber))));
        float gathered = max(dot(normal, fakefurUnit(1.3 * toEye - toLight)), 0.0);
        through += incoming * (0.14 + 0.5 * pow(gathered, 6.0) );
        diffuse += incoming * max(0.25 + 0.75 * dot(normal, toLight), 0.0);
    }
    // Its colour deepens with the length of the light's path, which bends the long way round near the edge.
    vec3 tint = mix(vec3(0.85, 0.95, 1.0), colors.amber * pow(colors.amber / max(max(colors.amber.r, colors.amber.g), max(colors.amber.b, 1e-3)) + 1e-4, vec3(0.45 + 0.8 * rim)), amber);
    float opacity = mix(mix(mix(0.6, 0.12, clinging), mix(0.95, 0.7, clinging), amber), 1.0, cloudy);
    vec3 radiance = opacity * mix(mix(through, 0.7 * diffuse, clinging) * tint, diffuse * cloud, cloudy) + mirrored * (1.0 - 0.5 * dirt) * (1.0 - fakefurSnow);
    opacity = min(opacity + dot(mirrored, vec3(0.33)), 1.0);

    // On a surface the edge is soft, so that neighbours run into one sheet.
    float softness = max(min(fwidth(outline), 0.5), 0.25 * clinging);
    float edge = clamp((1.0 - outline) / max(softness, 1e-3), 0.0, 1.0);
    vec4 result = fakefurFinish(radiance / opacity, fragment);
    fakefurOutColor = vec4(result.rgb, result.a * opacity * edge * fakefurPlace.w);
}
