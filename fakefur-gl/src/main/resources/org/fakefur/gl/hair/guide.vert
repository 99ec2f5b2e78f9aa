// Poses, bends and lights one guide, and draws it towards the middle of its lock.

layout(location = 13) in vec4 fakefurInLock;       // the offset to the lock's middle on the mesh at rest, and its radius
layout(location = 14) in vec4 fakefurInLockNormal; // w: the lock's seed

out vec4 fakefurCaptured[FAKEFUR_GUIDE_VEC4S];

// The twin of HairRoots.frame.
mat3 fakefurRestFrame(vec3 n) {
    float side = n.z < 0.0 ? -1.0 : 1.0;
    float a = -1.0 / (side + n.z);
    float b = n.x * n.y * a;
    return mat3(1.0 + side * n.x * n.x * a, side * b, -side * n.x, b, side + n.y * n.y * a, -n.y, n);
}

#ifndef FAKEFUR_DEPTH_ONLY
// By the far field, so that the mean is right. Fluids change a colour linearly, so each root can still have its own.
void fakefurLightGuide(inout FakeFurGuide guide, FakeFurCoat coat, FakeFurRoot root, FakeFurFluids fluids, vec3 heading) {
    vec3 tint = fakefurVertexTint();
    vec3 black = fakefurColorUnder(fluids, vec3(0.0));
    vec3 around = tint * fakefurColorAround(fakefurInUv);
    guide.color = max(fakefurColorUnder(fluids, around), 0.004);
    vec3 offset = guide.root;
    mat2x4 light = fakefurLightShell(coat, offset, guide.normal, heading, root.toEye, vec3(0.0), fakefurInUv, guide.color, fakefurVertexSkyShare(), guide.toLights);
    vec3 perColor = light[1].rgb * fakefurShellColor(coat, guide.color) / guide.color;
    guide.matte = perColor * tint * (fakefurColorUnder(fluids, vec3(1.0)) - black);
    guide.soil = perColor * black;
    guide.gloss = light[0].rgb;
}
#endif

