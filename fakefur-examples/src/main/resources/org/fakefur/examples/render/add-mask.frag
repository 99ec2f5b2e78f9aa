uniform sampler2D mask;

out vec4 outColor;

void main() {
    outColor = texelFetch(mask, ivec2(gl_FragCoord.xy), 0).r * vec4(1.0, 0.0, 1.0, 0.0);
}
