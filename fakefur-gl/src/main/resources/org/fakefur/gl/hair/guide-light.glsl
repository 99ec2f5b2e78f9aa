// The light on a guide, which all its hairs share.

// By the far field, so that the mean is right. Fluids change a colour linearly, so each root can still have its own.
void fakefurLightGuide(inout FakeFurGuide guide, vec3 offset, vec3 normal, FakeFurCoat coat, FakeFurRoot root, FakeFurFluids fluids, FakeFurCover cover) {
    vec3 tint = fakefurVertexTint();
    vec3 black = fakefurColorUnder(fluids, vec3(0.0));
    guide.color = max(fakefurColorUnder(fluids, fakefurAsHair(tint * fakefurColorAround(fakefurInUv), fakefurMeanColor, 1.0)), 0.004);
    mat2x4 light = fakefurLightShell(
        coat, offset, normal, root.comb, root.toEye, vec3(0.0), fakefurInUv, guide.color, fakefurVertexSkyShare(), guide.toLights);
    vec2 balance = fakefurHairBalance(cover, coat, guide.color, root.lengthShare);
    vec3 perColor = balance.x * light[1].rgb * fakefurShellColor(coat, guide.color) / guide.color;
    guide.matte = perColor * (fakefurColorUnder(fluids, vec3(1.0)) - black);
    guide.soil = perColor * black;
    guide.tint = tint;
    guide.gloss = balance.y * light[0].rgb;
}

// The logarithm of the light at the curve's four points. The coat's hollows are dark and its slopes towards the light are bright. Where hair turns
// towards the eye, the eye looks down between the hairs. The numbers are chosen against photographs.
vec4 fakefurCoatRelief(FakeFurCoat coat, FakeFurRoot root, mat3 curve, vec3 combed, vec3 toLights) {
    vec3 towardsLights = 0.15 * min(coat.hairLength, 70.0) * fakefurAlongSkin(root, toLights);
    vec3 points[4] = vec3[](vec3(0.0), curve[0], curve[1], curve[2]);
    vec4 relief;
    for (int i = 0; i < 4; i++) {
        vec3 place = root.restPosition + fakefurAlongSkin(root, points[i]);
        float height = fakefurCoatWaves(coat, place).z;
        float hollow = min(height + 0.15, 0.0);
        float slope = height - fakefurCoatWaves(coat, place + towardsLights).z;
        float turned = dot(fakefurUnit(points[max(i, 1)] - points[max(i, 1) - 1]) - combed, root.toEye);
        relief[i] = 0.12 + 0.35 * height - 2.2 * hollow * hollow + 1.3 * slope - 0.6 * turned;
    }
#ifdef FAKEFUR_LONG_HAIR
    // Its hollows are as wide as a hand, and would look like stains.
    relief = max(relief, 0.2 * relief - 0.12);
#endif
    // Partly the same all along a hair, which draws the hollows out into partings.
    return mix(relief, vec4(dot(relief, vec4(0.1, 0.4, 0.4, 0.1))), 0.5);
}
