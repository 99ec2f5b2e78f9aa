// One corner of a ribbon, which faces the eye and carries four hairs.

layout(location = 0) in int fakefurInCorner;

// In pixels. Each hair is drawn through a smooth filter at least this wide to each side, so that it cannot flicker.
const float FAKEFUR_FILTER_RADIUS = 1.3;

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
    FakeFurGuide guide = fakefurReadGuide(point.guide);
    float sparks = fakefurSparks(guide);
    float radius = max(FAKEFUR_FILTER_RADIUS + 0.25 * (guide.wetness - sparks), 0.8 * point.width);
    float pixels = length(guide.curve[2]) / pixel;
    vec4 own = fakefurRandom(ribbon, 8);
    // No hair is straight: dry ones crimp alone, and wet ones together.
    vec4 crimp = mix(own, fakefurRandom(point.guide, 9), smoothstep(0.0, 0.1, guide.clumping - own.w));
    FakeFurStyle style = fakefurStyle();
    float frizz = style.frizz * (1.0 - 0.7 * guide.wetness);
    float single = point.spread == 0.0 && style.guardShare + style.frizz > 0.0 ? 1.0 : 0.0;
    float swing = (min(0.012 * pixels, 3.0) + frizz * min(0.45 / guide.pixelSize, 2.0)) * crimp.z * (0.3 + along) * (1.0 - single);
    fakefurCrimp = vec4(crimp.x + along * (1.0 + 1.5 * crimp.y) * (1.0 + 0.7 * sparks + style.frizz * min(0.02 * pixels, 3.0)), swing / radius, guide.wetness * smoothstep(20.0, 60.0, pixels) * (1.0 + sparks), guide.copies * (1.0 - along * along) * (1.0 - single));
    // Copies draw nearer and move away, or they would look raked.
    float widestGap = max(0.8 * point.spread / pixel / radius, 2.0) + 3.0 - 2.5 * sin(style.curlAngle.x);
    fakefurToCopies = mix(vec4(2.0), vec4(widestGap), mix(own.wzyx, own.yxwz, 1.0 - abs(2.0 * along - 1.0)));
    float margin = radius * (1.0 + widestGap * sign(guide.copies)) + swing;
    float spread = point.spread / pixel;
    // A ribbon that cannot be seen has no area. Its tip is the last of it to fade.
    float shown = sign(point.opacity + fakefurReadPoint(ribbon, FAKEFUR_HAIR_SEGMENTS).opacity);
    vec3 offset = point.offset + point.side * (side * shown * (spread + margin) * pixel);

    vec4 places = mix(vec4(-0.75, -0.25, 0.25, 0.75), 2.0 * fakefurRandom(ribbon, 6) - 1.0, 0.35 + 0.65 * along);
    // Frizzy hairs cross each other.
    places = mix(places, 2.0 * fakefurRandom(ribbon, 13 + joint) - 1.0, min(1.3 * frizz, 0.85));
    vec4 lengths = mix(vec4(0.7), vec4(1.0), max(fakefurRandom(ribbon, 7), single));
    fakefurFromHairs = (side * (spread + margin) - places * spread) / radius;
    fakefurStrengths = min(point.opacity * point.width / radius, 1.0) * min(2.4 * (1.0 - along / lengths), 1.0);
    // A guard hair, or a frizzy stray, is alone on its ribbon.
    fakefurStrengths.yzw *= 1.0 - single;
#ifdef FAKEFUR_STYLED
    fakefurFuzz = vec2(side, (0.06 * sin(style.curlAngle.x) + 0.12 * frizz) * point.opacity * min(4.0 * (1.0 - along), 1.0) * (1.0 - single) * smoothstep(0.3, 1.0, point.width));
#endif
#if defined(FAKEFUR_HAIR_COLORS) || defined(FAKEFUR_HOOK_FINAL_COLOR)
    // The last of a hair is too thin to see.
    fakefurAlongHairs = 1.13 * along / lengths;
#endif
#ifdef FAKEFUR_HAIR_COLORS
    fakefurAreGrey = vec4(lessThan(fakefurRandom(ribbon, 12), vec4(style.greyShare)));
    fakefurGrey = point.grey;
#endif
    // Pale hairs light each other, so they differ less.
    fakefurTones = mix(own, vec4(0.5), (0.55 - 0.35 * sparks) * min(guide.color.b, 1.0));
    fakefurMatte = point.matte;
    fakefurGlint = point.glint;
    if (point.spread < 0.0) {
        vec2 corner = vec2(side, joint == 0 ? -1.0 : 1.0);
        vec3 toEye = fakefurUnit(fakefurViewer.xyz - point.offset * fakefurViewer.w);
        offset = point.offset + (pixel - point.spread) * (corner.x * point.side + 1.25 * corner.y * cross(toEye, point.side));
        fakefurFromHairs = vec4(corner, 1.0 - spread, point.opacity * min(-spread, 1.0));
        fakefurCrimp.z = point.width < 0.0 ? -2.0 : -1.0;
    }
    FAKEFUR_PLACE_VERTEX(offset);
#ifdef FAKEFUR_HOOK_FINAL_COLOR
    fakefurOffset = offset;
    fakefurRootUv = guide.uv;
    fakefurNormalAndWetness = vec4(guide.normal, guide.wetness);
#endif
#endif
}
