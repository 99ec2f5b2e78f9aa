// The baseline's vertex shader. Bones come from a buffer texture: on llvmpipe a uniform array is slower.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

#ifdef FLATTEN
layout(location = 8) in vec2 paintUv;
#endif

uniform mat4 viewProjection;

out vec3 worldPosition;
out vec3 worldNormal;
#ifdef TEXTURED
out vec2 surfaceUv;
#endif

#ifdef COLORED
layout(location = 3) in vec3 tint;
out vec3 vertexColor;
#endif

#ifdef BONES
layout(location = 4) in vec4 joints;
layout(location = 5) in vec4 weights;
#endif

#if defined(BONES) || defined(INSTANCED)
uniform samplerBuffer bones;
uniform int bonesPerInstance; // they go straight to the world, and the last is the model matrix

mat3x4 boneRows(float joint) {
    int first = 3 * int(joint);
#ifdef INSTANCED
    first += 3 * bonesPerInstance * gl_InstanceID;
#endif
    return mat3x4(texelFetch(bones, first), texelFetch(bones, first + 1), texelFetch(bones, first + 2));
}
#endif

void main() {
#ifdef BONES
    mat3x4 rows = weights.x * boneRows(joints.x) + weights.y * boneRows(joints.y)
        + weights.z * boneRows(joints.z) + weights.w * boneRows(joints.w);
    worldPosition = vec4(position, 1.0) * rows;
    worldNormal = vec4(normal, 0.0) * rows;
#elif defined(INSTANCED)
    mat3x4 rows = boneRows(float(bonesPerInstance - 1));
    worldPosition = vec4(position, 1.0) * rows;
    worldNormal = vec4(normal, 0.0) * rows;
#else
    worldPosition = position;
    worldNormal = normal;
#endif
#ifdef TEXTURED
    surfaceUv = uv;
#endif
#ifdef COLORED
    vertexColor = tint;
#endif
    gl_Position = viewProjection * vec4(worldPosition, 1.0);
#ifdef FLATTEN
    gl_Position = vec4(2.0 * paintUv - 1.0, 0.0, 1.0);
#endif
}
