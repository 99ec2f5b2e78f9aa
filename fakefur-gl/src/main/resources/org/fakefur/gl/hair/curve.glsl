// The shape of a guide: how it leans, wanders and hangs. All numbers here are chosen against photographs.

// Three smooth fields from about -1 to 1, which change over centimetres.
vec3 fakefurCoatFlow(FakeFurCoat coat, vec3 restPosition) {
    vec3 phase = fakefurStrandTurn() * restPosition / (0.42 * coat.hairLength + 5.0);
    phase += 1.5 * sin(0.63 * phase.yzx + 0.41 * phase.zxy);
    return 0.7 * sin(phase) + 0.45 * sin(2.1 * phase.zxy + 1.3 * phase.yzx);
}

// Turns hair one way or the other along the lines where a field crosses zero, so that the coat parts or meets in a crest there.
float fakefurParting(vec3 flow) {
    return flow.y / (0.12 + abs(flow.y));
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

// A cubic Bezier's other three points, in millimetres from the root. `own` is from -1 to 1, and sets it apart from its neighbours.
mat3 fakefurGuideCurve(FakeFurCoat coat, FakeFurRoot root, vec3 restPosition, vec3 normal, vec4 own, float wandering) {
    float wet = coat.clumping;
    vec3 flow = fakefurCoatFlow(coat, restPosition);
    float millimeters = coat.overcoatLength * root.lengthShare * (1.0 + 0.2 * wet + 0.24 * flow.z + wandering * (0.25 + 0.2 * wet) * own.w);

    // Round a whorl hair rises.
    vec3 along = root.comb - normal * dot(normal, root.comb);
    float laid = min(2.5 * length(along) / (length(root.comb) + 1e-20), 1.0);
    along = fakefurUnit(along);

    float heading = coat.tousle * (0.6 * flow.x + 0.5 * fakefurParting(flow) + (0.5 - 0.25 * wet) * wandering * own.x);
    float curl = coat.tousle * (1.1 * flow.y + (1.5 - 0.6 * wet) * wandering * own.y);
    float lift = coat.tousle * (0.3 * flow.z + 0.35 * wandering * own.z) * (1.0 - 0.4 * wet);
    float base = atan(coat.overcoatLean.x, coat.overcoatLean.y);
    float tip = atan(coat.overcoatLean.z, coat.overcoatLean.w);
    // Short hair lies closer, and long hair follows the body round.
    float shortness = 1.0 - root.lengthShare;
    base = mix(base + 0.12, 1.2, 0.6 * shortness * (1.0 - wet)) - 0.04 * wet;
    tip += 0.22;
    float sinking = min(0.35 * coat.curvature * millimeters, 0.2) + 0.15 * wet;

    // Water makes hair five times as heavy, and takes three quarters of its play. It sticks to what is under it, unless it hangs free.
    float hanging = smoothstep(0.55, 0.95, dot(normal, fakefurUnit(root.weight)));
    millimeters *= 1.0 + wet * hanging * (0.8 * max(own.w, 0.0) * own.w - 0.3);
    vec3 pull = coat.flexibility * root.lengthShare * (root.weight * (1.0 + wet * (1.5 + 16.0 * hanging)) + root.push * (1.0 - 0.75 * wet));
    pull -= normal * (0.75 * wet * (1.0 - hanging) * dot(normal, pull));
    pull *= inversesqrt(1.0 + 0.1 * dot(pull, pull));

    vec3 first = fakefurPulled(fakefurLeaning(normal, along, laid * (base - lift), heading - 0.7 * curl), 0.3 * pull, normal, -0.15);
    vec3 second = fakefurPulled(fakefurLeaning(normal, along, laid * (mix(base, tip, 0.75) - lift), heading + 0.4 * curl), 0.75 * pull, normal, 0.0);
    vec3 third = fakefurPulled(fakefurLeaning(normal, along, laid * (tip - 1.4 * lift), heading + curl * (0.4 + (1.0 + wet) * own.z)), 1.2 * pull, normal, sinking);
    return millimeters / 3.0 * mat3(first, first + second, first + second + third);
}
