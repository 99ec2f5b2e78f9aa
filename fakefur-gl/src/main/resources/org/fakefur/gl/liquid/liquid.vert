// One instance is a drop or one link of a strand: a ribbon that faces the eye, with a cap at each end. Sprites.java packs them.

layout(location = 0) in vec4 fakefurStart;        // from the eye, and the radius
layout(location = 1) in vec4 fakefurEnd;
layout(location = 2) in vec4 fakefurStartTangent; // unit, and 1 for a cap
layout(location = 3) in vec4 fakefurEndTangent;
layout(location = 4) in vec4 fakefurFooting;      // the normal of the surface under a drop, or zero; a link's waist, or 0
layout(location = 5) in vec4 fakefurFluid;        // stickiness, dirt, paleness and snow
layout(location = 6) in vec4 fakefurFluidColor;   // negative for none; and the opacity


uniform float fakefurPixelSize; // where clip w is 1
uniform float fakefurPieces;    // between the caps

// Chosen: a drop on a surface is a lens, this wide and this high.
const vec2 FAKEFUR_LENS = vec2(1.6, 0.7);

vec3 fakefurStretch(vec3 v, vec2 by) {
    return v * by.x + fakefurFooting.xyz * (dot(v, fakefurFooting.xyz) * (by.y - by.x));
}

void main() {
    float ring = float(gl_VertexID / 2) - 1.0;
    float t = clamp(ring / fakefurPieces, 0.0, 1.0);
    float across = float(gl_VertexID % 2) * 2.0 - 1.0;
    float clinging = dot(fakefurFooting.xyz, fakefurFooting.xyz);
    float thread = float(fakefurFooting.w > 0.0);

    // A Hermite curve, so that a strand bends smoothly through its particles.
    vec3 chord = fakefurEnd.xyz - fakefurStart.xyz;
    float span = length(chord);
    vec3 center = fakefurStart.xyz + t * chord + t * (1.0 - t) * mix(span * fakefurStartTangent.xyz - chord, chord - span * fakefurEndTangent.xyz, t);
    vec4 tangent = mix(fakefurStartTangent, fakefurEndTangent, t);

    float fromMiddle = 2.0 * t - 1.0;
    float bulge = mix(fakefurStart.w, fakefurEnd.w, step(0.5, t)) - fakefurFooting.w;
    float radius = mix(mix(fakefurStart.w, fakefurEnd.w, t), fakefurFooting.w + bulge * fromMiddle * fromMiddle, thread);
    float slope = thread * (1.0 - abs(fromMiddle)) * 4.0 * bulge * fromMiddle / max(span, radius);

    vec2 lens = mix(vec2(1.0), FAKEFUR_LENS, clinging);
    vec3 toEye = fakefurUnit(fakefurViewer.xyz - center * fakefurViewer.w);
    vec3 facing = fakefurUnit(fakefurStretch(toEye, 1.0 / lens));
    vec3 side = cross(tangent.xyz, facing);
    float sideways = length(side);
    side = sideways > 1e-3 ? side / sideways : fakefurUnit(cross(facing.yzx * vec3(1.0, -1.0, 1.0) + 0.1, facing));
    vec3 along = cross(facing, side);
    // Seen end on, a ribbon has no area, so its joints get caps too.
    float cap = (ring < 0.0 ? -1.0 : float(ring > fakefurPieces)) * max(tangent.w, float(sideways < 0.3));

    // What is thinner than a pixel is drawn wider and fainter, or it would sparkle.
    float drawn = max(radius, 0.8 * fakefurPixelSize * abs((fakefurClipFromOffset * vec4(center, 1.0)).w));
    float blurred = (1.0 - thread) * (1.0 - clinging) * span;
    float presence = radius / drawn * mix(sqrt((2.0 * radius + 0.25 * blurred) / (2.0 * drawn + blurred)), 1.0, thread);

    // A running drop's tail fades into its painted trail.
    presence *= 1.0 - clinging * (1.0 - t) * min(span / (2.0 * radius), 1.0);

    fakefurOffset = center + fakefurStretch(across * side + cap * along, lens) * drawn + toEye * (radius * (0.5 + 1.5 * clinging));
    fakefurPlace = vec4(across, cap, slope, presence);
    fakefurFrame = mat3(fakefurStretch(side, 1.0 / lens), fakefurStretch(along, 1.0 / lens), fakefurStretch(facing, 1.0 / lens));
    fakefurToEye = toEye;
    fakefurAmounts = vec4(fakefurFluid.xyz, clinging);
    fakefurOwnColor = fakefurFluidColor;
    fakefurSnow = fakefurFluid.w;
    fakefurThread = thread;
    FAKEFUR_PLACE_VERTEX(fakefurOffset);
}
