// What every stage of every pass reads. Directions are along the world's axes, and positions are measured from the eye,
// which keeps their precision far from the world's origin.

uniform vec4 fakefurCoat[FAKEFUR_COAT_VEC4S];
#ifndef fakefurWetness
uniform vec2 fakefurWetness;   // the body's wetness, and the share of the drying map
#endif
uniform vec3 fakefurRestScale; // millimetres in a unit of the mesh at rest, along each of its axes

// Files hold zero vectors, animators scale bones to nothing, and opposite corners of a triangle can cancel.
vec3 fakefurUnit(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-36));
}
