// Does to a map what the jobs of a Backlog would have done, given what they make of a clean coat and of a soaked and soiled one.

uniform sampler2D fakefurPositionMap; // here, from the clean coat
uniform sampler2D fakefurNormalMap;   // here, from the soiled coat
uniform float fakefurFolded;          // the drying owed at the first job

layout(location = 0) out vec4 fakefurPainted;

void main() {
    vec2 place = gl_FragCoord.xy / fakefurSourceSize();
    vec4 fluids = fakefurFetch(0);
    vec4 clean = textureLod(fakefurPositionMap, place, 0.0);
    vec4 soiled = textureLod(fakefurNormalMap, place, 0.0);
    float dryness = 1.0 - max(2.0 * fluids.r - fakefurFolded, 0.0);
    float wetness = max(2.0 * soiled.r - 1.0 - soiled.a * dryness, 2.0 * clean.r);
    fakefurPainted = vec4(0.5 * wetness, clean.gba + fluids.gba * (soiled.gbg - clean.gbg));
}
