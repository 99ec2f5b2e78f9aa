// Places one point along one ribbon, which follows its guide. All numbers here are chosen against photographs.

layout(location = 0) in vec4 fakefurInRoot; // the offset from the guide in that one's frame, and its index
layout(location = 1) in vec2 fakefurInMeshUv;
#define fakefurInUv fakefurMapUv(fakefurInMeshUv)

out vec4 fakefurCaptured[FAKEFUR_POINT_VEC4S];

// How far a ribbon stands for the undercoat, which hides the skin's edge: the lower ones do, at the outline.
float fakefurUndercoat(float rank, float facing) {
    return smoothstep(0.3, 0.55, rank) * (1.0 - smoothstep(0.1, 0.35, facing));
}

// How far the undercoat is dry wool, which is wide at its roots. In short or distant hair that would only thicken the outline.
float fakefurWool(FakeFurGuide guide) {
    float millimeters = length(guide.curve[2]) / fakefurShells.y;
    return (1.0 - guide.wetness) * smoothstep(10.0, 28.0, millimeters) * smoothstep(8.0, 22.0, millimeters / guide.pixelSize);
}

// Ribbons are drawn in a fixed order, and `rank` runs from 0 for the uppermost to 1. Two rules stand in for sorting. Roots are clear, so that they cannot
// cover tips, except in the lower ribbons at the outline and between wet locks. And the upper ribbons fade out first as the skin turns away,
// so that the near side lies over the far. `height` is a share of the coat's length.
float fakefurShareShown(FakeFurGuide guide, float rank, float facing, float height) {
    float curly = sin(fakefurStyle().curlAngle.x);
    vec3 rises = mix(vec3(0.5, 0.3, 0.0), vec3(0.5, 0.1, 0.1), guide.clumping * guide.clumping);
    // Only the first few centimetres of any hair are its root.
    float quickening = 1.0 + 0.7 * max(curly, fakefurStyle().roundness);
#ifdef FAKEFUR_LONG_HAIR
    quickening *= clamp(length(guide.curve[2]) / fakefurShells.y / 55.0, 1.0, 5.0);
#endif
    float along = (1.0 - 0.25 * curly) * dot(rises, clamp(3.0 * quickening * float(gl_InstanceID) / float(FAKEFUR_HAIR_SEGMENTS) - vec3(0.0, 1.0, 2.0), 0.0, 1.0));
    float undercoat = fakefurUndercoat(rank, facing);
    along = mix(along, 1.0, max(undercoat, 0.25 * guide.wetness * smoothstep(0.35, 0.7, rank)));
    float beyondOutline = 0.25 * undercoat * fakefurWool(guide) * max(1.0 - 1.5 * height, 0.0) + 1.4 * rank * height * height;
    return along * smoothstep(-0.08, 0.08, facing - 0.4 * max(0.65 - rank, 0.0) + beyondOutline);
}

// The place and the slope at a share of a guide's length.
mat2x3 fakefurAlongGuide(FakeFurGuide guide, int index, float t) {
#ifdef FAKEFUR_LONG_HAIR
    return fakefurShells.y * fakefurAlongChain(index, t);
#else
    return mat2x3(guide.curve * fakefurBezier(t).yzw, guide.curve * fakefurBezierSlope(t));
#endif
}

// Makes a ribbon a round sprite with a radius in millimetres.
void fakefurMakeSprite(inout FakeFurHairPoint point, FakeFurGuide guide, vec3 offset, float radius) {
    point.offset = offset;
    point.side = fakefurUnit(cross(guide.normal, fakefurViewer.xyz - offset * fakefurViewer.w));
    point.spread = -radius * fakefurShells.y;
    point.opacity = guide.presence;
}

