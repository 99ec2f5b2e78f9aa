// The baseline: textured Blinn-Phong under two distant lights and ambient, and nothing else.

in vec3 worldPosition;
in vec3 worldNormal;
#ifdef TEXTURED
in vec2 surfaceUv;
uniform sampler2D colorMap;
#endif
#ifdef COLORED
in vec3 vertexColor;
#endif

uniform vec4 color; // a: the alpha cut-off, or the opacity of a clear surface
uniform vec3 eye;
uniform vec3 toLight[2];
uniform vec3 lightColor[2];
uniform vec3 ambient;

out vec4 outColor;

void main() {
    vec3 albedo = color.rgb;
#ifdef COLORED
    albedo *= vertexColor;
#endif
#ifdef TEXTURED
    vec4 texel = texture(colorMap, surfaceUv);
    albedo *= texel.rgb;
#ifdef CUTOUT
    if (texel.a < color.a) {
        discard;
    }
#endif
#endif
    vec3 normal = normalize(worldNormal);
#ifdef TWO_SIDED
    normal = gl_FrontFacing ? normal : -normal;
#endif
    vec3 toEye = normalize(eye - worldPosition);
    vec3 radiance = ambient * albedo;
    for (int i = 0; i < 2; i++) {
        float highlight = 0.2 * pow(max(dot(normal, normalize(toLight[i] + toEye)), 0.0), 40.0);
        radiance += lightColor[i] * (albedo + highlight) * max(dot(normal, toLight[i]), 0.0);
    }
#ifdef TONE_MAP
    radiance = toneMap(radiance);
#endif
#ifdef SILHOUETTE
    radiance = ambient;
#endif
    outColor = vec4(radiance, 1.0);
#ifdef CLEAR
    outColor *= color.a;
#ifdef TEXTURED
    outColor *= texel.a;
#endif
#endif
}
