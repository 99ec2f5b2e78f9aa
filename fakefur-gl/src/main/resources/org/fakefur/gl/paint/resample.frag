// Copies a map at any other size: the mean of the texels under each new one.

uniform float fakefurShrinking; // old texels along each new one

layout(location = 0) out vec4 fakefurResampled[FAKEFUR_LAYERS];

vec4 fakefurMean(int layer) {
    // Each tap lies between four texels, and filtering averages them.
    int taps = max(int(0.5 * fakefurShrinking), 1);
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < taps * taps; tap++) {
        vec2 within = (vec2(tap % taps, tap / taps) + 0.5) / float(taps);
        sum += fakefurSample((floor(gl_FragCoord.xy) + within) * fakefurShrinking / fakefurSourceSize(), layer, 0.0);
    }
    return sum / float(taps * taps);
}

void main() {
    for (int layer = 0; layer < FAKEFUR_LAYERS; layer++) {
        fakefurResampled[layer] = fakefurShrinking == 1.0 ? fakefurFetch(layer) : fakefurMean(layer);
    }
}
