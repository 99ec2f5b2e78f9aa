// Poses, bends and lights one guide, and draws it towards the middle of its lock. All numbers here are chosen against photographs.

out vec4 fakefurCaptured[FAKEFUR_GUIDE_VEC4S];

// A short guide's curve, in millimetres. `heading` is its lock's, along the skin.
mat3 fakefurShortCurve(FakeFurPose pose, FakeFurCoat coat, FakeFurRoot root, FakeFurLock lock, float clumping, float hanging, out vec3 combed, out vec3 heading) {
    mat3 ofLock = fakefurGuideCurve(coat, root, lock.restPosition, lock.normal, lock.region, lock.tufted * lock.random, combed);
    mat3 curve = fakefurGuideCurve(coat, root, root.restPosition, root.normal, lock.region, 0.6 * lock.tufted * mix(lock.own, lock.random, 0.35), combed);
    heading = fakefurUnit(ofLock[2] - root.normal * dot(root.normal, ofLock[2]));
    vec3 towardsLock = fakefurTowardsLock(lock, heading);
    float gathering = fakefurGathering(lock, towardsLock, clumping, length(ofLock[2]) / cos(fakefurStyle().curlAngle.x));
    for (int i = 0; i < 3; i++) {
        curve[i] = mix(curve[i], towardsLock + ofLock[i], i == 0 ? (0.5 + 0.3 * coat.clumping) * gathering : gathering);
    }
    return fakefurWrapped(curve, root.normal, fakefurSkinCurvature(pose) * 0.83 * coat.clumping * (1.0 - hanging * coat.clumping));
}

// A whole lock curls together, so the phase counts from its middle.
vec3 fakefurCurls(FakeFurCoat coat, FakeFurRoot root, FakeFurLock lock, vec3 direction) {
    vec4 random = fakefurLockRandom(10);
    FakeFurStyle style = fakefurStyle();
    float size = style.curlSize * exp(0.2 * random.x + 0.25 * lock.region.w);
    float way = random.y < 0.0 ? -1.0 : 1.0;
    return vec3(way * coat.hairLength * root.lengthShare / size, random.z - way * dot(lock.toMiddle, direction) / size, size);
}

