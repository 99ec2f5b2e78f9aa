#import "org/fakefur/gl/jme/host.glsl"
#import "org/fakefur/gl/engine/fur.frag.glsl"
