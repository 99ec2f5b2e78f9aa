// Six vertices for each tile of a map that a pass changes. Instances so small would each cost a batch of their own.

layout(location = 0) in vec3 fakefurCorner; // z counts the tiles, since softpipe restarts gl_VertexID in a long draw

uniform samplerBuffer fakefurJobs;
uniform int fakefurFirstTile;

flat out ivec2 fakefurRun; // where this tile's list of jobs starts and ends

void main() {
    vec4 tile = texelFetch(fakefurJobs, fakefurFirstTile + int(fakefurCorner.z));
    fakefurRun = ivec2(tile.zw);
    gl_Position = vec4((tile.xy + fakefurCorner.xy) * (2.0 / FAKEFUR_TILES) - 1.0, 0.0, 1.0);
}
