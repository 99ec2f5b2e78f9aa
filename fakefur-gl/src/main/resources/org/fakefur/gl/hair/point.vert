// Places one point along one ribbon, which follows its guide. All numbers here are chosen against photographs.

layout(location = 0) in vec4 fakefurInRoot; // the offset from the guide in that one's frame, and its index
layout(location = 1) in vec2 fakefurInUv;

out vec4 fakefurCaptured[FAKEFUR_POINT_VEC4S];

// Ribbons are drawn in a fixed order, and `rank` runs from 0 for the uppermost to 1. Two rules stand in for sorting. Roots are clear, so that they cannot
// cover tips, except in the lower ribbons at the outline and between wet locks. And the upper ribbons fade out first as the skin turns away,
// so that the near side lies over the far. `height` is a share of the coat's length.
float fakefurShareShown(FakeFurGuide guide, float rank, float facing, float height) {
    float along = mix(vec4(0.0, 0.5, 0.8, 0.8), vec4(0.0, 0.5, 0.6, 0.7), guide.clumping * guide.clumping)[gl_InstanceID];
    along = mix(along, 1.0, smoothstep(0.35, 0.7, rank) * max(1.0 - smoothstep(0.05, 0.4, facing), 0.5 * guide.wetness));
    return along * smoothstep(-0.08, 0.08, facing - 0.4 * max(0.65 - rank, 0.0) + 1.4 * rank * height * height);
}

void main() {
    FakeFurGuide guide = fakefurReadGuide(int(fakefurInRoot.w));
    vec4 shape = fakefurRandom(gl_VertexID, 3);
    vec4 frizz = 2.0 * fakefurRandom(gl_VertexID, 4) - 1.0;
    float unitsPerMillimeter = fakefurShells.y;
    float reach = length(guide.curve[2]);

    // A few hairs are longer and go their own way.
    float stray = step(shape.x, 0.07);
    float clumping = min(guide.clumping * guide.tufted, 0.97) * (1.0 - 0.85 * stray) * (1.0 - 0.5 * (1.0 - guide.clumping) * shape.z);
    // A wet lock's longest hairs draw it out to a thread.
    float longest = pow(shape.y, 7.0);
    float share = mix(mix(0.5, 1.08, sqrt(shape.y)) + guide.clumping * (0.5 * longest - 0.1), 1.2, 0.6 * stray);
    float along = float(gl_InstanceID) / float(FAKEFUR_HAIR_SEGMENTS);
    float t = along * share;

    vec3 across = fakefurUnit(cross(guide.normal, guide.curve[2]));
    vec3 heading = cross(across, guide.normal);
    vec3 fromGuide = guide.frame * fakefurInRoot.xyz;
    vec3 toGuide = 0.8 * heading * dot(heading, fromGuide) - fromGuide;
    toGuide *= min(1.2 * clumping, 0.95) * min(0.4 * reach / (length(toGuide) + 1e-12), 1.0);
    float rest = max(1.0 - t, 0.0);
    float gathered = mix(t, 1.0 - rest * rest, clumping);

    float wandering = reach * (mix(0.11, 0.04, guide.clumping) * guide.tufted + 0.24 * stray * (1.0 - 0.5 * guide.clumping));
    vec3 drift = wandering * (across * frizz.x + guide.normal * (1.0 - 0.8 * guide.wetness) * (0.7 * frizz.y + 0.5 * stray));
    vec3 bow = wandering * (across * frizz.z + 0.4 * guide.normal * frizz.w);
    vec3 fromRoot = guide.curve * fakefurBezier(t).yzw + toGuide * gathered + drift * t * t + bow * 2.0 * t * (1.0 - t);
    vec3 tangent = fakefurUnit(guide.curve * fakefurBezierSlope(t) + toGuide * mix(1.0, 2.0 * rest, clumping) + 2.0 * drift * t + bow * (2.0 - 4.0 * t));

    FakeFurHairPoint point;
    point.offset = guide.root + fromGuide + fromRoot;
    vec3 toEye = fakefurUnit(fakefurViewer.xyz - point.offset * fakefurViewer.w);
    point.side = fakefurUnit(cross(tangent, toEye) + 0.02 * across);
    point.spread = min(fakefurHairs.z * unitsPerMillimeter, 0.2 * reach) * mix(0.8 + along, 1.4 - 1.25 * gathered, clumping);
    // Wet strays cling together in a thread.
    point.spread *= 1.0 - 0.8 * stray * guide.clumping * along;
    point.width = guide.width / guide.pixelSize * (1.0 - 0.45 * stray * (1.0 - guide.clumping));
    point.guide = int(fakefurInRoot.w);

    // The last ribbons fade in as their count grows.
    float rank = float(gl_VertexID) / fakefurHairs.y;
    point.opacity = guide.presence * clamp(5.0 * (1.0 - rank), 0.0, 1.0);
    float mask = fakefurReadMask(fakefurInUv);
    point.opacity *= step(shape.w, mask * mask);
    vec4 color = fakefurReadColor(fakefurInUv);
#ifdef FAKEFUR_ALPHA_CUTOFF
    point.opacity *= step(fakefurColor.a, color.a);
#endif
    point.matte = point.glint = vec3(0.0);
#ifndef FAKEFUR_DEPTH_ONLY
    float height = clamp(dot(fromRoot, guide.normal) / (fakefurUnpackCoat(fakefurCoat, 0.0).hairLength * unitsPerMillimeter), 0.0, 1.0);
    point.opacity *= fakefurShareShown(guide, rank, dot(guide.normal, toEye), height);

    float beside = dot(fromGuide, across);
    float ownSide = clamp(beside / (1.6 * fakefurHairs.z * unitsPerMillimeter), -1.0, 1.0);
    FakeFurPlaceInCoat place = FakeFurPlaceInCoat(t + 0.3 * stray, guide.side + beside * guide.perRadius, ownSide, across, tangent, toEye);
    fakefurShadePoint(point, guide, place, color.rgb, fakefurRandom(gl_VertexID, 5));

    // The first ribbons grow from the guides' own roots, and one that has a drop draws that.
    if (guide.drop > 0.0 && point.guide == gl_VertexID) {
        point.offset = guide.root + guide.curve * fakefurBezier(0.8).yzw;
        point.side = fakefurUnit(cross(guide.normal, toEye));
        point.spread = -guide.drop * unitsPerMillimeter;
        point.opacity = guide.presence;
        point.matte = vec3(dot(guide.matte, vec3(0.33)));
    }
#endif
    fakefurCaptured = fakefurPackPoint(point);
    gl_Position = vec4(0.0);
}