// Where snow lies, the uppermost ribbons are flakes on the tips instead. They grow with it, and gather on the hair that stands highest.
void fakefurMakeFlake(inout FakeFurHairPoint point, FakeFurGuide guide, vec3 fromGuide) {
    const int FLAKES = 24000;
    vec4 random = fakefurRandom(gl_VertexID, 11);
    float depth = guide.snow * exp(0.9 * guide.relief.z) - 0.45 * random.x;
    if (depth > 0.03 && guide.snow > 0.0 && gl_VertexID < FLAKES && random.w < 0.75) {
        float reach = min(length(guide.curve[2]) / fakefurShells.y, 40.0);
        float radius = (1.1 + 0.02 * reach) * sqrt(min(depth, 1.2)) * (0.55 + 1.5 * random.y * random.y);
        vec3 offset = guide.root + fromGuide + fakefurAlongGuide(guide, point.guide, mix(0.45, 0.95, random.z))[0] + guide.normal * radius * fakefurShells.y;
        fakefurMakeSprite(point, guide, offset, max(radius, 0.9 * guide.pixelSize));
        point.opacity *= smoothstep(-0.35, -0.1, dot(guide.normal, fakefurUnit(fakefurViewer.xyz - offset * fakefurViewer.w)));
        // The guide is lit as its own colour, and a dark one scatters less light than snow does.
        float light = dot(guide.matte + guide.soil, vec3(0.33)) / mix(0.72, 1.05, min(guide.color.g, 1.0));
        point.matte = light * FAKEFUR_SNOW_COLOR_ * (0.8 + 0.25 * random.z);
        point.width = -1.0;
    }
}

