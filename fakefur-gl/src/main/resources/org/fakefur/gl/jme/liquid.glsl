// jMonkeyEngine's side of the liquid's fragment stage.
#define FAKEFUR_ENGINE
#import "org/fakefur/gl/jme/falloff.glsl"

vec4 fakefurFinalColor(vec4 color, FakeFurFragment fragment) {
    return color;
}
