// A long guide is a chain of equal links. Its record holds each link's end, in millimetres from the root, and then the state of its springs.

#define FAKEFUR_LINKS 6
#define FAKEFUR_SPRINGS 3

uniform samplerBuffer fakefurChainBuffer;

vec4 fakefurReadChain(int guide, int slot) {
    return texelFetch(fakefurChainBuffer, FAKEFUR_CHAIN_VEC4S * guide + slot);
}

vec3 fakefurChainJoint(int guide, int joint) {
    return joint > 0 ? fakefurReadChain(guide, max(joint - 1, 0)).xyz : vec3(0.0);
}

// Three slots' fourth numbers.
vec3 fakefurChainDirection(int guide, int slot) {
    return vec3(fakefurReadChain(guide, slot).w, fakefurReadChain(guide, slot + 1).w, fakefurReadChain(guide, slot + 2).w);
}

// The skin's normal under its middle.
vec3 fakefurChainNormal(int guide) {
    return fakefurChainDirection(guide, 0);
}

// The place and the slope at a share of its length, on a quadratic B-spline that is pinned to both ends.
mat2x3 fakefurAlongChain(int guide, float t) {
    float links = t * float(FAKEFUR_LINKS);
    int joint = min(int(links + 0.5), FAKEFUR_LINKS);
    vec3 middle = fakefurChainJoint(guide, joint);
    vec3 arriving = middle - fakefurChainJoint(guide, joint - 1);
    vec3 leaving = fakefurChainJoint(guide, min(joint + 1, FAKEFUR_LINKS)) - middle;
    arriving = joint == 0 ? leaving : arriving;
    leaving = joint == FAKEFUR_LINKS ? arriving : leaving;
    float share = links - float(joint) + 0.5;
    return mat2x3(middle + 0.5 * (leaving * share * share - arriving * (1.0 - share) * (1.0 - share)), float(FAKEFUR_LINKS) * mix(arriving, leaving, share));
}
