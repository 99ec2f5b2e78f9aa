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
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.FurLights;
import org.fakefur.gl.engine.internal.Colors;
import org.fakefur.gl.internal.PackedLights;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Turns an environment into the fur's lights. The engine's colours are sRGB, and the fur's are linear. */
final class EnvironmentLights {
    private static final Vector3fc WHITE = new Vector3f(1);

    final FurLights lights = new FurLights();
    final PackedLights packed = Opener.open(lights);
    /** The index of the light that the shadow map belongs to, or -1. */
    int shadowed;

    private final Vector3f color = new Vector3f();
    private final Vector3f position = new Vector3f();
    private final Vector3f direction = new Vector3f();

    static Vector3f linear(Color encoded, float strength, Vector3f dest) {
        return Colors.toLinear(dest.set(encoded.r, encoded.g, encoded.b).mul(strength));
    }

    void read(@Nullable Environment environment) {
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

    /** To a uniform of the current program, as gdx/host.glsl reads it. */
    void uploadFog(@Nullable Environment environment, Camera camera, int location) {
        if (environment != null && environment.get(ColorAttribute.Fog) instanceof ColorAttribute fog) {
            linear(fog.color, 1, color);
            // The default shader's rate.
            glUniform4f(location, color.x, color.y, color.z, 1.1881f / (camera.far * camera.far));
        } else {
            glUniform4f(location, 1, 1, 1, 0);
        }
    }

    private boolean hasRoom() {
        return packed.count() < PackedLights.MAX_LIGHTS;
    }

    private static Vector3f convert(Vector3 vector, Vector3f dest) {
        return dest.set(vector.x, vector.y, vector.z);
    }
}
