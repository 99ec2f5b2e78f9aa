// Applies a tile's jobs in order to a colour map. The twin of SampleColors.java.

uniform float fakefurShrinking; // texels of the skin's maps along each of this one

layout(location = 0) out vec4 fakefurPainted[FAKEFUR_LAYERS];
layout(location = FAKEFUR_LAYERS) out vec4 fakefurWetted; // for wet.frag

void main() {
    FakeFurSkin skin = fakefurReadSkin(ivec2(floor(gl_FragCoord.xy) * fakefurShrinking));
    mat3x4 before = mat3x4(fakefurFetch(0), fakefurFetch(1), fakefurFetch(2));
    vec4 wet = before[0];
    vec4 dry = before[1];
    vec3 traits = before[2].rgb;
    float snow = before[2].a;
    float wetted = 0.0;
    float deepest = clamp(0.66 + 0.7 * skin.grain, 0.15, 1.0);

    for (int entry = fakefurRun.x; entry < fakefurRun.y; entry++) {
        vec4 job = texelFetch(fakefurJobs, entry); // y is negative if the fluid map's pass leaves it out
        int amounts = int(job.x);
#ifdef FAKEFUR_THAWS
        snow = fakefurThawed(snow, fakefurReadThaw(amounts));
#else
        float mask = fakefurMask(amounts + 1, job.w, skin);
        vec4 dose = mask * texelFetch(fakefurJobs, amounts - 1); // covering, snow, what sinks snow, washing
        vec4 share = fakefurShare(dose);
        float yielding = max(1.0 - traits.g / max(wet.a, 1e-6), 0.0);
#ifdef FAKEFUR_VOLUMES
        float unwashed = 1.0 - fakefurFilled(vec4(dose.a * yielding)).x;
#else
        float unwashed = pow(max(1.0 - dose.a, 1e-4), yielding);
#endif
        float kept = (1.0 - share.r) * unwashed;
        wet = kept * wet + share.r * texelFetch(fakefurJobs, amounts - 4);
        dry = kept * dry + share.r * texelFetch(fakefurJobs, amounts - 3);
        traits = kept * traits + share.r * texelFetch(fakefurJobs, amounts - 2).rgb;
        wetted = job.y < 0.0 && share.b > 0.0 ? job.z + mix(max(wetted - job.z, 0.0), 1.0, share.b) : wetted;
        snow *= 1.0 - share.b;
        snow += share.g * max(deepest * sqrt(mask) - snow, 0.0);
#endif
    }
    fakefurWetted = vec4(0.5 * wetted);
    fakefurPainted[0] = before[0] + fakefurInSteps(wet - before[0]);
    fakefurPainted[1] = before[1] + fakefurInSteps(dry - before[1]);
    fakefurPainted[2] = before[2] + fakefurInSteps(vec4(traits, snow) - before[2]);
}
