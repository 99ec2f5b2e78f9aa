layout(location = 0) in vec2 fakefurCorner;

void main() {
    gl_Position = vec4(2.0 * fakefurCorner - 1.0, 0.0, 1.0);
}
