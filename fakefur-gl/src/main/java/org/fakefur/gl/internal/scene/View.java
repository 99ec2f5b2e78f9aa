package org.fakefur.gl.internal.scene;

import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.shader.Switch;
import org.fakefur.gl.internal.shader.Variant;
import org.joml.Vector4f;

/** How a scene is seen and lit. It makes no GL call until it is drawn with. */
public final class View {
    public final CameraUniforms camera = new CameraUniforms();
    public final PackedLights lights = PackedLights.daylight();
    public final Shadows shadows = new Shadows();
    public final ViewportHeight viewport = new ViewportHeight();

    /** An engine's GLSL, and what that reads: four numbers, and a cube map or 0. */
    public String hostChunk = "";

    public final Vector4f hostSettings = new Vector4f();
    public int probe;

    public void upload(ShaderProgram program, CameraUniforms from) {
        from.upload(program);
        lights.upload(program, from.eye());
        program.set(Uniform.HOST_SETTINGS, hostSettings);
    }

    /** Fits a variant to these very lights and shadows, which is faster than one for any. */
    public void specialize(Variant variant) {
        boolean lit = !variant.stage.isDepthOnly();
        variant.directionalLights = lit && lights.allDirectional()
                ? Math.max(lights.count(), variant.directionalLights)
                : Variant.ANY_LIGHTS;
        variant.cascades = lit && shadows.cascaded ? shadows.mapCount : 0;
        variant.hostChunk = hostChunk;
        variant.set(Switch.SHADOW_MAP, lit && shadows.mapCount > 0)
                .set(Switch.PACKED_SHADOW, shadows.packed)
                .set(Switch.EVEN_SKY, lit && lights.hasEvenSky())
                .set(Switch.HOST_MIRROR, lit && probe != 0);
    }
}
