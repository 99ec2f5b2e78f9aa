// What a coat says of its real hairs, as PackedCoat.java lays it out. A plain coat has zeros for its shape, so that the compiler drops all that they scale.

uniform vec4 fakefurStyleData[6];

struct FakeFurStyle {
    vec2 clumping;     // dry and soaked
    vec2 curlAngle;    // likewise, in radians
    float wave;
    float curlSize;    // mm
    float frizz;
    float guardShare;
    float guardLength;
    float guardWidth;  // mm
    float greyShare;
    float grey;
    float roundness;   // of its locks, from 0 to 1
};

FakeFurStyle fakefurStyle() {
#if defined(FAKEFUR_STYLED) || defined(FAKEFUR_UNDER_HAIRS)
    vec4 curls = fakefurStyleData[0];
    vec4 strays = fakefurStyleData[1];
#else
    const vec4 curls = vec4(0.0, 0.0, 0.0, 1.0);
    const vec4 strays = vec4(0.0, 0.0, 1.0, 0.0);
#endif
    return FakeFurStyle(fakefurStyleData[5].xy, curls.xy, curls.z, curls.w, strays.x, strays.y, strays.z, strays.w, fakefurStyleData[4].w, fakefurStyleData[5].z, fakefurStyleData[5].w);
}

// What multiplies the colour at a share of a hair's length.
vec3 fakefurTintAlongHair(float along) {
    const float BLUR = 0.1;
    vec2 edges = vec2(fakefurStyleData[2].w, fakefurStyleData[3].w);
    // An edge at either end of the hair has nothing beyond it.
    vec2 beyond = smoothstep(-BLUR, BLUR, (1.0 - 2.0 * BLUR) * clamp(along, 0.0, 1.0) + BLUR - edges);
    return fakefurStyleData[2].rgb * (1.0 - beyond.x) + fakefurStyleData[3].rgb * (beyond.x - beyond.y) + fakefurStyleData[4].rgb * beyond.y;
}
