in vec2 uv;
in vec4 tint;

uniform sampler2D glyphs;

out vec4 outColor;

void main() {
    outColor = tint * texture(glyphs, uv);
}