void main() {
    FakeFurPose pose = fakefurPose();
    FakeFurFluids fluids = fakefurReadFluids(fakefurInUv, fakefurInPaintUv);
    FakeFurGuide guide;
    // Snow buries short hair. On longer hair it lies as flakes, and leaves that most of its colour.
    guide.snow = fluids.snow * fakefurHoldsSnow(fakefurRootMask());
    fluids.snow = guide.snow * mix(1.0, 0.22, smoothstep(16.0, 34.0, fakefurUnpackCoat(fakefurCoat, 0.0).hairLength));
    FakeFurCoat coat = fakefurCoatUnder(fluids);
    FakeFurRoot root = fakefurReadRoot(pose);
    FakeFurCover cover = fakefurHairCover(coat, root);
    FakeFurLock lock = fakefurReadLock(pose, coat, root);
    float unitsPerMillimeter = fakefurShells.y;

    guide.root = pose.offset;
    guide.frame = pose.worldFromRest * fakefurRestFrame();
    vec3 rootNormal = root.normal;
#ifdef FAKEFUR_LONG_HAIR
    // It is lit where its middle lies.
    mat3 curve = mat3(fakefurChainJoint(gl_VertexID, 2), fakefurChainJoint(gl_VertexID, 4), fakefurChainJoint(gl_VertexID, 6));
    vec3 combed = fakefurUnit(curve[2] - curve[0]);
    root.normal = fakefurChainNormal(gl_VertexID);
    root.comb = combed;
    vec3 heading = fakefurUnit(combed - root.normal * dot(root.normal, combed));
    vec3 litAt = guide.root + fakefurChainJoint(gl_VertexID, 3) * unitsPerMillimeter;
    vec3 litNormal = root.normal;
    float hanging = smoothstep(0.55, 0.9, dot(root.normal, fakefurUnit(root.weight)));
    guide.pressed = fakefurReadChain(gl_VertexID, 3).w;
#else
    guide.pressed = fakefurPress(coat, root, pose.offset);
    vec3 combed;
    vec3 heading;
    vec3 litAt = guide.root;
    float hanging = smoothstep(0.55, 0.9, dot(root.normal, fakefurUnit(root.weight)));
    mat3 curve = fakefurShortCurve(pose, coat, root, lock, cover.clumping * (1.0 - 0.6 * guide.pressed), hanging, combed, heading);
    // What is seen of it lies over skin further on, which has turned.
    vec3 onwards = 0.65 * (curve[2] - root.normal * dot(root.normal, curve[2])) * fakefurSkinCurvature(pose);
    vec3 litNormal = fakefurUnit(root.normal + onwards / max(2.0 * length(onwards), 1.0));
#endif
    hanging *= smoothstep(0.75, 1.0, fluids.wetness);

    guide.curve = curve * unitsPerMillimeter;
    guide.curls = fakefurCurls(coat, root, lock, fakefurUnit(curve[2]));
    guide.normal = root.normal;
    guide.presence = cover.presence;
    guide.clumping = cover.clumping;
    guide.tufted = lock.tufted * (1.0 - 0.7 * guide.pressed);
    guide.wetness = fluids.wetness;
    guide.width = cover.width * (1.0 + 0.3 * hanging);
    guide.copies = cover.copies;
    guide.pixelSize = root.pixelSize;
    guide.perRadius = 1.0 / max(fakefurInLock.w * length(pose.worldFromRest[0]), 1e-12);
    guide.side = dot(lock.toMiddle, cross(heading, root.normal)) * unitsPerMillimeter * guide.perRadius;
    guide.depth = cover.depth;
    guide.uv = fakefurInUv;
    // Water runs to the tips that hang free.
    guide.drop = step(0.85, lock.own.w) * step(0.3, lock.random.w) * hanging * (1.0 - fluids.dirt) * cover.depth * (1.3 + 0.5 * lock.own.x);
    guide.matte = guide.soil = guide.gloss = guide.color = guide.tint = guide.toLights = vec3(0.0);
    guide.relief = vec4(0.0);
    guide.combedCone = 0.0;
#ifndef FAKEFUR_DEPTH_ONLY
    fakefurLightGuide(guide, litAt, litNormal, coat, root, fluids, cover);
    // What hangs is seen among other hair, which it mirrors instead of the sky.
    guide.gloss *= 1.0 - 0.8 * hanging * cover.depth;
    // Pale locks hold unequal water, and the wettest turn grey and warm.
    guide.matte *= 1.0 - cover.depth * coat.clumping * min(guide.color.b, 1.0) * vec3(0.3, 0.36, 0.46) * clamp(lock.random.y + 0.6 * lock.own.x, -0.6, 1.4);
    // What stands higher than its neighbours gets more light.
    float height = lock.tufted * (0.18 + 0.3 * cover.clumping * cover.clumping) * mix(lock.own.z, lock.random.z, 0.4 + 0.6 * cover.clumping);
    guide.relief = cover.depth * (1.0 - 0.6 * guide.pressed) * (fakefurCoatRelief(coat, root, curve, combed, guide.toLights) + height + 0.5 * lock.region.w);
    guide.relief += vec4(1.0, 0.35, -0.35, -0.8) * dot(rootNormal - root.normal, guide.toLights);
    // A round lock is a dome, with a crevice round it.
    vec3 outward = -0.85 * lock.toMiddle * unitsPerMillimeter * guide.perRadius;
    guide.relief += cover.depth * fakefurStyle().roundness * min(2.0 * cover.clumping, 1.0) * (0.45 - min(1.7 * dot(outward, outward), 2.2) + 1.1 * dot(outward, guide.toLights));
    guide.combedCone = dot(combed, fakefurUnit(fakefurUnit(guide.toLights) + root.toEye));
#endif
    fakefurCaptured = fakefurPackGuide(guide);
    gl_Position = vec4(0.0);
}
