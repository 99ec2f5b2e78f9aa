// Leaves colours alone up to 0.7, then bends them under 1 and towards white, after Khronos's "PBR Neutral".
vec3 toneMap(vec3 color) {
    float peak = max(max(color.r, color.g), max(color.b, 0.7));
    float bent = 1.0 - 0.09 / (peak - 0.4);
    return mix(vec3(bent), color * (bent / peak), 1.0 / (1.0 + 0.15 * (peak - bent)));
}