void main() {
    FakeFurPose pose = fakefurPose();
    FakeFurFluids fluids = fakefurReadFluids(fakefurInUv, fakefurInPaintUv);
    FakeFurCoat coat = fakefurCoatUnder(fluids);
    FakeFurRoot root = fakefurReadRoot(pose);
    FakeFurCover cover = fakefurHairCover(coat, root);
    float unitsPerMillimeter = fakefurShells.y;

    int lockKey = int(16777216.0 * fakefurInLockNormal.w);
    vec4 ofLock = 2.0 * fakefurRandom(lockKey, 1) - 1.0;
    vec4 own = 2.0 * fakefurRandom(gl_VertexID, 2) - 1.0;
    vec3 toLock = pose.worldFromRest * fakefurInLock.xyz / unitsPerMillimeter;
    vec3 lockNormal = fakefurUnit(root.normal + root.posedFromRest * (fakefurInLockNormal.xyz - fakefurInNormal));
    vec4 region = fakefurCoatRegion(coat, root.restPosition);
    float tufted = mix(0.3 + 1.4 * smoothstep(-0.4, 0.5, region.y), 1.15, 0.55 * coat.clumping);
    vec3 combed;
    mat3 curve = fakefurGuideCurve(coat, root, root.restPosition, root.normal, region, 0.6 * tufted * mix(own, ofLock, 0.35), combed);
    mat3 lock = fakefurGuideCurve(coat, root, root.restPosition + fakefurInLock.xyz * fakefurRestScale, lockNormal, region, tufted * ofLock, combed);

    // Most of the pull along the lock is taken out, or hairs would stretch. None leans further than its length allows.
    vec3 heading = fakefurUnit(lock[2] - root.normal * dot(root.normal, lock[2]));
    vec3 across = cross(root.normal, heading);
    float beside = -dot(toLock, across);
    toLock -= 0.93 * heading * dot(heading, toLock);
    float gathering = cover.clumping * min(0.5 * length(lock[2]) / (length(toLock) + 1e-6), 1.0) * (1.0 - (0.2 + 0.2 * ofLock.x) * own.y * own.y);
    gathering = min(gathering * tufted, 0.97);
    const vec3 GATHERED = vec3(0.65, 1.0, 1.0);
    for (int i = 0; i < 3; i++) {
        curve[i] = mix(curve[i], toLock + lock[i], gathering * GATHERED[i]) ;
    }

    FakeFurGuide guide;
    float radius = fakefurInLock.w * length(pose.worldFromRest[0]);
    guide.root = pose.offset;
    guide.curve = curve * unitsPerMillimeter;
    guide.frame = pose.worldFromRest * fakefurRestFrame(fakefurUnit(fakefurInNormal));
    guide.normal = root.normal;
    guide.presence = cover.presence;
    guide.clumping = cover.clumping;
    guide.wetness = fluids.wetness;
    float hanging = smoothstep(0.55, 0.9, dot(root.normal, fakefurUnit(root.weight))) * smoothstep(0.75, 1.0, fluids.wetness);
    guide.width = cover.width * (1.0 + 0.6 * hanging);
    guide.pixelSize = root.pixelSize;
    guide.perRadius = 1.0 / max(radius, 1e-12);
    guide.side = beside * unitsPerMillimeter * guide.perRadius;
    guide.depth = cover.depth;
    guide.uv = fakefurInUv;
    // Water runs to the tips that hang free.
    guide.drop = (1.0 - fluids.dirt) * cover.depth * step(0.7, own.w) * step(0.7, ofLock.w) * hanging * (1.3 + 0.5 * own.x);
    // What stands higher than its neighbours gets more light.
    float height = mix(own.z, ofLock.z, 0.4 + 0.6 * cover.clumping);
    guide.tone = cover.hairShade * (1.0 + cover.depth * tufted * ((0.4 * cover.clumping * cover.clumping + 0.13) * height));
    guide.tufted = tufted;
    guide.relief = vec4(0.0);
    guide.restCone = 0.0;
    guide.matte = guide.soil = guide.gloss = guide.color = guide.toLights = vec3(0.0);
#ifndef FAKEFUR_DEPTH_ONLY
    fakefurLightGuide(guide, coat, root, fluids, curve[2] - curve[0]);
    // What hangs is seen among other hair, which it mirrors instead of the sky.
    guide.gloss *= 1.0 - 0.8 * hanging * cover.depth;
    // Measured: hair that is only a few pixels long loses some of its light, until it fades.
    float small = 1.0 - smoothstep(6.0, 11.0, length(curve[2]) / root.pixelSize);
    guide.gloss *= 1.0 + small * mix(0.13, min(0.5 * cover.presence, 0.19) - 0.12, coat.clumping);
    guide.tone *= 1.0 + small * 0.04 * (1.0 - coat.clumping);
    // The coat rises and falls. Its hollows are dark, and its slopes towards the light are bright.
    vec3 toLights = 0.15 * coat.hairLength * (guide.toLights - root.normal * dot(root.normal, guide.toLights)) * root.posedFromRest;
    for (int i = 0; i < 4; i++) {
        vec3 reached = i == 0 ? vec3(0.0) : curve[i - 1];
        vec3 place = root.restPosition + (reached - root.normal * dot(root.normal, reached)) * root.posedFromRest;
        float height = fakefurCoatWaves(coat, place).z;
        float hollow = min(height + 0.15, 0.0);
        guide.relief[i] = cover.depth * (0.5 * region.w + 0.3 * height - 2.0 * hollow * hollow + 1.0 * (height - fakefurCoatWaves(coat, place + toLights).z));
    }
    guide.restCone = dot(combed, fakefurUnit(fakefurUnit(guide.toLights) + root.toEye));
#endif
    fakefurCaptured = fakefurPackGuide(guide);
    gl_Position = vec4(0.0);
}
