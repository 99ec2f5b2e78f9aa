// What the passes of real hair hand to each other through buffers. Lengths are in scene units, and positions from the eye.

struct FakeFurGuide {
    vec3 root;
    mat3 curve;       // a cubic Bezier's other three points, from the root
    mat3 frame;       // takes a root's offset, as HairRoots.java has it, into the world
    vec3 normal;
    float presence;   // 0 where no hair shows
    float clumping;   // how far the hairs round it gather to it
    float wetness;
    float width;      // of the stripe that one hair stands for, in millimetres
    float pixelSize;  // mm
    float side;       // where it is across its lock, -1 to 1
    float perRadius;  // one over its lock's radius
    vec3 matte;       // the radiance for each unit of a root's own colour
    vec3 soil;        // the radiance that fluids add, whatever the colour
    vec3 gloss;
    vec3 color;
    vec3 toLights;
    float depth;      // how much darker the coat's depths are, 0 to 1
    float drop;       // the radius of the drop at its tip, in millimetres
    vec2 uv;
    vec4 relief;      // the logarithm of the light that the coat's waves and hollows let in, at the curve's four points
    float tufted;     // how much the coat breaks into tufts here, about 1 on average
    float combedCone; // the cosine between the half vector and hair that lies as combed
    float copies;     // the strength of a further hair to each side of each one
    float snow;       // its depth
    float pressed;
    vec3 tint;        // the vertex colour, which is stored in three bytes
    vec3 curls;       // how many it has, below 0 if they turn left; the phase of the first, in turns; and the millimetres of hair in one
};

struct FakeFurHairPoint {
    vec3 offset;
    float spread;     // half the width over which the ribbon's hairs lie, 0 for a single hair, or minus the radius of the drop or flake that it is
    vec3 side;        // unit, across the ribbon as the eye sees it
    float width;      // of one hair, in pixels; below 0 for a flake
    vec3 matte;
    int guide;
    vec3 glint;
    float opacity;
    vec3 grey;        // the matte radiance of a hair with no colour
};

// How far water breaks the highlight into sparks. They would flicker if they were smaller than a few pixels, or far brighter than the coat.
float fakefurSparks(FakeFurGuide guide) {
    float pale = smoothstep(0.03, 0.2, max(guide.color.r, max(guide.color.g, guide.color.b)));
    return guide.wetness * pale * (1.0 - smoothstep(0.65, 1.0, guide.pixelSize));
}

// The weights of a cubic Bezier's four points.
vec4 fakefurBezier(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t);
}

// The slopes of the last three.
vec3 fakefurBezierSlope(float t) {
    float s = 1.0 - t;
    return 3.0 * vec3(s * (s - 2.0 * t), t * (2.0 * s - t), t * t);
}

vec4[FAKEFUR_GUIDE_VEC4S] fakefurPackGuide(FakeFurGuide g) {
    return vec4[](
        vec4(g.root, g.presence), vec4(g.normal, g.pixelSize), vec4(g.curve[0], g.clumping), vec4(g.curve[1], g.wetness), vec4(g.curve[2], g.width),
        vec4(g.frame[0], g.side), vec4(g.frame[1], g.perRadius), vec4(g.matte, g.tufted), vec4(g.soil, g.depth), vec4(g.gloss, g.drop), vec4(g.color, g.uv.x), vec4(g.toLights, g.uv.y),
        g.relief, vec4(g.combedCone, g.copies, g.snow, g.pressed), vec4(g.curls, dot(round(255.0 * sqrt(clamp(g.tint, 0.0, 1.0))), vec3(1.0, 256.0, 65536.0))));
}

// The guides' own pass reads neither buffer, and has no samplers to spare.
#ifndef FAKEFUR_GUIDES
uniform samplerBuffer fakefurGuideBuffer;
uniform samplerBuffer fakefurPointBuffer;

// The compiler drops the reads of what is not used.
FakeFurGuide fakefurReadGuide(int index) {
    vec4 v[FAKEFUR_GUIDE_VEC4S];
    for (int i = 0; i < FAKEFUR_GUIDE_VEC4S; i++) {
        v[i] = texelFetch(fakefurGuideBuffer, FAKEFUR_GUIDE_VEC4S * index + i);
    }
    vec3 tint = vec3((ivec3(v[14].w) >> ivec3(0, 8, 16)) & 255) / 255.0;
    mat3 frame = mat3(v[5].xyz, v[6].xyz, v[1].xyz * length(v[5].xyz));
    return FakeFurGuide(
        v[0].xyz, mat3(v[2].xyz, v[3].xyz, v[4].xyz), frame, v[1].xyz, v[0].w, v[2].w, v[3].w, v[4].w, v[1].w, v[5].w, v[6].w,
        v[7].xyz, v[8].xyz, v[9].xyz, v[10].xyz, v[11].xyz, v[8].w, v[9].w, vec2(v[10].w, v[11].w), v[12], v[7].w, v[13].x, v[13].y, v[13].z, v[13].w, tint * tint, v[14].xyz);
}

vec4[FAKEFUR_POINT_VEC4S] fakefurPackPoint(FakeFurHairPoint p) {
    vec4 v[FAKEFUR_POINT_VEC4S];
    // Only a coat with colours along its hair has room for this.
    v[FAKEFUR_POINT_VEC4S - 1] = vec4(p.grey, 0.0);
    v[0] = vec4(p.offset, p.opacity);
    v[1] = vec4(p.side, p.width);
    v[2] = vec4(p.matte, float(p.guide));
    v[3] = vec4(p.glint, p.spread);
    return v;
}

// All ribbons' first points come first.
FakeFurHairPoint fakefurReadPoint(int ribbon, int point) {
    int first = FAKEFUR_POINT_VEC4S * (point * int(ceil(fakefurHairs.y)) + ribbon);
    vec4 v[FAKEFUR_POINT_VEC4S];
    for (int i = 0; i < FAKEFUR_POINT_VEC4S; i++) {
        v[i] = texelFetch(fakefurPointBuffer, first + i);
    }
    return FakeFurHairPoint(v[0].xyz, v[3].w, v[1].xyz, v[1].w, v[2].xyz, int(v[2].w), v[3].xyz, v[0].w, v[FAKEFUR_POINT_VEC4S - 1].xyz);
}
#endif

// Four even random numbers from 0 to 1, which are the bytes of one hash.
vec4 fakefurRandom(int key, int stream) {
    uint bits = uint(key) * 0x9E3779B1u + uint(stream) * 0x7FEB352Du;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    bits = (bits ^ (bits >> 13)) * 0x297A2D39u;
    bits ^= bits >> 16;
    return (vec4(ivec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u)) + 0.5) / 256.0;
}
