// Places and shades one point along one ribbon, which follows its guide. All numbers here are chosen against photographs.

layout(location = 0) in vec4 fakefurInRoot; // the offset from the guide in that one's frame, and its index
layout(location = 1) in vec2 fakefurInUv;

out vec4 fakefurCaptured[FAKEFUR_POINT_VEC4S];

vec4 fakefurBezier(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t);
}

vec3 fakefurAlongCurve(mat3 curve, float t) {
    float s = 1.0 - t;
    return curve * vec3(s * (s - 2.0 * t), t * (2.0 * s - t), t * t);
}

#ifndef FAKEFUR_DEPTH_ONLY
// `t` is the share of the coat's length, `side` the place across the lock, and `ownSide` that across the guide's own smaller lock.
void fakefurShadePoint(inout FakeFurHairPoint point, FakeFurGuide guide, vec3 color, vec3 tangent, vec3 across, vec3 toEye, float t, float side, float ownSide, vec4 own) {
    float gathered = guide.clumping * guide.clumping;
    // Roots lie in the shade of the hair over them, and a lock's edges in that of its neighbours.
    float open = mix(0.14, 1.42, smoothstep(-0.1, 0.95 - 0.35 * gathered, t)) * (1.0 - 0.6 * gathered * smoothstep(0.6, 1.2, t)) * (1.0 + gathered * (0.32 - 0.64 * min(side * side, 1.3)) * (1.0 - 0.6 * t));
    float turned = (1.2 + 1.3 * gathered) * (0.45 * clamp(side, -1.0, 1.0) + 0.3 * ownSide) * dot(across, guide.toLights);
    // Water lets light through a pale coat instead of scattering it into the gaps.
    vec3 shade = fakefurDepthShade(max(guide.color * (1.0 - 0.35 * gathered) - 0.2 * guide.depth - 2.0 * guide.color.b * (max(guide.color.r, guide.color.b) - guide.color) * guide.color.b, 0.0), guide.tone * exp(dot(fakefurBezier(min(t, 1.0)), guide.relief)) * mix(1.0, open * max(1.0 + turned, 0.2), guide.depth * min(mix(0.55 * guide.tufted, 1.1, gathered), 1.0)) * (1.0 + (0.3 + 0.8 * gathered) * (own.x - 0.5)));

    // Kajiya and Kay's highlight, which each hair has where its own tangent lies across the half vector.
    vec3 halfway = fakefurUnit(fakefurUnit(guide.toLights) + toEye);
    float centre = clamp(guide.restCone, -0.2, 0.2);
    float offCone = dot(tangent, halfway) - guide.restCone + centre + 0.12 * (own.y - 0.5);
    float wet = guide.wetness * guide.depth;
    float narrow = mix(0.016, 0.006, wet);
    float broad = narrow + 0.04 * guide.depth;
    float lobe = sqrt(broad / narrow) * exp(0.5 * (centre * centre / (broad + 0.02) - offCone * offCone / narrow));
    // A wet lock is round, so only a line along it mirrors the light.
    float offRidge = 0.6 * side + 0.5 * ownSide - 0.7 * dot(across, halfway);
    float ridge = 1.0 / (1.0 + 14.0 * offRidge * offRidge);
    float sparkle = mix(0.25 + 0.75 * lobe, 0.2 + 3.4 * lobe * ridge * own.z, wet);
    // Measured: fakefurDepthShade darkens a pale coat's depths by more than it lightens its tips.
    shade *= 1.0 + guide.depth * (0.055 * sqrt(guide.color) + 0.125 * gathered * guide.color);
#ifdef FAKEFUR_ENCODE_OUTPUT
    // Measured: light and dark hairs blend to less in sRGB than they do in light.
    shade *= 1.0 + guide.depth * (0.055 + 0.13 * gathered);
#endif
    point.beading = wet * smoothstep(0.2, 1.0, lobe * ridge) * sqrt(own.w);
    // The palest few percent of a hair's colour come off its surface.
    float sheen = min(0.8 * min(color.r, min(color.g, color.b)), 0.05) * guide.depth * (1.0 - 0.4 * wet);
    point.matte = shade * (guide.matte * (color - sheen) + guide.soil);
    point.glint = shade.g * (guide.gloss + guide.matte * sheen) * sparkle;
}
#endif

