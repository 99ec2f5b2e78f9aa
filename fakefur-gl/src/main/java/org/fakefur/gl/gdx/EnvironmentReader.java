package org.fakefur.gl.gdx;

import static org.lwjgl.opengl.GL33C.*;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DirectionalLightsAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.PointLightsAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.SpotLightsAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import com.badlogic.gdx.graphics.g3d.environment.SpotLight;
import com.badlogic.gdx.math.Vector3;
import org.fakefur.gl.engine.internal.Colors;
import org.fakefur.gl.engine.internal.EngineScene;
import org.fakefur.gl.internal.device.ShaderSource;
import org.fakefur.gl.internal.scene.PackedLights;
import org.fakefur.gl.internal.scene.Shadows;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Gives the fur's scene a camera, and an environment's lights, shadow and fog. The engine's colours are sRGB, and the fur's are linear. */
final class EnvironmentReader {
    private static final Vector3fc WHITE = new Vector3f(1);

    private static final String FOG = ShaderSource.read("gdx/fog.glsl");

    private final EngineScene engine;
    private final PackedLights packed;
    private final Matrix4f first = new Matrix4f();
    private final Matrix4f second = new Matrix4f();
    /** The index of the light that the shadow map belongs to, or -1. */
    private int shadowed;

    private final Vector3f color = new Vector3f();
    private final Vector3f position = new Vector3f();
    private final Vector3f direction = new Vector3f();

    EnvironmentReader(EngineScene engine) {
        this.engine = engine;
        packed = engine.view.lights;
        engine.isSrgb = true;
        engine.view.shadows.packed = true;
    }

    void read(Camera camera, @Nullable Environment environment) {
        engine.scene.setCamera(first.set(camera.view.val), second.set(camera.projection.val));
        readLights(environment);
        Shadows shadows = engine.view.shadows;
        shadows.mapCount = shadowed >= 0 ? 1 : 0;
        if (environment != null && shadowed >= 0) {
            shadows.set(shadowed, 0, first.set(environment.shadowMap.getProjViewTrans().val));
            shadows.textures[0] = environment.shadowMap.getDepthMap().texture.getTextureObjectHandle();
        }
        engine.fog = "";
        if (environment != null && environment.get(ColorAttribute.Fog) instanceof ColorAttribute fog) {
            engine.fog = FOG;
            // The default shader's rate.
            engine.view.hostSettings.set(linear(fog.color, 1, color), 1.1881f / (camera.far * camera.far));
        }
    }

    private static Vector3f linear(Color encoded, float strength, Vector3f dest) {
        return Colors.toLinear(dest.set(encoded.r, encoded.g, encoded.b).mul(strength));
    }

    private void readLights(@Nullable Environment environment) {
        packed.clear();
        shadowed = -1;
        if (environment == null) {
            // The engine shows such a thing unlit.
            packed.setAmbient(WHITE);
            return;
        }
        if (environment.get(ColorAttribute.AmbientLight) instanceof ColorAttribute ambient) {
            packed.setAmbient(linear(ambient.color, 1, color));
        }
        if (environment.get(DirectionalLightsAttribute.Type) instanceof DirectionalLightsAttribute suns) {
            for (int i = 0; i < suns.lights.size && hasRoom(); i++) {
                DirectionalLight sun = suns.lights.get(i);
                // Its equals() compares values.
                shadowed = environment.shadowMap != null && (shadowed < 0 || (Object) sun == environment.shadowMap)
                        ? i
                        : shadowed;
                packed.addDirectional(convert(sun.direction, direction), linear(sun.color, 1, color));
            }
        }
        if (environment.get(PointLightsAttribute.Type) instanceof PointLightsAttribute lamps) {
            for (int i = 0; i < lamps.lights.size && hasRoom(); i++) {
                PointLight lamp = lamps.lights.get(i);
                packed.addPoint(
                        convert(lamp.position, position),
                        linear(lamp.color, lamp.intensity, color),
                        Float.POSITIVE_INFINITY);
            }
        }
        if (environment.get(SpotLightsAttribute.Type) instanceof SpotLightsAttribute spots) {
            for (int i = 0; i < spots.lights.size && hasRoom(); i++) {
                SpotLight spot = spots.lights.get(i);
                float outer = (float) Math.toRadians(Math.max(0, Math.min(179, spot.cutoffAngle)));
                packed.addSpot(
                        convert(spot.position, position),
                        convert(spot.direction, direction),
                        linear(spot.color, spot.intensity, color),
                        Float.POSITIVE_INFINITY,
                        0.8f * outer,
                        outer);
            }
        }
    }

    private boolean hasRoom() {
        return packed.count() < PackedLights.MAX_LIGHTS;
    }

    private static Vector3f convert(Vector3 vector, Vector3f dest) {
        return dest.set(vector.x, vector.y, vector.z);
    }
}
