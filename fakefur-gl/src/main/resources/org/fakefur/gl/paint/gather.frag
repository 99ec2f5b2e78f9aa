// The mean of a map over the skin in each cell of FarGrid.java.

uniform sampler2D fakefurFluidMap;
uniform sampler2D fakefurPositionMap; // here, each cell's places in the map

layout(location = 0) out vec4 fakefurMean;

const int TAPS = 32;

void main() {
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < TAPS; tap++) {
        sum += textureLod(fakefurFluidMap, texelFetch(fakefurPositionMap, ivec2(gl_FragCoord.xy) * ivec2(TAPS, 1) + ivec2(tap, 0), 0).xy, 5.0);
    }
    fakefurMean = sum / float(TAPS);
}
