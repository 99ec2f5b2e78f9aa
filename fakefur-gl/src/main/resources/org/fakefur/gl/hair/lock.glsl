// The lock that a guide belongs to, as Locks.java found it. All numbers here are chosen against photographs.

layout(location = 13) in vec4 fakefurInLock;     // the offset to the lock's middle on the mesh at rest, and its radius
layout(location = 14) in vec4 fakefurInLockSkin; // its normal along the guide's two tangents, the skin's curvature, and its seed

struct FakeFurLock {
    vec3 toMiddle;     // in millimetres, along the world's axes
    vec3 restPosition;
    vec3 normal;
    vec4 random;       // from -1 to 1
    vec4 own;          // the guide's
    vec4 region;
    float tufted;
};

// The twin of HairRoots.frame.
mat3 fakefurRestFrame() {
    vec3 n = fakefurUnit(fakefurInNormal);
    float side = n.z < 0.0 ? -1.0 : 1.0;
    float a = -1.0 / (side + n.z);
    float b = n.x * n.y * a;
    return mat3(1.0 + side * n.x * n.x * a, side * b, -side * n.x, b, side + n.y * n.y * a, -n.y, n);
}

vec4 fakefurLockRandom(int stream) {
    return 2.0 * fakefurRandom(int(16777216.0 * fakefurInLockSkin.w), stream) - 1.0;
}

FakeFurLock fakefurReadLock(FakeFurPose pose, FakeFurCoat coat, FakeFurRoot root) {
    FakeFurLock lock;
    lock.toMiddle = pose.worldFromRest * fakefurInLock.xyz / fakefurShells.y;
    lock.restPosition = root.restPosition + fakefurInLock.xyz * fakefurRestScale;
    vec2 tilt = fakefurInLockSkin.xy;
    lock.normal = fakefurUnit(root.normal + root.posedFromRest * (fakefurRestFrame() * vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)) - 1.0)));
    lock.random = fakefurLockRandom(1);
    lock.own = 2.0 * fakefurRandom(gl_VertexID, 2) - 1.0;
    lock.region = fakefurCoatRegion(coat, root.restPosition);
    // Smooth in some places and tufted in others, though water and round locks leave few of them smooth.
    lock.tufted = mix(0.45 + 1.3 * smoothstep(-0.5, 0.5, lock.region.y), 1.15, max(0.55 * coat.clumping, 0.8 * fakefurStyle().roundness));
    // Hair that is trimmed shorter than guides are apart would show each guide as a scale.
    lock.tufted *= mix(0.3, 1.0, smoothstep(0.35, 0.9, root.lengthShare));
    return lock;
}

// For each millimetre.
float fakefurSkinCurvature(FakeFurPose pose) {
    return fakefurInLockSkin.z * fakefurShells.y / max(length(pose.worldFromRest[0]), 1e-12);
}

// The way from a guide's tip to its lock's. Most of the pull along a straight lock is taken out, or hairs would stretch.
vec3 fakefurTowardsLock(FakeFurLock lock, vec3 heading) {
    return lock.toMiddle - 0.93 * (1.0 - fakefurStyle().roundness) * heading * dot(heading, lock.toMiddle);
}

// How much of that way it goes. None leans further than its length allows.
float fakefurGathering(FakeFurLock lock, vec3 towardsLock, float clumping, float reach) {
    float strength = clumping * lock.tufted * (1.0 - (0.2 + 0.2 * lock.random.x) * lock.own.y * lock.own.y);
    return min(strength * min(0.5 * reach / (length(towardsLock) + 1e-6), 1.0), 0.97);
}
