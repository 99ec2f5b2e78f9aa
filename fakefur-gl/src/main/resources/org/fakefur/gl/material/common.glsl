// What every stage of every pass reads. Directions are along the world's axes, and positions are measured from the eye,
// which keeps their precision far from the world's origin.

uniform vec4 fakefurCoat[FAKEFUR_COAT_VEC4S];
uniform vec4 fakefurEvenCoat[FAKEFUR_BLENDED_COAT_VEC4S_]; // at the body's wetness
uniform vec2 fakefurWetness;   // the body's wetness, and the share of the drying map
uniform vec4 fakefurLights[3 * FAKEFUR_MAX_LIGHTS];
uniform vec3 fakefurRestScale; // millimetres in a unit of the mesh at rest, along each of its axes

// The far field has varyings to spare for two distant lights, which llvmpipe reads faster than uniforms.
#if defined(FAKEFUR_DIRECTIONAL_LIGHTS) && defined(FAKEFUR_PER_VERTEX_COAT) && !defined(FAKEFUR_STRANDS) && !defined(FAKEFUR_VERTEX_COLOR)
#if FAKEFUR_DIRECTIONAL_LIGHTS == 1 || FAKEFUR_DIRECTIONAL_LIGHTS == 2
#define FAKEFUR_PASSED_LIGHTS FAKEFUR_DIRECTIONAL_LIGHTS
#endif
#endif

#ifdef FAKEFUR_VERTEX_SHADER
uniform mat4 fakefurClipFromOffset;
uniform vec4 fakefurClipPlane;
uniform vec4 fakefurViewer; // (0, 0, 0, 1), or the direction to an orthographic camera with w = 0
uniform vec4 fakefurShells; // their count (-1 if there never are any), scene units in a millimetre, a pixel's millimetres at w = 1, 1 in a shadow map
uniform vec4 fakefurHairs;  // ribbons on a square millimetre, their count, the least millimetres between roots, and the pixels of length at which they fade in

// A macro, so that only main() writes the outputs, which a stage may declare invariant first.
#define FAKEFUR_PLACE_VERTEX(offset) gl_Position = fakefurClipFromOffset * vec4(offset, 1.0); gl_ClipDistance[0] = dot(fakefurClipPlane, vec4(offset, 1.0))
#endif

// Scales the light of a place in the coat that only a share of it reaches. A channel that the hair reflects well fills its own shadows, so depths are
// more saturated, a cream coat's most of all, and a white coat varies least. Water lets light through the hair instead. Chosen against photographs.
vec3 fakefurDepthShade(vec3 color, float wetness, float share) {
    float least = min(color.r, min(color.g, color.b));
    vec3 filling = max(color * (1.0 - 0.5 * wetness) - 0.2 - 2.0 * least * least * (max(color.r, max(color.g, color.b)) - color), 0.0);
    // The gaps of a pale wet coat show its skin, which is warmer.
    vec3 deepening = 1.0 + wetness * least * vec3(0.35, 0.5, 0.66) * step(share, 1.0);
    return exp2(log2(max(share, 1e-3)) * deepening * (1.0 - filling * (0.2 + 0.55 * filling)));
}

// Scales the light on the skin, of which real hairs or shells let that share through.
vec3 fakefurUnderCoat(vec3 color, float clumping, float snow, float shade, float mask) {
#if defined(FAKEFUR_UNDER_HAIRS)
    return fakefurDepthShade(color, clumping * (1.0 - fakefurSnowCover_(snow)), mix(1.0, shade, mask));
#elif defined(FAKEFUR_UNDER_SHELLS)
    return fakefurCoatShade(color, shade * mask);
#else
    return vec3(1.0);
#endif
}

// In the shade of real hairs, strands would show as flecks between them.
void fakefurShadeStrands(inout FakeFurStrands strands, float shade) {
#ifdef FAKEFUR_UNDER_HAIRS
    strands.shade *= 0.45 * smoothstep(0.15, 0.55, shade);
    strands.slope *= 0.6 * shade;
    strands.sparkle *= shade;
#endif
}

mat3 fakefurCofactors(mat3 m) {
    return mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
}

// Files hold zero vectors, animators scale bones to nothing, and opposite corners of a triangle can cancel.
vec3 fakefurUnit(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-36));
}
