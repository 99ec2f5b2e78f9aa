vec4 fakefurFinalColor(vec4 color, FakeFurFragment fragment) {
    return vec4(toneMap(color.rgb), color.a);
}
