// The hair that grows at a vertex, from the maps and from what pushes it.

uniform sampler2D fakefurLengthMap;
uniform vec3 fakefurWeight;
uniform vec4 fakefurGust;   // the wind's push, and its phase in turns
uniform mat4 fakefurSway;

// The colour around a vertex: blurred, so that one stray texel does not tint its triangles' light.
vec3 fakefurColorAround(vec2 uv) {
#ifdef FAKEFUR_COLOR_MAP
    return fakefurColorOfTexel(textureLod(fakefurColorMap, uv, log2(float(textureSize(fakefurColorMap, 0).x) / 256.0))).rgb;
#else
    return fakefurColor.rgb;
#endif
}

float fakefurRootMask() {
    return fakefurReadMask(fakefurInUv) * clamp(fakefurInTrim.y, 0.0, 1.0);
}

vec3 fakefurPush(vec3 restPosition) {
#ifdef FAKEFUR_JOINTS
    vec3 sway = fakefurBoneSway(ivec4(fakefurInJoints), fakefurInWeights, fakefurInPosition, fakefurSway);
#else
    vec3 sway = (fakefurSway * vec4(fakefurInPosition, 1.0)).xyz;
#endif
    // Whole multiples of the phase, which wraps round.
    vec2 ripples = fakefurWave_(restPosition * mat2x3(0.0018, 0.0011, 0.0025, -0.0064, 0.008, 0.0048) + fakefurGust.w * vec2(2.0, 7.0));
    return sway + fakefurGust.xyz * (1.0 + 0.45 * ripples.x + 0.3 * ripples.y);
}

FakeFurRoot fakefurReadRoot(FakeFurPose pose) {
    FakeFurRoot root;
    root.restPosition = fakefurInPosition * fakefurRestScale;
    root.posedFromRest = mat3(fakefurUnit(pose.worldFromRest[0]), fakefurUnit(pose.worldFromRest[1]), fakefurUnit(pose.worldFromRest[2]));
    root.normal = pose.normal;
    mat3 frame = fakefurTangentFrame(pose.normal, pose.tangent.xyz, pose.tangent.w);
    root.comb = fakefurReadComb(fakefurInUv, frame, pose.worldFromRest, pose.comb);
    root.toEye = fakefurUnit(pose.toEye);
    root.weight = fakefurWeight;
    root.push = fakefurPush(root.restPosition);
    root.lengthShare = clamp(fakefurInTrim.x, 0.0, 1.0);
#ifdef FAKEFUR_LENGTH_MAP
    root.lengthShare *= clamp(texture(fakefurLengthMap, fakefurInUv).r, 0.0, 1.0);
#endif
    float mask = fakefurRootMask();
    // Hair is short beside bare skin, or it would lie over the eyes.
    root.lengthShare = fakefurBlendedLength(root.lengthShare) * mix(0.25, 1.0, mask * mask);
    // A body or a bone that is scaled to nothing takes its hair with it.
    root.lengthShare *= min(4.0 * length(pose.worldFromRest * (1.0 / fakefurRestScale)) / fakefurShells.y, 1.0);
    root.pixelSize = max(fakefurShells.z * abs((fakefurClipFromOffset * vec4(pose.offset, 1.0)).w), 1e-6);
    return root;
}
