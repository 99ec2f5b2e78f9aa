// Does to a colour map what the jobs of a Backlog would have done.

uniform sampler2DArray fakefurBacklogMap; // as Backlog.colors() lays it out

layout(location = 0) out vec4 fakefurPainted[FAKEFUR_LAYERS];

const float FAKEFUR_MOST_WASHING = 64.0;

void main() {
    vec2 place = gl_FragCoord.xy / fakefurSourceSize();
    vec4 changes = textureLod(fakefurBacklogMap, vec3(place, FAKEFUR_LAYERS), 0.0); // covered, washed, snow taken, snow melted
    vec4 traits = fakefurFetch(2);
    float yielding = max(1.0 - traits.g / max(fakefurFetch(0).a, 1e-6), 0.0);
    float kept = (1.0 - changes.x) * exp(-FAKEFUR_MOST_WASHING * changes.y * yielding);
    for (int layer = 0; layer < FAKEFUR_LAYERS; layer++) {
        vec4 added = textureLod(fakefurBacklogMap, vec3(place, layer), 0.0);
        vec4 texel = added + kept * fakefurFetch(layer);
        fakefurPainted[layer] = vec4(texel.rgb, layer < 2 ? texel.a : max(added.a, (traits.a - changes.w) * (1.0 - changes.z)));
    }
}
