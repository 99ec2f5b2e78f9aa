// Drapes one long guide over the body, and swings it. Three damped springs follow its draped shape late, and then its links are laid out from the
// root, each at its own length and outside the body. Lengths are in millimetres, along the world's axes. All numbers here are chosen by eye.

uniform samplerBuffer fakefurFieldBuffer;
uniform vec4 fakefurFieldBox[2]; // as DistanceField.java has them: its corner and spacing, and its size
uniform float fakefurChainSeconds; // since the chains in fakefurChainBuffer, or below 0 to start at rest

out vec4 fakefurCaptured[FAKEFUR_CHAIN_VEC4S];

// The body as the skin at a guide's root carries it.
struct FakeFurBody {
    mat3 restFromWorld; // from millimetres
    mat3 posedFromRest;
    float millimeters;  // in a unit of the mesh
    float atRoot;       // the distance there, which is the field's error
};

// The way out of the body, and the distance to it.
vec4 fakefurReadField(FakeFurBody body, vec3 fromRoot) {
    vec3 place = (fakefurInPosition + body.restFromWorld * fromRoot - fakefurFieldBox[0].xyz) / fakefurFieldBox[0].w;
    vec3 inside = clamp(place, vec3(0.0), fakefurFieldBox[1].xyz - 1.001);
    ivec3 size = ivec3(fakefurFieldBox[1].xyz);
    vec3 share = fract(inside);
    vec4 sum = vec4(0.0);
    for (int corner = 0; corner < 8; corner++) {
        ivec3 at = ivec3(corner & 1, (corner >> 1) & 1, corner >> 2);
        vec3 weights = mix(1.0 - share, share, vec3(at));
        at += ivec3(inside);
        sum += weights.x * weights.y * weights.z * texelFetch(fakefurFieldBuffer, at.x + size.x * (at.y + size.y * at.z));
    }
    float above = (sum.w + distance(place, inside) * fakefurFieldBox[0].w) * body.millimeters;
    return vec4(fakefurUnit(body.posedFromRest * sum.xyz), above - body.atRoot * exp(-length(fromRoot) / (fakefurFieldBox[0].w * body.millimeters)));
}

FakeFurBody fakefurReadBody(FakeFurPose pose, FakeFurRoot root) {
    // Not an inverse, since a bone may be scaled to nothing.
    vec3 scales = max(vec3(length(pose.worldFromRest[0]), length(pose.worldFromRest[1]), length(pose.worldFromRest[2])) / fakefurShells.y, 1e-3 * fakefurRestScale);
    mat3 turn = root.posedFromRest;
    FakeFurBody body = FakeFurBody(transpose(mat3(turn[0] / scales.x, turn[1] / scales.y, turn[2] / scales.z)), turn, dot(scales, vec3(1.0 / 3.0)), 0.0);
    body.atRoot = fakefurReadField(body, vec3(0.0)).w;
    return body;
}

// Turns a link's direction until its end is that far above the skin, and gives the normal there.
vec3 fakefurKeptClear(FakeFurBody body, vec3 start, vec3 direction, float link, float clearance, out vec3 normal) {
    vec4 field = fakefurReadField(body, start + link * direction);
    normal = field.xyz;
    float rise = dot(direction, normal);
    // Hair that is trimmed short lies closer than the field can tell.
    float wanted = clamp(rise + (clearance - field.w) / max(link, 8.0), rise, max(rise, 0.75));
    return fakefurUnit(fakefurUnit(direction - normal * rise) * sqrt(max(1.0 - wanted * wanted, 0.0)) + normal * wanted);
}

// The directions of the links of a guide's lock, which lies on the hair under it. Returns how far it is pressed.
float fakefurDrape(FakeFurCoat coat, FakeFurRoot root, FakeFurLock lock, FakeFurFlow flow, FakeFurBody body, vec3 offset, out vec3 directions[FAKEFUR_LINKS]) {
    float link = flow.millimeters / float(FAKEFUR_LINKS) + 1e-3;
    float loft = 0.3 * min(flow.millimeters, 110.0) * max(cos(flow.leans.y), 0.1) * (1.0 + 0.35 * lock.random.z);
    vec3 reached = lock.toMiddle;
    vec3 normal = lock.normal;
    vec3 direction = vec3(0.0);
    float pressed = 0.0;
    for (int i = 0; i < FAKEFUR_LINKS; i++) {
        float t = (float(i) + 0.5) / float(FAKEFUR_LINKS);
        vec4 pressure = fakefurPressure(offset + (reached + 0.5 * link * direction) * fakefurShells.y, normal, loft + 0.5 * link, coat.wetness);
        pressed += pressure.w / float(FAKEFUR_LINKS);
        flow.along = fakefurUnit(flow.along - normal * dot(normal, flow.along));
        vec2 swerve = fakefurSwerve(coat, root.restPosition + reached * root.posedFromRest, lock.region, flow.ownTurns[i / 2], lock.random.z);
        vec3 combed = fakefurLeaning(normal, flow.along, flow.laid * (flow.leans[min(i, 2)] - swerve.y), swerve.x);
        // The longer a hair, the less its stiffness counts.
        float droop = (0.25 + 1.1 * t) * pow(max((float(i) + 0.5) * link / 40.0, 1.0), 1.3);
        direction = fakefurUnit(combed + droop * flow.pull + 0.5 * direction + 0.5 * pressure.xyz - 4.0 * pressure.w * normal);
        direction = fakefurKeptClear(body, reached, direction, link, min(0.3 * link, 2.0) + loft * sqrt(t) * (1.0 - pressure.w), normal);
        reached += link * direction;
        directions[i] = direction;
    }
    return pressed;
}

