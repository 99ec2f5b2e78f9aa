// The mean of a map over the skin in each cell of FarGrid.java. A colour map's layers go to the right of the fluid map's cells.

uniform sampler2D fakefurPositionMap; // here, each cell's places in the map

layout(location = 0) out vec4 fakefurMean;

const int TAPS = 32;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    int width = textureSize(fakefurPositionMap, 0).x / TAPS;
    vec4 sum = vec4(0.0);
    // Colours make do with fewer, since there are three layers of them.
    for (int tap = 0; tap < TAPS; tap += FAKEFUR_LAYERS) {
        vec2 place = texelFetch(fakefurPositionMap, ivec2(cell.x % width * TAPS + tap, cell.y), 0).xy;
        sum += fakefurSample(place, cell.x / width - 1, 5.0);
    }
    fakefurMean = sum / float((TAPS + FAKEFUR_LAYERS - 1) / FAKEFUR_LAYERS);
}
