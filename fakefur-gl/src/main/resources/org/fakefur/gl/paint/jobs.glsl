// Where a job lands, and how much of it. The twin of Job.java; JobBatch.java lays out the jobs.

uniform samplerBuffer fakefurJobs;
uniform sampler2D fakefurPositionMap; // a: 1 where there is skin
uniform sampler2D fakefurNormalMap;   // a: the skin's grain
uniform usampler2D fakefurJointMap;   // each is 32 times a joint, plus its weight in 31sts
uniform sampler2D fakefurSplashMap;
uniform vec4 fakefurBox;              // of the positions: a corner, and a side of 1.1 times the mesh's diagonal
uniform float fakefurRounding;        // from 0 to 1: what a change gains before it is cut to whole steps

flat in ivec2 fakefurRun;

struct FakeFurSkin {
    ivec2 texel;
    float present;
    vec3 position;
    vec3 normal;
    float grain;
};

FakeFurSkin fakefurReadSkin(ivec2 texel) {
    vec4 position = texelFetch(fakefurPositionMap, texel, 0);
    vec4 normal = 2.0 * texelFetch(fakefurNormalMap, texel, 0) - 1.0;
    return FakeFurSkin(texel, position.a, fakefurBox.xyz + fakefurBox.w * position.xyz, normal.xyz, normal.a);
}

vec4 fakefurInSteps(vec4 change) {
    return floor(change * 65535.0 + fakefurRounding) / 65535.0;
}

// exp() is too coarse for a faint dose.
vec4 fakefurFilled(vec4 dose) {
    return mix(1.0 - exp(-dose), dose, lessThan(dose, vec4(1e-3)));
}

vec4 fakefurShare(vec4 dose) {
#ifdef FAKEFUR_VOLUMES
    return fakefurFilled(dose);
#else
    return min(dose, 1.0);
#endif
}

// The snow that melts, the dose that throws it off, and the wetness in a depth of 1.
vec3 fakefurReadThaw(int amounts) {
    return texelFetch(fakefurJobs, amounts + 1).xyz * vec3(texelFetch(fakefurJobs, amounts).xx, 1.0);
}

float fakefurThawed(float snow, vec3 thaw) {
    return max(snow - thaw.x, 0.0) * exp(-thaw.y);
}

float fakefurRamp(float from, float to, float value) {
    return smoothstep(0.0, 1.0, (value - from) / (to - from));
}

float fakefurPaintWave(float turns) {
    float along = 2.0 * fract(turns) - 1.0;
    return 4.0 * along * (abs(along) - 1.0);
}

#ifdef FAKEFUR_VOLUMES
const float FAKEFUR_RAGGEDNESS = 1.7;

float fakefurMask(int data, float isRain, FakeFurSkin skin) {
    uvec4 joints = texelFetch(fakefurJointMap, skin.texel, 0);
    vec4 weights = vec4(joints & 31u);
    vec4 vector = vec4(isRain > 0.0 ? skin.normal : skin.position, 1.0);
    float value = 0.0;
    for (int i = 0; i < 4; i++) {
        value += weights[i] * dot(texelFetch(fakefurJobs, data + int(joints[i] >> 5)), vector);
    }
    value /= max(dot(weights, vec4(1.0)), 1.0);
    return skin.present * (isRain > 0.0 ? fakefurRamp(-0.35, 1.0, value) : fakefurRamp(-1.0, 1.0, value + FAKEFUR_RAGGEDNESS * skin.grain));
}
#else
float fakefurMask(int data, float splash, FakeFurSkin skin) {
    vec3 offset = skin.position - texelFetch(fakefurJobs, data).xyz;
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
    return skin.present * mask * fakefurRamp(-0.1, 0.35, dot(outwards.xyz, skin.normal));
}
#endif
