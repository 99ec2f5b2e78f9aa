#import "org/fakefur/gl/gdx/host.glsl"
#import "org/fakefur/gl/engine/fur.frag.glsl"
