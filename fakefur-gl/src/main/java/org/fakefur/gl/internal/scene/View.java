package org.fakefur.gl.internal.scene;

import static org.lwjgl.opengl.GL33C.glUniform4fv;

import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.shader.Switch;
import org.fakefur.gl.internal.shader.Variant;

/** How a scene is seen and lit. It makes no GL call until it is drawn with. */
public final class View {
    public final CameraUniforms camera = new CameraUniforms();
    public final PackedLights lights = PackedLights.daylight();
    public final Shadows shadows = new Shadows();
    public final ViewportHeight viewport = new ViewportHeight();

    /** An engine's GLSL, and what that reads: three vec4s, and a cube map or 0. */
    public String hostChunk = "";

    private final float[] hostSettings = new float[12];
    public int probe;

    public void setHostSetting(int index, float x, float y, float z, float w) {
        hostSettings[4 * index] = x;
        hostSettings[4 * index + 1] = y;
        hostSettings[4 * index + 2] = z;
        hostSettings[4 * index + 3] = w;
    }

    public void upload(ShaderProgram program, CameraUniforms from) {
        from.upload(program);
        lights.upload(program, from.eye());
        glUniform4fv(program.location(Uniform.HOST_SETTINGS), hostSettings);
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