void main() {
    FakeFurGuide guide = fakefurReadGuide(int(fakefurInRoot.w));
    vec4 shape = fakefurRandom(gl_VertexID, 3);
    vec4 frizz = 2.0 * fakefurRandom(gl_VertexID, 4) - 1.0;
    float unitsPerMillimeter = fakefurShells.y;
    float reach = length(guide.curve[2]);

    // A few hairs are longer and go their own way, and fewer when wet.
    float stray = step(shape.x, mix(0.07, 0.08, guide.clumping));
    float clumping = min(guide.clumping * guide.tufted, 0.97) * (1.0 - 0.85 * stray) * (1.0 - 0.5 * (1.0 - guide.clumping) * shape.z);
    // A wet lock's longest hairs draw it out to a thread.
    float longest = pow(shape.y, 7.0);
    float share = mix(mix(0.5, 1.08, sqrt(shape.y)) + guide.clumping * (0.55 * longest - 0.1), 1.2, 0.6 * stray);
    float along = float(gl_InstanceID) / float(FAKEFUR_HAIR_SEGMENTS);
    float t = vec4(0.0, 0.3, 0.68, 1.0)[gl_InstanceID] * share;

    vec3 across = fakefurUnit(cross(guide.normal, guide.curve[2]));
    vec3 heading = cross(across, guide.normal);
    vec3 fromGuide = guide.frame * fakefurInRoot.xyz;
    vec3 toGuide = 0.8 * heading * dot(heading, fromGuide) - fromGuide;
    toGuide *= min(1.2 * clumping, 0.95) * min(0.4 * reach / (length(toGuide) + 1e-12), 1.0);
    float rest = max(1.0 - t, 0.0);
    float gathered = mix(t, 1.0 - rest * rest, clumping);

    float wandering = reach * (mix(0.1, 0.025, guide.clumping) * guide.tufted + 0.24 * stray * (1.0 - 0.2 * guide.clumping));
    vec3 drift = wandering * (across * frizz.x + guide.normal * (0.7 * frizz.y + 0.5 * stray));
    vec3 bow = wandering * (across * frizz.z + 0.4 * guide.normal * frizz.w);
    vec3 fromRoot = guide.curve * fakefurBezier(t).yzw + toGuide * gathered + drift * t * t + bow * 2.0 * t * (1.0 - t);
    // No hair is straight: dry ones crimp alone, and wet ones kink together.
    vec2 kink = mix(fakefurRandom(gl_VertexID, 9 + gl_InstanceID).xy - 0.5, 0.45 * (fakefurRandom(int(fakefurInRoot.w), 20 + gl_InstanceID).xy - 0.5), clumping);
    fromRoot += 0.075 * reach * min(3.0 * along, 1.0) * (across * kink.x + 0.4 * guide.normal * kink.y);
    vec3 tangent = fakefurUnit(0.2 * reach * kink.y * guide.normal + 3.0 * fakefurAlongCurve(guide.curve, t) + toGuide * mix(1.0, 2.0 * rest, clumping) + 2.0 * drift * t + bow * (2.0 - 4.0 * t));

    FakeFurHairPoint point;
    point.offset = guide.root + fromGuide + fromRoot;
    vec3 toEye = fakefurUnit(fakefurViewer.xyz - point.offset * fakefurViewer.w);
    point.side = fakefurUnit(cross(tangent, toEye) + 0.02 * across);
    point.spread = min(fakefurHairs.z * unitsPerMillimeter, 0.2 * reach) * mix(0.8 + 1.0 * along, 1.3 - 1.2 * gathered, clumping);
    point.spread *= 1.0 - 0.8 * stray * guide.clumping * along;
    point.width = guide.width / guide.pixelSize * (1.0 - 0.45 * stray * (1.0 - guide.clumping));
    point.guide = int(fakefurInRoot.w);

    // The last ribbons fade in as their count grows.
    point.opacity = guide.presence * clamp(5.0 * (1.0 - float(gl_VertexID) / fakefurHairs.y), 0.0, 1.0);
    float mask = fakefurReadMask(fakefurInUv);
    point.opacity *= step(shape.w, mask * mask);
    vec4 color = fakefurReadColor(fakefurInUv);
#ifdef FAKEFUR_ALPHA_CUTOFF
    point.opacity *= step(fakefurColor.a, color.a);
#endif
    point.matte = point.glint = vec3(0.0);
    point.beading = 0.0;
#ifndef FAKEFUR_DEPTH_ONLY
    // Ribbons are not sorted, so those of the far side fade out by how deep in the near coat they are seen.
    float height = clamp(dot(fromRoot, guide.normal) / (fakefurUnpackCoat(fakefurCoat, 0.0).hairLength * unitsPerMillimeter), 0.0, 1.0);
    point.opacity *= smoothstep(-0.06, 0.06, dot(guide.normal, toEye) + 0.9 * height * height);

    point.opacity *= mix(mix(vec4(0.0, 0.5, 0.85, 0.85), vec4(0.0, 0.5, 0.7, 0.9), guide.clumping * guide.clumping)[gl_InstanceID], 1.0, 1.0 - smoothstep(0.05, 0.4, dot(guide.normal, toEye)));
    float beside = dot(fromGuide, across);
    float ownSide = clamp(beside / (1.6 * fakefurHairs.z * unitsPerMillimeter), -1.0, 1.0);
    fakefurShadePoint(point, guide, color.rgb, tangent, across, toEye, t + 0.3 * stray, guide.side + beside * guide.perRadius, ownSide, fakefurRandom(gl_VertexID, 5));

    // The first ribbons grow from the guides' own roots, and one that has a drop draws that.
    if (guide.drop > 0.0 && point.guide == gl_VertexID) {
        point.offset = guide.root + 0.95 * guide.curve[2];
        point.side = fakefurUnit(cross(guide.normal, toEye));
        point.spread = -guide.drop * unitsPerMillimeter;
        point.opacity = guide.presence;
        point.matte = vec3(dot(guide.matte, vec3(0.33)));
    }
#endif
    fakefurCaptured = fakefurPackPoint(point);
    gl_Position = vec4(0.0);
}
