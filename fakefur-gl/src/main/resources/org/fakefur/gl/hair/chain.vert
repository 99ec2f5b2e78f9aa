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
    vec3 normal;
    mat4 skin;
};

// In cells, for a place on the mesh at rest.
vec3 fakefurInField(vec3 place) {
    return (place - fakefurFieldBox[0].xyz) / fakefurFieldBox[0].w;
}

vec4 fakefurFieldTexel(ivec3 cell, int layer) {
    ivec3 size = ivec3(fakefurFieldBox[1].xyz);
    return texelFetch(fakefurFieldBuffer, cell.x + size.x * (cell.y + size.y * (cell.z + size.z * layer)));
}

// The way out of the mesh at rest, and the distance to it in its own unit.
vec4 fakefurReadField(vec3 restPlace) {
    vec3 place = fakefurInField(restPlace);
    vec3 inside = clamp(place, vec3(0.0), fakefurFieldBox[1].xyz - 1.001);
    vec3 share = fract(inside);
    vec4 sum = vec4(0.0, 0.0, 0.0, distance(place, inside) * fakefurFieldBox[0].w);
    for (int corner = 0; corner < 8; corner++) {
        ivec3 at = ivec3(corner & 1, (corner >> 1) & 1, corner >> 2);
        vec3 weights = mix(1.0 - share, share, vec3(at));
        sum += weights.x * weights.y * weights.z * fakefurFieldTexel(at + ivec3(inside), 0);
    }
    return sum;
}

// The way out of the posed body, and the distance to it. The skin nearest to a place may have other bones than the root, so it is asked
// where they have put it.
vec4 fakefurAboveBody(FakeFurBody body, vec3 fromRoot) {
    vec3 place = fakefurInPosition + body.restFromWorld * fromRoot;
    mat3 turn = mat3(1.0);
#ifdef FAKEFUR_JOINTS
    vec4 skin = fakefurFieldTexel(ivec3(clamp(fakefurInField(place) + 0.5, vec3(0.0), fakefurFieldBox[1].xyz - 1.0)), 1);
    mat4 nearest = fakefurSkinMatrix(ivec4(skin.xy, 0, 0), vec4(skin.zw, 0.0, 0.0));
    if (abs(determinant(mat3(nearest))) > 0.05 * abs(determinant(mat3(body.skin)))) {
        mat3 undone = inverse(mat3(nearest));
        place = undone * ((body.skin * vec4(place, 1.0)).xyz - nearest[3].xyz);
        turn = transpose(undone * mat3(body.skin));
    }
#endif
    vec4 field = fakefurReadField(place);
    field = vec4(fakefurUnit(body.posedFromRest * (turn * field.xyz)), field.w * body.millimeters);
    // Within a cell of the root, its own plane is more exact.
    field = mix(vec4(body.normal, dot(body.normal, fromRoot)), field, smoothstep(0.2, 1.0, length(fromRoot) / (fakefurFieldBox[0].w * body.millimeters)));
    return vec4(fakefurUnit(field.xyz), field.w);
}

FakeFurBody fakefurReadBody(FakeFurPose pose, FakeFurRoot root) {
    // Not an inverse, since a bone may be scaled to nothing.
    vec3 scales = max(vec3(length(pose.worldFromRest[0]), length(pose.worldFromRest[1]), length(pose.worldFromRest[2])) / fakefurShells.y, 1e-3 * fakefurRestScale);
    mat3 turn = root.posedFromRest;
#ifdef FAKEFUR_JOINTS
    mat4 skin = fakefurSkinMatrix(ivec4(fakefurInJoints), fakefurInWeights);
#else
    mat4 skin = mat4(1.0);
#endif
    return FakeFurBody(transpose(mat3(turn[0] / scales.x, turn[1] / scales.y, turn[2] / scales.z)), turn, dot(scales, vec3(1.0 / 3.0)), root.normal, skin);
}

// Turns a link's direction until its end is that far above the skin, and gives the normal there.
vec3 fakefurKeptClear(FakeFurBody body, vec3 start, vec3 direction, float link, float clearance, out vec3 normal) {
    vec4 field = fakefurAboveBody(body, start + link * direction);
    normal = field.xyz;
    float rise = dot(direction, normal);
    float wanted = clamp(rise + (clearance - field.w) / link, rise, max(rise, 0.85));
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
    mat2x3 axes = mat2x3(root.posedFromRest);
    float agreement = min(dot(fakefurChainDirection(gl_VertexID, FAKEFUR_LINKS), axes[0]), dot(fakefurChainDirection(gl_VertexID, FAKEFUR_LINKS + FAKEFUR_SPRINGS), axes[1]));
    bool goesOn = fakefurChainSeconds >= 0.0 && agreement > 0.3;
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
        fakefurCaptured[slot] = vec4(targets[i], axes[0][i]);
        fakefurCaptured[slot + FAKEFUR_SPRINGS] = vec4(lags[i + 1], axes[1][i]);
        fakefurCaptured[slot + 2 * FAKEFUR_SPRINGS] = vec4(sound ? speed : vec3(0.0), 0.0);
    }

    vec3 joints[FAKEFUR_LINKS];
    vec4 extras = vec4(0.0, 0.0, 0.0, pressed);
    reached = vec3(0.0);
    for (int i = 0; i < FAKEFUR_LINKS; i++) {
        vec3 normal;
        vec3 direction = fakefurUnit(draped[i] + 0.5 * (lags[i / 2 + 1] - lags[i / 2]));
        // Twice, since in a crease the way out of one side leads into the other.
        for (int again = 0; again < 2; again++) {
            direction = fakefurKeptClear(body, reached, direction, link, min(0.3 * link, 4.0), normal);
        }
        reached += link * direction;
        joints[i] = reached;
        extras.xyz += i == 2 || i == 3 ? normal : vec3(0.0);
    }
    extras.xyz = fakefurUnit(extras.xyz + 0.1 * root.normal);
    for (int i = 0; i < FAKEFUR_LINKS; i++) {
        fakefurCaptured[i] = vec4(joints[i], extras[min(i, 3)]);
    }
    gl_Position = vec4(0.0);
}
