// One corner of one segment of a ribbon, which faces the eye and carries four hairs.

layout(location = 0) in int fakefurInCorner;

// In pixels. Each hair is drawn through a smooth filter at least this wide to each side, so that it cannot flicker.
const float FAKEFUR_FILTER_RADIUS = 1.4;

void main() {
    int ribbon = (fakefurInCorner >> 1) / (FAKEFUR_HAIR_SEGMENTS + 1);
    int joint = (fakefurInCorner >> 1) % (FAKEFUR_HAIR_SEGMENTS + 1);
    float side = float(2 * (fakefurInCorner & 1) - 1);
    FakeFurHairPoint point = fakefurReadPoint(ribbon, joint);
    float along = float(joint) / float(FAKEFUR_HAIR_SEGMENTS);
    float pixel = fakefurShells.y * fakefurShells.z * abs((fakefurClipFromOffset * vec4(point.offset, 1.0)).w);
#ifdef FAKEFUR_DEPTH_ONLY
    // A solid strip that hides as much as its hairs do.
    FAKEFUR_PLACE_VERTEX(point.offset + point.side * (side * 1.5 * point.opacity * point.width * (1.0 - along * along) * pixel));
#else
    float radius = max(FAKEFUR_FILTER_RADIUS, 0.8 * point.width);
    FakeFurGuide guide = fakefurReadGuide(point.guide);
    vec4 own = fakefurRandom(ribbon, 8);
    vec4 crimp = mix(own, fakefurRandom(point.guide, 9), step(own.w, guide.clumping));
    float swing = min(0.016 * length(guide.curve[2]) / pixel, 3.0) * crimp.z * (0.3 + along);
    fakefurCrimp = vec2(crimp.x + along * (1.0 + 1.5 * crimp.y), swing / radius);
    float spread = point.spread / pixel;
    // A ribbon that cannot be seen has no area. Its tip is the last of it to fade.
    float shown = sign(point.opacity + fakefurReadPoint(ribbon, FAKEFUR_HAIR_SEGMENTS).opacity);
    vec3 offset = point.offset + point.side * (side * shown * (spread + radius + swing) * pixel);

    vec4 places = mix(vec4(-0.75, -0.25, 0.25, 0.75), 2.0 * fakefurRandom(ribbon, 6) - 1.0, 0.35 + 0.65 * along);
    vec4 lengths = mix(vec4(0.7), vec4(1.0), fakefurRandom(ribbon, 7));
    fakefurFromHairs = (side * (spread + radius + swing) - places * spread) / radius;
    fakefurStrengths = min(point.opacity * point.width / radius, 1.0) * min(2.4 * (1.0 - along / lengths), 1.0);
    // Pale hairs light each other, so they differ less.
    fakefurTones = mix(own, vec4(0.5), 0.55 * min(guide.color.b, 1.0));
    fakefurMatte = point.matte;
    fakefurGlint = point.glint;
    // Beads smaller than a few pixels would flicker.
    fakefurBeading = vec2(7.0 * own.x + along * (2.5 + 4.0 * own.y), point.beading * smoothstep(10.0, 25.0, length(guide.curve[2]) / pixel));
    if (point.spread < 0.0) {
        vec2 corner = vec2(side, joint == 0 ? -1.0 : 1.0);
        vec3 toEye = fakefurUnit(fakefurViewer.xyz - point.offset * fakefurViewer.w);
        offset = point.offset + (pixel - point.spread) * (corner.x * point.side + 1.25 * corner.y * cross(toEye, point.side));
        fakefurFromHairs = vec4(corner, 1.0 - spread, point.opacity * min(-spread, 1.0));
        fakefurBeading.y = -1.0;
    }
    FAKEFUR_PLACE_VERTEX(offset);
#ifdef FAKEFUR_HOOK_FINAL_COLOR
    fakefurOffset = offset;
    fakefurRootUv = guide.uv;
    fakefurNormalAndWetness = vec4(guide.normal, guide.wetness);
#endif
#endif
}
