// The next mipmap level: one tap between each four texels.

uniform sampler2D fakefurFluidMap;

layout(location = 0) out vec4 fakefurHalved;

void main() {
    fakefurHalved = texture(fakefurFluidMap, 2.0 * gl_FragCoord.xy / vec2(textureSize(fakefurFluidMap, 0)));
}
