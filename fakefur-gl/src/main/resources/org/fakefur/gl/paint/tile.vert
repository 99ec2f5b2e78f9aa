// One instance for each tile of a map that a pass changes.

uniform samplerBuffer fakefurJobs;
uniform int fakefurFirstTile;

flat out ivec2 fakefurRun; // where this tile's list of jobs starts and ends

void main() {
    vec4 tile = texelFetch(fakefurJobs, fakefurFirstTile + gl_InstanceID);
    fakefurRun = ivec2(tile.zw);
    gl_Position = vec4((tile.xy + vec2(gl_VertexID & 1, gl_VertexID >> 1)) * (2.0 / FAKEFUR_TILES) - 1.0, 0.0, 1.0);
}
