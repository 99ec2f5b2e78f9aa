// The shape of a guide: how it leans, wanders and hangs. All numbers here are chosen against photographs.

// Four smooth random fields with a mean of 0, a deviation of about 0.4, and features one unit apart.
vec4 fakefurNoise(vec3 place) {
    place = fakefurStrandTurn() * place;
    int key = int(dot(floor(place), vec3(1.0, 113.0, 7919.0)));
    vec3 share = smoothstep(0.0, 1.0, fract(place));
    vec4 sum = vec4(0.0);
    for (int corner = 0; corner < 8; corner++) {
        ivec3 at = ivec3(corner & 1, (corner >> 1) & 1, corner >> 2);
        vec3 weights = mix(1.0 - share, share, vec3(at));
        sum += weights.x * weights.y * weights.z * fakefurRandom(key + at.x + 113 * at.y + 7919 * at.z, 0);
    }
    return 2.0 * sum - 1.0;
}

// The coat's waves: x turns hair, y lifts it, and z is the height of its surface.
vec4 fakefurCoatWaves(FakeFurCoat coat, vec3 restPosition) {
    return fakefurNoise(restPosition / (0.5 * min(coat.hairLength, 70.0) + 3.0));
}

// What changes over a hand's breadth: x turns hair, y breaks it into tufts, z lengthens it and w lightens it.
vec4 fakefurCoatRegion(FakeFurCoat coat, vec3 restPosition) {
    return fakefurNoise(restPosition.zxy / (1.4 * min(coat.hairLength, 70.0) + 8.0));
}

// The part of a direction in the world that lies along the skin, on the mesh at rest.
vec3 fakefurAlongSkin(FakeFurRoot root, vec3 direction) {
    return (direction - root.normal * dot(root.normal, direction)) * root.posedFromRest;
}

// A unit direction that leans from the normal towards the comb, turned about the normal.
vec3 fakefurLeaning(vec3 normal, vec3 along, float lean, float heading) {
    return normal * cos(lean) + sin(lean) * (along * cos(heading) + cross(normal, along) * sin(heading));
}

// Turns a direction towards a pull, but not into the skin by more than `sinking`.
vec3 fakefurPulled(vec3 direction, vec3 pull, vec3 normal, float sinking) {
    vec3 bent = normalize(direction + pull + 1e-4 * normal);
    return normalize(bent + normal * max(-sinking - dot(normal, bent), 0.0));
}

// Bends a curve to follow skin of that curvature, by no more than about a radian.
mat3 fakefurWrapped(mat3 curve, vec3 normal, float curvature) {
    float reach = length(cross(normal, curve[2]));
    vec3 drop = normal * (0.5 * reach * clamp(curvature * reach, -0.5, 0.9));
    return mat3(curve[0], curve[1] - drop / 3.0, curve[2] - drop);
}

// How a guide would lie if the coat had no waves.
struct FakeFurFlow {
    float millimeters;
    vec3 along;    // the comb, on the skin
    float laid;    // the share of its lean that it keeps
    vec3 leans;    // at its root, middle and tip, in radians
    vec3 pull;
    vec3 ownTurns; // likewise, for each radian of tousle
};

// `own` is from -1 to 1, and sets it apart from its neighbours.
FakeFurFlow fakefurFlow(FakeFurCoat coat, FakeFurRoot root, vec3 normal, vec4 region, vec4 own) {
    float wet = coat.clumping;
    FakeFurFlow flow;
    flow.millimeters = coat.overcoatLength * root.lengthShare * (1.0 + 0.42 * wet + (1.0 - 0.6 * fakefurStyle().roundness) * (0.45 * region.z + (0.25 + 0.2 * wet) * own.w));

    // Round a whorl hair rises, unless it is wet.
    vec3 along = root.comb - normal * dot(normal, root.comb);
    flow.laid = min(2.5 * length(along) / (length(root.comb) + 1e-20) + 0.8 * wet, 1.0);
    flow.along = fakefurUnit(along);

    float base = atan(coat.overcoatLean.x, coat.overcoatLean.y);
    float tip = atan(coat.overcoatLean.z, coat.overcoatLean.w) + 0.14 + 0.06 * wet;
    // Short hair lies closer.
    base = mix(base + 0.08, 1.2, 0.6 * (1.0 - root.lengthShare) * (1.0 - wet));
    flow.leans = vec3(base, mix(base, tip, 0.75), tip);
    flow.ownTurns = 0.5 * own.x + (1.0 + 1.2 * wet) * own.y * vec3(-0.5, 0.3, 1.0 + own.z);

    // Water makes hair five times as heavy, and takes three quarters of its play. It sticks to what is under it, unless it hangs free.
    float hanging = smoothstep(0.55, 0.95, dot(normal, fakefurUnit(root.weight)));
    flow.millimeters *= 1.0 + wet * hanging * (0.8 * max(own.w, 0.0) * own.w - 0.42);
    vec3 pull = coat.flexibility * root.lengthShare * (root.weight * (1.0 + wet * (2.5 + 16.0 * hanging)) + root.push * (1.0 - 0.75 * wet));
    pull -= normal * (0.75 * wet * (1.0 - hanging) * dot(normal, pull));
    flow.pull = pull * inversesqrt(1.0 + 0.1 * dot(pull, pull));
    return flow;
}

// How the waves at a place turn a guide about the normal, and lift it, in radians.
vec2 fakefurSwerve(FakeFurCoat coat, vec3 restPosition, vec4 region, float ownTurn, float ownLift) {
    vec4 waves = fakefurCoatWaves(coat, restPosition);
    return coat.tousle * (1.0 - vec2(0.3, 0.6) * coat.clumping) * vec2(2.2 * region.x + 2.2 * waves.x + ownTurn, waves.y + 0.35 * ownLift);
}

// A cubic Bezier's other three points, in millimetres from the root. It follows the waves where it passes them, so that neighbours seldom cross.
// `combed` is its mean direction if there were no waves.
mat3 fakefurGuideCurve(FakeFurCoat coat, FakeFurRoot root, vec3 restPosition, vec3 normal, vec4 region, vec4 own, out vec3 combed) {
    const vec3 SINKING = vec3(-0.15, 0.0, 0.03);
    FakeFurFlow flow = fakefurFlow(coat, root, normal, region, own);
    combed = fakefurPulled(fakefurLeaning(normal, flow.along, flow.laid * flow.leans.y, 0.0), 0.9 * flow.pull, normal, 0.0);
    mat3 curve;
    vec3 reached = vec3(0.0);
    vec3 direction = flow.along;
    for (int i = 0; i < 3; i++) {
        vec3 middle = reached + flow.millimeters / 6.0 * direction;
        vec2 swerve = fakefurSwerve(coat, restPosition + fakefurAlongSkin(root, middle), region, flow.ownTurns[i], own.z);
        direction = fakefurLeaning(normal, flow.along, flow.laid * (flow.leans[i] - swerve.y), swerve.x);
        direction = fakefurPulled(direction, (0.3 + 0.45 * float(i)) * flow.pull, normal, SINKING[i]);
        reached += flow.millimeters / 3.0 * direction;
        curve[i] = reached;
    }
    return curve;
}
