// The mesh is in metres. SHELLS and DEPTH_ONLY choose the pass.
layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec3 inComb;
layout(location = 3) in vec2 inTrim;
layout(location = 4) in vec2 inPaintUv;
layout(location = 5) in vec4 inJoints;
layout(location = 6) in vec4 inWeights;

uniform mat4 bones[40];
uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec4 coatData[FAKEFUR_COAT_VEC4S];
uniform vec3 shellSettings; // their count, a pixel's millimetres at one metre, and the drying that the fluid map owes
uniform sampler2D fluidMap;

out vec3 position;
out vec3 normal;
out vec3 comb;
out vec3 restMillimeters;
out vec3 restNormal;
out vec3 restComb;
out vec2 paintUv;
out vec2 maskAndShade;
centroid out vec4 shellData[FAKEFUR_SHELL_VEC4S];
invariant gl_Position;

void main() {
    ivec4 joints = ivec4(inJoints);
    mat4 skin = inWeights.x * bones[joints.x] + inWeights.y * bones[joints.y] + inWeights.z * bones[joints.z] + inWeights.w * bones[joints.w];
    position = (skin * vec4(inPosition, 1.0)).xyz;
    normal = normalize(mat3(skin) * inNormal);
    comb = normalize(mat3(skin) * inComb);
    restMillimeters = 1000.0 * inPosition;
    restNormal = inNormal;
    restComb = inComb;
    paintUv = inPaintUv;

    FakeFurCoat coat = fakefurSoiledCoat(coatData, fakefurFluids(textureLod(fluidMap, inPaintUv, 2.0), shellSettings.z, 0.0));
    float pixelSize = shellSettings.y * distance(eye, position);
    FakeFurRoot root = fakefurRoot(restMillimeters, mat3(skin), normal, comb, normalize(eye - position), pixelSize);
    root.lengthShare = inTrim.x;
    FakeFurShell shell = fakefurShell(coat, root, gl_InstanceID, shellSettings.x);
    shellData = shell.data;
    maskAndShade = vec2(inTrim.y, shell.skinShade);
#ifdef SHELLS
    normal = shell.normal;
    gl_Position = viewProjection * vec4(position + 0.001 * shell.offset, 1.0);
#else
    gl_Position = viewProjection * vec4(position, 1.0);
#endif
}
