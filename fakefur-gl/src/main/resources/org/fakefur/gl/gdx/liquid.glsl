// libGDX's side of the liquid's fragment stage.
#define FAKEFUR_ENGINE
#import "org/fakefur/gl/gdx/host.glsl"

vec4 fakefurFinalColor(vec4 color, FakeFurFragment fragment) {
    return vec4(fakefurHostFog(color.rgb, fragment.eyeDistance), color.a);
}
