// The next mipmap level: one tap between each four texels.

layout(location = 0) out vec4 fakefurHalved[FAKEFUR_LAYERS];

void main() {
    for (int layer = 0; layer < FAKEFUR_LAYERS; layer++) {
        fakefurHalved[layer] = texture(FAKEFUR_SOURCE, FAKEFUR_AT(2.0 * gl_FragCoord.xy / fakefurSourceSize(), layer));
    }
}
