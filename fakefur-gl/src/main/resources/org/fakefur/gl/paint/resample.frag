// Copies a map at any other size: the mean of the texels under each new one.

uniform sampler2D fakefurFluidMap;
uniform float fakefurShrinking; // old texels along each new one

layout(location = 0) out vec4 fakefurResampled;

void main() {
    if (fakefurShrinking == 1.0) {
        fakefurResampled = texelFetch(fakefurFluidMap, ivec2(gl_FragCoord.xy), 0);
        return;
    }
    // Each tap lies between four texels, and filtering averages them.
    int taps = max(int(0.5 * fakefurShrinking), 1);
    vec2 size = vec2(textureSize(fakefurFluidMap, 0));
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < taps * taps; tap++) {
        vec2 within = (vec2(tap % taps, tap / taps) + 0.5) / float(taps);
        sum += textureLod(fakefurFluidMap, (floor(gl_FragCoord.xy) + within) * fakefurShrinking / size, 0.0);
    }
    fakefurResampled = sum / float(taps * taps);
}
