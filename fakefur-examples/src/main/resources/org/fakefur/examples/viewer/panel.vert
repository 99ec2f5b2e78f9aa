layout(location = 0) in vec4 positionAndUv;
layout(location = 1) in vec4 color;

uniform vec3 pixelsAndScale;

out vec2 uv;
out vec4 tint;

void main() {
    uv = positionAndUv.zw;
    tint = color;
    // Glyphs, unlike shapes, are snapped to whole pixels, which keeps them sharp.
    vec2 pixel = positionAndUv.xy * pixelsAndScale.z;
    pixel = uv.x < 1.0 ? floor(pixel + 0.51) : pixel;
    gl_Position = vec4((2.0 * pixel / pixelsAndScale.xy - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