void main() {
    FakeFurGuide guide = fakefurReadGuide(int(fakefurInRoot.w));
    vec4 shape = fakefurRandom(gl_VertexID, 3);
    vec4 frizz = 2.0 * fakefurRandom(gl_VertexID, 4) - 1.0;
    float unitsPerMillimeter = fakefurShells.y;
    float reach = min(length(guide.curve[2]), 75.0 * unitsPerMillimeter);
    FakeFurStyle style = fakefurStyle();

    // A few hairs are longer and go their own way, as guard hairs do.
    float guard = float(shape.x < style.guardShare);
    float stray = max(step(0.93 - 0.16 * style.frizz, 1.0 - shape.x), guard);
    float clumping = min(guide.clumping * guide.tufted, 0.97) * (1.0 - 0.85 * stray) * (1.0 - 0.5 * (1.0 - guide.clumping) * shape.z);
    // Some fray from their lock, or its edge would be as clean as a feather's.
    clumping *= 1.0 - 0.55 * guide.clumping * pow(abs(frizz.w), 5.0);
    // A wet lock's longest hairs draw it out to a thread.
    float longest = pow(shape.y, 7.0);
    float share = mix(mix(0.5 + 0.3 * style.roundness, 1.08, sqrt(shape.y)) + guide.clumping * (0.5 * longest - 0.1), 1.2, 0.6 * stray);
    float along = float(gl_InstanceID) / float(FAKEFUR_HAIR_SEGMENTS);
    #ifdef FAKEFUR_LONG_HAIR
    // Beyond its guide's end, nothing would keep it out of the body.
    share = min(0.9 * share, 1.0);
#endif
    float t = along * mix(share, 0.7 + 0.3 * shape.y, guard);

    vec3 across = fakefurUnit(cross(guide.normal, guide.curve[2]));
    vec3 heading = cross(across, guide.normal);
    vec3 fromGuide = guide.frame * fakefurInRoot.xyz;
    vec3 toGuide = 0.8 * (1.0 - style.roundness) * heading * dot(heading, fromGuide) - fromGuide;
    toGuide *= min(1.2 * clumping, 0.95) * min(0.4 * reach / cos(style.curlAngle.x) / (length(toGuide) + 1e-12), 1.0);
    float rest = max(1.0 - t, 0.0);
    float gathered = mix(t, 1.0 - rest * rest, clumping);

    float wandering = reach * (mix(0.11, 0.04, guide.clumping) * guide.tufted + 0.1 * style.frizz * (1.0 - 0.8 * guide.wetness) + 0.24 * stray * (1.0 - 0.5 * guide.clumping));
    vec3 drift = wandering * (across * frizz.x + guide.normal * (1.0 - 0.8 * guide.wetness) * (0.7 * frizz.y + 0.5 * stray));
    vec3 bow = wandering * (across * frizz.z + 0.4 * guide.normal * frizz.w);
    mat2x3 onGuide = fakefurAlongGuide(guide, int(fakefurInRoot.w), t) * mix(1.0, style.guardLength, guard);
    vec3 fromRoot = onGuide[0] + toGuide * gathered + drift * t * t + bow * 2.0 * t * (1.0 - t);
    vec3 tangent = fakefurUnit(onGuide[1] + toGuide * mix(1.0, 2.0 * rest, clumping) + 2.0 * drift * t + bow * (2.0 - 4.0 * t));

    FakeFurCurl curl = fakefurCurl(guide, t, tangent, across, frizz.wxzy, 1.0 - guard);
    tangent = curl.tangent;

    FakeFurHairPoint point;
    point.offset = guide.root + fromGuide + fromRoot + curl.offset * unitsPerMillimeter;
    vec3 toEye = fakefurUnit(fakefurViewer.xyz - point.offset * fakefurViewer.w);
    point.side = fakefurUnit(cross(tangent, toEye) + 0.02 * across);
#ifdef FAKEFUR_LONG_HAIR
    float apart = 0.0;
#else
    // Nearer than a few pixels, a short ribbon's hairs would merge into one fleck.
    float apart = min(3.8 * guide.pixelSize * unitsPerMillimeter, 0.5 * reach) * (1.0 - clumping);
#endif
    point.spread = max(min(fakefurHairs.z * unitsPerMillimeter, 0.2 * reach), apart) * mix(0.8 + along, 1.4 - 1.25 * gathered, clumping);
    // Wet strays cling together in a thread.
    point.spread *= 1.0 - 0.8 * stray * guide.clumping * along;
    point.spread = mix(point.spread, 0.03 * style.curlSize * unitsPerMillimeter * (1.0 - 0.5 * guide.wetness), sin(style.curlAngle.x));
    float single = max(guard, stray * step(0.25, style.frizz));
    point.spread *= 1.0 - single;
    point.width = mix(guide.width * (1.0 - 0.45 * stray * (1.0 - guide.clumping) + 0.9 * single), max(guide.width, style.guardWidth), guard) / guide.pixelSize;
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
    point.matte = point.glint = point.grey = vec3(0.0);
#ifndef FAKEFUR_DEPTH_ONLY
    float height = clamp(dot(fromRoot, guide.normal) / (min(fakefurUnpackCoat(fakefurCoat, 0.0).overcoatLength, 60.0) * unitsPerMillimeter), 0.0, 1.0);
    point.opacity *= fakefurShareShown(guide, rank, dot(guide.normal, toEye), height);
    point.width *= 1.0 + 3.0 * float(gl_InstanceID == 0) * (1.0 - single) * guide.depth * fakefurWool(guide) * fakefurUndercoat(rank, dot(guide.normal, toEye));
    // The far side of a curl lies behind its near side. Where it points at the eye, its ribbon twists.
    point.opacity *= clamp(1.0 + 1.1 * dot(curl.outward, toEye), 0.0, 1.0) * (1.0 - length(curl.outward) * smoothstep(0.7, 0.95, abs(dot(tangent, toEye))));

    float beside = dot(fromGuide, across);
    float ownSide = clamp(beside / (1.6 * fakefurHairs.z * unitsPerMillimeter), -1.0, 1.0);
    FakeFurPlaceInCoat place = FakeFurPlaceInCoat(t + 0.3 * stray, guide.side + beside * guide.perRadius, ownSide, across, tangent, toEye, curl.outward);
    fakefurShadePoint(point, guide, place, color.rgb * guide.tint, fakefurRandom(gl_VertexID, 5));

    // The first ribbons grow from the guides' own roots, and one that has a drop draws that.
    if (guide.drop > 0.0 && point.guide == gl_VertexID) {
        vec3 tip = fakefurAlongGuide(guide, point.guide, 0.75)[0];
        fakefurMakeSprite(point, guide, guide.root + tip, guide.drop);
        // It fades with the lock that it hangs from.
        point.opacity *= smoothstep(-0.3, -0.1, dot(guide.normal, fakefurUnit(fakefurViewer.xyz - point.offset * fakefurViewer.w)));
        point.matte = guide.matte * guide.color + guide.soil;
        point.glint = vec3(dot(guide.matte, vec3(0.33)));
    }
#ifdef FAKEFUR_COLORED_FLUIDS
    fakefurMakeFlake(point, guide, fromGuide);
#endif
#endif
    fakefurCaptured = fakefurPackPoint(point);
    gl_Position = vec4(0.0);
}
