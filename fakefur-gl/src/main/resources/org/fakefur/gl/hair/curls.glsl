// Winds a ribbon round its guide, or waves it from side to side. All numbers here are chosen against photographs.

struct FakeFurCurl {
    vec3 offset;  // mm
    vec3 tangent;
    vec3 outward; // from the curl's axis, as long as the curl is tight
};

// At a share `t` of the hair, where the guide has that tangent. `own` is from -1 to 1, and `strength` is 0 for a hair that stays straight.
FakeFurCurl fakefurCurl(FakeFurGuide guide, float t, vec3 tangent, vec3 across, vec4 own, float strength) {
    FakeFurCurl curl = FakeFurCurl(vec3(0.0), tangent, vec3(0.0));
#ifdef FAKEFUR_STYLED
    const float TURN = 6.2831853;
    FakeFurStyle style = fakefurStyle();
    float turns = guide.curls.x * t;
    float loose = (0.02 + 0.4 * style.frizz) * (1.0 - 0.8 * guide.wetness);
    float phase = TURN * (turns + guide.curls.y + loose * (own.x * own.y * own.y + 0.5 * own.z * t));
    // A hair leaves the skin where its root is, and what is pressed or very short cannot coil.
    float grown = strength * smoothstep(0.0, 0.5, abs(turns)) * (1.0 - 0.5 * guide.pressed);
    float angle = mix(style.curlAngle.x, style.curlAngle.y, guide.wetness);
    float winding = grown * sin(angle) * (1.0 + 0.25 * own.w);
    float waving = grown * style.wave * (1.0 - 0.3 * guide.wetness);
    across = fakefurUnit(across - tangent * dot(tangent, across));
    vec3 over = cross(tangent, across);
    curl.outward = winding * (across * cos(phase) + over * sin(phase));
    curl.offset = guide.curls.z / TURN * (curl.outward + waving * cos(phase) * (across + 0.3 * over));
    vec3 slope = winding * (over * cos(phase) - across * sin(phase)) - waving * sin(phase) * (across + 0.3 * over);
    curl.tangent = fakefurUnit(tangent * mix(1.0, cos(angle), grown) + sign(guide.curls.x) * slope);
#endif
    return curl;
}