// Takes a spring's lag and speed on by the exact solution, so that any frame rate is stable.
void fakefurSwing(inout vec3 lag, inout vec3 speed, float frequency, float damping, float seconds) {
    float rate = damping * frequency;
    float ringing = frequency * sqrt(1.0 - damping * damping);
    float decay = exp(-rate * seconds);
    float cosine = decay * cos(ringing * seconds);
    float sine = decay * sin(ringing * seconds) / ringing;
    vec3 start = lag;
    lag = start * cosine + (speed + rate * start) * sine;
    speed = speed * cosine - (rate * speed + frequency * frequency * start) * sine;
}

void main() {
    FakeFurPose pose = fakefurPose();
    FakeFurCoat coat = fakefurCoatUnder(fakefurReadFluids(fakefurInUv, fakefurInPaintUv));
    FakeFurRoot root = fakefurReadRoot(pose);
    FakeFurLock lock = fakefurReadLock(pose, coat, root);
    FakeFurBody body = fakefurReadBody(pose, root);
    FakeFurFlow flow = fakefurFlow(coat, root, lock.normal, lock.region, lock.tufted * lock.random);
    // Water draws short hair out, since its locks join end to end. Long hair keeps its length.
    flow.millimeters = coat.overcoatLength * root.lengthShare * (1.0 + 0.25 * lock.region.z + 0.2 * lock.random.w);
    vec3 draped[FAKEFUR_LINKS];
    float pressed = fakefurDrape(coat, root, lock, flow, body, pose.offset, draped);

    // The guide runs beside its lock and draws towards it.
    float link = flow.millimeters * (1.0 + 0.15 * lock.own.w) / float(FAKEFUR_LINKS) + 1e-3;
    vec3 towardsLock = fakefurTowardsLock(lock, fakefurUnit(draped[2] + draped[3]));
    float gathering = fakefurGathering(lock, towardsLock, fakefurHairCover(coat, root).clumping, flow.millimeters);
    vec3 targets[FAKEFUR_SPRINGS];
    vec3 reached = vec3(0.0);
    for (int i = 0; i < FAKEFUR_LINKS; i++) {
        float t = (float(i) + 0.5) / float(FAKEFUR_LINKS);
        vec3 straying = 1.2 * coat.tousle * (1.0 - gathering) * t * (root.posedFromRest * lock.own.xyz);
        draped[i] = link * fakefurUnit(draped[i] + straying + towardsLock * gathering * 2.0 * (1.0 - t) / (float(FAKEFUR_LINKS) * link));
        reached += draped[i];
        targets[i / 2] = reached;
    }

    // Skin that has turned so far at a stroke has been teleported.
    bool goesOn = fakefurChainSeconds >= 0.0 && dot(fakefurChainDirection(gl_VertexID, FAKEFUR_LINKS), root.normal) > 0.5;
    vec3 lags[FAKEFUR_SPRINGS + 1];
    lags[0] = vec3(0.0);
    for (int i = 0; i < FAKEFUR_SPRINGS; i++) {
        int slot = FAKEFUR_LINKS + i;
        vec3 lag = fakefurReadChain(gl_VertexID, slot + FAKEFUR_SPRINGS).xyz;
        vec3 speed = fakefurReadChain(gl_VertexID, slot + 2 * FAKEFUR_SPRINGS).xyz;
        lag += fakefurChainSeconds > 0.0 ? fakefurReadChain(gl_VertexID, slot).xyz - targets[i] : vec3(0.0);
        // That of a hanging chain, 1.2 sqrt(g / l), with a little stiffness. Each lock has its own.
        float hanging = 2.0 * float(i + 1) * link + 10.0;
        float frequency = (1.2 * sqrt(9810.0 / hanging) + 1.0) * (1.0 + 0.15 * lock.random.y);
        fakefurSwing(lag, speed, frequency, mix(0.34, 0.6, coat.clumping), clamp(fakefurChainSeconds, 0.0, 10.0));
        bool sound = goesOn && dot(lag, lag) < 9.0 * hanging * hanging;
        lags[i + 1] = sound ? lag : vec3(0.0);
        fakefurCaptured[slot] = vec4(targets[i], root.normal[i]);
        fakefurCaptured[slot + FAKEFUR_SPRINGS] = vec4(lags[i + 1], 0.0);
        fakefurCaptured[slot + 2 * FAKEFUR_SPRINGS] = vec4(sound ? speed : vec3(0.0), 0.0);
    }

    vec3 joints[FAKEFUR_LINKS];
    vec4 extras = vec4(0.0, 0.0, 0.0, pressed);
    reached = vec3(0.0);
    for (int i = 0; i < FAKEFUR_LINKS; i++) {
        vec3 normal;
        vec3 direction = fakefurUnit(draped[i] + 0.5 * (lags[i / 2 + 1] - lags[i / 2]));
        reached += link * fakefurKeptClear(body, reached, direction, link, min(0.25 * link, 3.0), normal);
        joints[i] = reached;
        extras.xyz += i == 2 || i == 3 ? normal : vec3(0.0);
    }
    extras.xyz = fakefurUnit(extras.xyz + 0.1 * root.normal);
    for (int i = 0; i < FAKEFUR_LINKS; i++) {
        fakefurCaptured[i] = vec4(joints[i], extras[min(i, 3)]);
    }
    gl_Position = vec4(0.0);
}
