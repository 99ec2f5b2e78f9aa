// A paved path across a lawn, with a puddle, before hedges and hills. The paving shows its fluid map through the library's chunks.
uniform sampler2D keyDepth;
uniform sampler2D fluidMap;
uniform sampler2DArray colorMap;
uniform sampler2D reflection;
uniform vec3 fluidState; // 1 if there is a map, the drying that it owes, and 1 if there is a colour map
uniform mat4 viewProjection;
uniform mat4 keyFromWorld;
uniform vec2 pathSize;
uniform vec3 puddle;     // its centre along the path, its half-length and its half-width
uniform vec3 wader;      // its place along the path, its depth, and the time
in vec3 position;
out vec4 outColor;

const vec3 GRASS = vec3(0.1, 0.2, 0.05);

float sunlight() {
    vec3 inKey = 0.5 + 0.5 * (keyFromWorld * vec4(position, 1.0)).xyz;
    float sum = 0.0;
    for (int tap = 0; tap < 9; tap++) {
        sum += float(textureLod(keyDepth, inKey.xy + 0.0015 * vec2(tap % 3 - 1, tap / 3 - 1), 0.0).r >= min(inKey.z, 1.0));
    }
    return sum / 9.0;
}

// 1 where `inside` is above 0, with an edge a pixel wide.
float within(float inside) {
    return clamp(0.5 + inside / max(fwidth(inside), 1e-6), 0.0, 1.0);
}

vec3 sky(float height) {
    return mix(vec3(0.55, 0.68, 0.8), vec3(0.2, 0.4, 0.75), clamp(height, 0.0, 1.0)) * (0.85 * keyColor.b * keyColor.r / max(keyColor.b, 1.0));
}

// Each layer lies further off than the wall that it is painted on, so it slides by more slowly.
vec3 backdrop() {
    float across = position.z - eye.z;
    float far = across + 0.25 * eye.z;
    float near = across + 0.55 * eye.z;
    float hedge = 0.15 + 0.05 * abs(sin(3.3 * position.z)) + 0.035 * abs(sin(7.9 * position.z + 1.0)) + 0.05 * sin(0.9 * position.z);
    vec3 daylight = skyColor + 0.6 * keyColor;
    vec3 color = sky(position.y - 0.3);
    color = mix(color, mix(GRASS * daylight, sky(0.1), 0.55), within(0.5 + 0.12 * sin(1.1 * far + 2.0) + 0.05 * sin(2.7 * far) - position.y));
    color = mix(color, mix(GRASS * daylight, sky(0.1), 0.2), within(0.33 + 0.09 * sin(1.4 * near) + 0.03 * sin(3.1 * near + 1.0) - position.y));
    return mix(color, GRASS * daylight * vec3(0.7, 0.85, 1.0) * (0.3 + 0.45 * position.y / hedge), within(hedge - position.y));
}

vec3 mirrored(vec2 ripple) {
    vec4 clip = viewProjection * vec4(position, 1.0);
    vec4 seen = textureLod(reflection, 0.5 + 0.5 * clip.xy / clip.w + 0.04 * ripple.yx, 0.0);
    return seen.rgb + (1.0 - seen.a) * toneMap(sky(0.25 + 1.5 * ripple.x));
}

void main() {
    vec2 uv = position.xz / pathSize + 0.5;
    float paved = within(0.5 - abs(uv.x - 0.5)) * within(0.5 - abs(uv.y - 0.5));
    vec2 slab = position.xz / 0.6;
    slab.y += 0.5 * floor(slab.x);
    vec2 toJoint = 0.5 - abs(fract(slab) - 0.5);
    float stone = within(toJoint.x - 0.012) * within(toJoint.y - 0.008);
    vec3 color = vec3(0.31, 0.3, 0.29) * mix(0.62, 0.92 + 0.14 * fract(dot(floor(slab), vec2(0.618, 0.414))), stone);
    FakeFurFluids fluids = fakefurFluids(paved * fluidState.x * texture(fluidMap, uv), paved * fluidState.z * fakefurFluidColorTexels(colorMap, uv), fluidState.y, 0.0);
    color = fakefurSoiledColor(color, fluids, FAKEFUR_FLUID_COLORS) * (1.0 - 0.66 * fluids.wetness * (1.0 - max(fluids.stickiness, fluids.colored)));
    color = mix(GRASS * (0.92 + 0.1 * within(sin(4.0 * position.z))), color, paved);

    vec2 inPuddle = vec2(position.x / puddle.z, (position.z - puddle.x) / puddle.y);
    float shore = 1.0 - length(inPuddle) + 0.05 * sin(5.0 * inPuddle.y + 1.0) * sin(4.0 * inPuddle.x) + 0.025 * sin(11.0 * inPuddle.y);
    float bank = within(shore + 0.15 + 0.035 * sin(7.0 * inPuddle.y + 2.0 * sin(5.0 * inPuddle.x)));
    float muddy = within(shore);
    color = mix(mix(color, FAKEFUR_FLUID_COLORS.dirt * (0.55 - 2.5 * min(shore, 0.0)), bank), 0.85 * FAKEFUR_FLUID_COLORS.dirt, muddy);
    vec2 fromWader = (position.xz - vec2(0.0, wader.x)) * vec2(1.0, 0.6);
    vec2 ripple = muddy * (0.02 + 0.45 * wader.y) * normalize(fromWader + 1e-4) * sin(55.0 * length(fromWader) - 9.0 * wader.z);

    float gloss = mix(0.13 * fluids.wetness * stone * (1.0 - bank), 0.09, muddy);
    vec3 ground = toneMap(lit(color, position, normalize(vec3(ripple.x, 1.0, ripple.y)), 0.4 * muddy, sunlight()));
    vec3 behind = toneMap(backdrop());
    outColor = vec4(position.y > 1e-4 ? behind : mix(ground, mirrored(ripple), gloss), 1.0);
}
