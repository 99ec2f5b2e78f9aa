// A paved path across a lawn, with a puddle. The paving shows its fluid map through the library's chunks.
uniform sampler2D keyDepth;
uniform sampler2D fluidMap;
uniform vec2 fluidState; // 1 if there is a map, and the drying that it owes
uniform mat4 keyFromWorld;
uniform vec2 pathSize;
uniform vec3 puddle;     // its centre along the path, its half-length and its half-width
uniform vec3 wader;      // its place along the path, its depth, and the time
in vec3 position;
out vec4 outColor;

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

void main() {
    vec2 uv = position.xz / pathSize + 0.5;
    float paved = within(0.5 - abs(uv.x - 0.5)) * within(0.5 - abs(uv.y - 0.5));
    vec2 slab = position.xz / 0.6;
    vec2 toJoint = 0.5 - abs(fract(slab) - 0.5);
    vec3 color = vec3(0.3, 0.31, 0.33) * (0.75 + 0.25 * within(toJoint.x - 0.012) * within(toJoint.y - 0.008));

    FakeFurFluids fluids = fakefurFluids(paved * fluidState.x * texture(fluidMap, uv), fluidState.y, 0.0);
    color = fakefurSoiledColor(color, fluids, FAKEFUR_FLUID_COLORS) * (1.0 - 0.5 * fluids.wetness * (1.0 - fluids.stickiness));
    color = mix(vec3(0.09, 0.19, 0.06), color, paved);

    vec2 inPuddle = vec2(position.x / puddle.z, (position.z - puddle.x) / puddle.y);
    float shore = 1.0 - length(inPuddle) + 0.05 * sin(5.0 * inPuddle.y + 1.0) * sin(4.0 * inPuddle.x) + 0.025 * sin(11.0 * inPuddle.y);
    float muddy = within(shore);
    color = mix(mix(color, FAKEFUR_FLUID_COLORS.dirt, smoothstep(-0.2, 0.03, shore)), 0.7 * FAKEFUR_FLUID_COLORS.dirt, muddy);
    vec2 fromWader = (position.xz - vec2(0.0, wader.x)) * vec2(1.0, 0.6);
    vec2 ripple = muddy * 0.5 * wader.y * normalize(fromWader + 1e-4) * sin(55.0 * length(fromWader) - 9.0 * wader.z);

    vec3 ground = lit(color, position, normalize(vec3(ripple.x, 1.0, ripple.y)), max(0.4 * fluids.wetness, 0.7 * muddy), sunlight());
    vec3 sky = mix(vec3(0.42, 0.6, 0.78), vec3(0.2, 0.4, 0.75), min(position.y, 1.0)) * (0.85 * keyColor.b * keyColor.r / max(keyColor.b, 1.0));
    outColor = vec4(toneMap(position.y > 1e-4 ? sky : ground), 1.0);
}
