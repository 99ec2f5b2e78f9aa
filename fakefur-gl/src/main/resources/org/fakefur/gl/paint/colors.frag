// Applies a tile's jobs in order to a colour map. The twin of SampleColors.java.

layout(location = 0) out vec4 fakefurPainted[FAKEFUR_LAYERS];

void main() {
    FakeFurSkin skin = fakefurReadSkin(ivec2(gl_FragCoord.xy) * (textureSize(fakefurPositionMap, 0) / ivec2(fakefurSourceSize())));
    mat3x4 before = mat3x4(fakefurFetch(0), fakefurFetch(1), fakefurFetch(2));
    mat3x4 colors = before;
    float snow = before[2].a;
    float deepest = clamp(0.66 + 0.7 * skin.grain, 0.15, 1.0);

    for (int entry = fakefurRun.x; entry < fakefurRun.y; entry++) {
        vec4 job = texelFetch(fakefurJobs, entry);
        int amounts = int(job.x);
#ifdef FAKEFUR_THAWS
        snow = fakefurThawed(snow, fakefurReadThaw(amounts));
#else
        float mask = fakefurMask(amounts + 1, job.w, skin);
        vec4 dose = mask * texelFetch(fakefurJobs, amounts - 1); // covering, snow, what sinks snow, washing
        vec4 share = fakefurShare(dose);
#ifdef FAKEFUR_VOLUMES
        float washing = dose.a;
#else
        float washing = -log(max(1.0 - dose.a, 1e-4));
#endif
        float yielding = max(1.0 - colors[2].g / max(colors[0].a, 1e-6), 0.0);
        float kept = (1.0 - share.r) * (1.0 - fakefurFilled(vec4(washing * yielding)).x);
        mat3x4 look = mat3x4(texelFetch(fakefurJobs, amounts - 4), texelFetch(fakefurJobs, amounts - 3), texelFetch(fakefurJobs, amounts - 2));
        colors = kept * colors + share.r * look;
        snow *= 1.0 - share.b;
        snow += share.g * max(deepest * sqrt(mask) - snow, 0.0);
#endif
    }
    colors[2].a = snow;
    for (int layer = 0; layer < FAKEFUR_LAYERS; layer++) {
        fakefurPainted[layer] = before[layer] + fakefurInSteps(colors[layer] - before[layer]);
    }
}
