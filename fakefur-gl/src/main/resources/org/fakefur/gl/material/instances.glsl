// What differs between the bodies of one draw, as Instances.java packs it. Its bones go straight to the world, and the last is the model matrix.

uniform samplerBuffer fakefurBones;
uniform int fakefurLastBone;

const int FAKEFUR_INSTANCE_VEC4S = 3;

vec4 fakefurReadInstance(int index) {
    return texelFetch(fakefurBones, gl_InstanceID * (FAKEFUR_INSTANCE_VEC4S + 3 * (fakefurLastBone + 1)) + index);
}

mat3x4 fakefurInstanceBone(int bone) {
    int first = FAKEFUR_INSTANCE_VEC4S + 3 * bone;
    return mat3x4(fakefurReadInstance(first), fakefurReadInstance(first + 1), fakefurReadInstance(first + 2));
}

#define fakefurInstanceTint fakefurReadInstance(0).rgb
#define fakefurWetness vec2(fakefurReadInstance(0).a, fakefurReadInstance(1).w)
#define fakefurRestScale fakefurReadInstance(1).xyz
// Its first texel of fluids or -1, and the drying that those owe.
#define fakefurInstanceFluids fakefurReadInstance(2).xy
