// Applies a tile's jobs in order. The twin of Job.java and SampleState.java; JobBatch.java lays out the jobs.

uniform samplerBuffer fakefurJobs;
uniform sampler2D fakefurFluidMap;
uniform sampler2D fakefurPositionMap; // a: 1 where there is skin
uniform sampler2D fakefurNormalMap;
uniform usampler2D fakefurJointMap;   // each is 32 times a joint, plus its weight in 31sts
uniform sampler2D fakefurSplashMap;
uniform vec4 fakefurBox;              // of the positions: a corner, and a side of 1.1 times the mesh's diagonal
uniform float fakefurFolded;          // drying to take out of red for good

uniform float fakefurRounding;        // from 0 to 1: what a change gains before it is cut to whole steps

flat in ivec2 fakefurRun;

layout(location = 0) out vec4 fakefurPainted;

float fakefurRamp(float from, float to, float value) {
    return smoothstep(0.0, 1.0, (value - from) / (to - from));
}

float fakefurPaintWave(float turns) {
    float along = 2.0 * fract(turns) - 1.0;
    return 4.0 * along * (abs(along) - 1.0);
}

#ifdef FAKEFUR_VOLUMES
float fakefurMask(int data, float isRain, vec3 position, vec3 normal) {
    uvec4 joints = texelFetch(fakefurJointMap, ivec2(gl_FragCoord.xy), 0);
    vec4 weights = vec4(joints & 31u);
    vec4 vector = vec4(isRain > 0.0 ? normal : position, 1.0);
    float value = 0.0;
    for (int i = 0; i < 4; i++) {
        value += weights[i] * dot(texelFetch(fakefurJobs, data + int(joints[i] >> 5)), vector);
    }
    value /= max(dot(weights, vec4(1.0)), 1.0);
    vec3 turns = position * (9.9 / fakefurBox.w);
    float ragged = fakefurPaintWave(turns.x + 0.4 * turns.y) * fakefurPaintWave(1.7 * (turns.z - 0.3 * turns.x));
    return isRain > 0.0 ? fakefurRamp(-0.35, 1.0, value) : fakefurRamp(-1.0, 1.0, value + ragged);
}
#else
float fakefurMask(int data, float splash, vec3 position, vec3 normal) {
    vec3 offset = position - texelFetch(fakefurJobs, data).xyz;
    vec4 outwards = texelFetch(fakefurJobs, data + 3);
    vec3 place = vec3(
        dot(texelFetch(fakefurJobs, data + 1).xyz, offset), dot(texelFetch(fakefurJobs, data + 2).xyz, offset), dot(outwards.xyz, offset) * outwards.w);
    float seed = 7.0 * dot(outwards.xyz, vec3(1.0, 2.0, 3.0));
    float ragged = 1.14 + 0.14 * fakefurPaintWave(0.9 * place.x + seed + 0.3 * fakefurPaintWave(1.1 * place.y)) * fakefurPaintWave(0.8 * place.y - seed);
    float mask = fakefurRamp(1.0, 0.72, min(length(place), 2.0) * ragged);
#ifdef FAKEFUR_STAMPS
    vec2 texel = 0.5 + 63.0 * (0.5 + 0.5 * clamp(place.xy, -1.0, 1.0)) + vec2(0.0, 64.0 * splash);
    float picture = textureLod(fakefurSplashMap, texel / vec2(textureSize(fakefurSplashMap, 0)), 0.0).r;
    mask = splash < 0.0 ? mask : max(abs(place.x), abs(place.y)) < 1.0 ? picture * fakefurRamp(1.0, 0.6, abs(place.z)) : 0.0;
#endif
    return mask * fakefurRamp(-0.1, 0.35, dot(outwards.xyz, normal));
}
#endif

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec4 skin = texelFetch(fakefurPositionMap, texel, 0);
    vec3 position = fakefurBox.xyz + fakefurBox.w * skin.xyz;
    vec3 normal = 2.0 * texelFetch(fakefurNormalMap, texel, 0).xyz - 1.0;
    vec4 fluids = texelFetch(fakefurFluidMap, texel, 0);
    fluids.r = max(2.0 * fluids.r - fakefurFolded, 0.0);
    vec4 before = fluids;

    for (int entry = fakefurRun.x; entry < fakefurRun.y; entry++) {
        vec4 job = texelFetch(fakefurJobs, entry); // where its amounts are, its paleness, the drying owed at its time, its kind
        float mask = skin.a * fakefurMask(int(job.x) + 1, job.w, position, normal);
        vec4 dose = mask * texelFetch(fakefurJobs, int(job.x)); // wetness, stickiness, dirt, washing
#ifdef FAKEFUR_VOLUMES
        // exp() is too coarse for a faint dose.
        vec4 share = mix(1.0 - exp(-dose), dose, lessThan(dose, vec4(1e-3)));
#else
        vec4 share = min(dose, 1.0);
#endif
        fluids.r = share.r > 0.0 ? job.z + mix(max(fluids.r - job.z, 0.0), 1.0, share.r) : fluids.r;
        fluids.gba = mix(fluids.gba * (1.0 - share.a), vec3(1.0, 1.0, job.y), share.gbg);
    }
    vec4 change = floor((fluids - before) * vec4(0.5, 1.0, 1.0, 1.0) * 65535.0 + fakefurRounding) / 65535.0;
    fakefurPainted = vec4(0.5 * before.r, before.gba) + change;
}
