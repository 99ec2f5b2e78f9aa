// Poses, bends and lights one guide, and draws it towards the middle of its lock. All numbers here are chosen against photographs.

layout(location = 13) in vec4 fakefurInLock;       // the offset to the lock's middle on the mesh at rest, and its radius
layout(location = 14) in vec4 fakefurInLockNormal; // w: the lock's seed
layout(location = 15) in float fakefurInCurvature;

out vec4 fakefurCaptured[FAKEFUR_GUIDE_VEC4S];

// The twin of HairRoots.frame.
mat3 fakefurRestFrame(vec3 n) {
    float side = n.z < 0.0 ? -1.0 : 1.0;
    float a = -1.0 / (side + n.z);
    float b = n.x * n.y * a;
    return mat3(1.0 + side * n.x * n.x * a, side * b, -side * n.x, b, side + n.y * n.y * a, -n.y, n);
}

// Bends a curve towards its lock's, whose root is `toLock` away. Most of the pull along the lock is taken out, or hairs would stretch.
// None leans further than its length allows.
mat3 fakefurGathered(mat3 curve, mat3 lock, vec3 toLock, vec3 heading, float strength) {
    toLock -= 0.93 * heading * dot(heading, toLock);
    strength = min(strength * min(0.5 * length(lock[2]) / (length(toLock) + 1e-6), 1.0), 0.97);
    for (int i = 0; i < 3; i++) {
        curve[i] = mix(curve[i], toLock + lock[i], i == 0 ? 0.5 * strength : strength);
    }
    return curve;
}

void main() {
    FakeFurPose pose = fakefurPose();
    FakeFurFluids fluids = fakefurReadFluids(fakefurInUv, fakefurInPaintUv);
    FakeFurCoat coat = fakefurCoatUnder(fluids);
    FakeFurRoot root = fakefurReadRoot(pose);
    FakeFurCover cover = fakefurHairCover(coat, root);
    float unitsPerMillimeter = fakefurShells.y;

    vec4 ofLock = 2.0 * fakefurRandom(int(16777216.0 * fakefurInLockNormal.w), 1) - 1.0;
    vec4 own = 2.0 * fakefurRandom(gl_VertexID, 2) - 1.0;
    vec4 region = fakefurCoatRegion(coat, root.restPosition);
    // Smooth in some places and tufted in others, though water leaves few of them smooth.
    float tufted = mix(0.45 + 1.3 * smoothstep(-0.5, 0.5, region.y), 1.15, 0.55 * coat.clumping);

    vec3 toLock = pose.worldFromRest * fakefurInLock.xyz / unitsPerMillimeter;
    vec3 lockNormal = fakefurUnit(root.normal + root.posedFromRest * (fakefurInLockNormal.xyz - fakefurInNormal));
    vec3 combed;
    mat3 lock = fakefurGuideCurve(coat, root, root.restPosition + fakefurInLock.xyz * fakefurRestScale, lockNormal, region, tufted * ofLock, combed);
    mat3 curve = fakefurGuideCurve(coat, root, root.restPosition, root.normal, region, 0.6 * tufted * mix(own, ofLock, 0.35), combed);
    vec3 heading = fakefurUnit(lock[2] - root.normal * dot(root.normal, lock[2]));
    curve = fakefurGathered(curve, lock, toLock, heading, cover.clumping * tufted * (1.0 - (0.2 + 0.2 * ofLock.x) * own.y * own.y));

    float hanging = smoothstep(0.55, 0.9, dot(root.normal, fakefurUnit(root.weight)));
    float perMillimeter = fakefurInCurvature * unitsPerMillimeter / max(length(pose.worldFromRest[0]), 1e-12);
    curve = fakefurWrapped(curve, root.normal, perMillimeter * mix(0.35, 1.0, coat.clumping) * (1.0 - hanging * coat.clumping));
    hanging *= smoothstep(0.75, 1.0, fluids.wetness);

    FakeFurGuide guide;
    guide.root = pose.offset;
    guide.curve = curve * unitsPerMillimeter;
    guide.frame = pose.worldFromRest * fakefurRestFrame(fakefurUnit(fakefurInNormal));
    guide.normal = root.normal;
    guide.presence = cover.presence;
    guide.clumping = cover.clumping;
    guide.tufted = tufted;
    guide.wetness = fluids.wetness;
    guide.width = cover.width * (1.0 + 0.3 * hanging);
    guide.copies = cover.copies;
    guide.pixelSize = root.pixelSize;
    guide.perRadius = 1.0 / max(fakefurInLock.w * length(pose.worldFromRest[0]), 1e-12);
    guide.side = dot(toLock, cross(heading, root.normal)) * unitsPerMillimeter * guide.perRadius;
    guide.depth = cover.depth;
    guide.uv = fakefurInUv;
    // Water runs to the tips that hang free.
    guide.drop = step(0.7, own.w) * step(0.7, ofLock.w) * hanging * (1.0 - fluids.dirt) * cover.depth * (1.3 + 0.5 * own.x);
    guide.matte = guide.soil = guide.gloss = guide.color = guide.toLights = vec3(0.0);
    guide.relief = vec4(0.0);
    guide.combedCone = 0.0;
#ifndef FAKEFUR_DEPTH_ONLY
    fakefurLightGuide(guide, coat, root, fluids, cover);
    // What hangs is seen among other hair, which it mirrors instead of the sky.
    guide.gloss *= 1.0 - 0.8 * hanging * cover.depth;
    // What stands higher than its neighbours gets more light.
    float height = tufted * (0.18 + 0.3 * cover.clumping * cover.clumping) * mix(own.z, ofLock.z, 0.4 + 0.6 * cover.clumping);
    guide.relief = cover.depth * (fakefurCoatRelief(coat, root, curve, combed, guide.toLights) + height + 0.5 * region.w);
    guide.combedCone = dot(combed, fakefurUnit(fakefurUnit(guide.toLights) + root.toEye));
#endif
    fakefurCaptured = fakefurPackGuide(guide);
    gl_Position = vec4(0.0);
}
