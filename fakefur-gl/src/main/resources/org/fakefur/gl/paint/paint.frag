// Applies a tile's jobs in order to a fluid map. The twin of SampleState.java.

uniform float fakefurFolded; // drying to take out of red for good
#ifdef FAKEFUR_THAWS
uniform sampler2DArray fakefurFluidColorMap;

const float FAKEFUR_THAWED_WETNESS = 0.65;
#endif

layout(location = 0) out vec4 fakefurPainted;

void main() {
    FakeFurSkin skin = fakefurReadSkin(ivec2(gl_FragCoord.xy));
    vec4 fluids = fakefurFetch(0);
    fluids.r = max(2.0 * fluids.r - fakefurFolded, 0.0);
    vec4 before = fluids;
#ifdef FAKEFUR_THAWS
    float snow = textureLod(fakefurFluidColorMap, vec3(gl_FragCoord.xy / fakefurSourceSize(), 2.0), 0.0).a;
#endif

    for (int entry = fakefurRun.x; entry < fakefurRun.y; entry++) {
        vec4 job = texelFetch(fakefurJobs, entry); // where its amounts are, its paleness, the drying owed at its time, its kind
        float wetness = max(fluids.r - job.z, 0.0);
#ifdef FAKEFUR_THAWS
        vec3 thaw = fakefurReadThaw(int(job.x));
        float meltwater = min(thaw.z * min(snow, thaw.x), FAKEFUR_THAWED_WETNESS - wetness);
        fluids.r = meltwater > 0.0 ? job.z + wetness + meltwater : fluids.r;
        snow = fakefurThawed(snow, thaw);
#else
        // Of wetness, stickiness, dirt and washing.
        vec4 share = fakefurShare(fakefurMask(int(job.x) + 1, job.w, skin) * texelFetch(fakefurJobs, int(job.x)));
        fluids.r = share.r > 0.0 ? job.z + mix(wetness, 1.0, share.r) : fluids.r;
        fluids.gba = mix(fluids.gba * (1.0 - share.a), vec3(1.0, 1.0, job.y), share.gbg);
#endif
    }
    fakefurPainted = vec4(0.5 * before.r, before.gba) + fakefurInSteps((fluids - before) * vec4(0.5, 1.0, 1.0, 1.0));
}
