package org.fakefur.gl.jme;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.LightList;
import com.jme3.light.LightProbe;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.math.FastMath;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.TextureUnitException;
import java.util.ArrayList;
import java.util.List;
import org.fakefur.gl.engine.internal.Colors;
import org.fakefur.gl.engine.internal.EngineScene;
import org.fakefur.gl.internal.scene.PackedLights;
import org.fakefur.gl.internal.scene.View;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Gives the fur's scene the engine's present camera, and the lights that reach a geometry: the nearest eight, the ambient light, and the nearest probe. */
final class ViewReader {
    private final PackedLights packed = new PackedLights();
    private final Matrix4f viewMatrix = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();
    /** What a probe is tinted by, as in the engine's PBR material. */
    private final Vector3f tint = new Vector3f();

    private @Nullable LightProbe probe;

    private final List<Light> read = new ArrayList<>();
    private final Vector3f color = new Vector3f();
    private final Vector3f position = new Vector3f();
    private final Vector3f direction = new Vector3f();

    /** {@code isPhysical} is for the units of {@link JmeContext#HAS_PHYSICAL_PBR}. */
    void read(RenderManager renderManager, LightList offered, boolean isPhysical, EngineScene engine) {
        // At each draw, since the engine draws other views between one view's traversal and its queue.
        Camera camera = renderManager.getCurrentCamera();
        engine.scene.setCamera(
                ModelPosture.convert(camera.getViewMatrix(), viewMatrix),
                ModelPosture.convert(camera.getProjectionMatrix(), projection));
        boolean gammaCorrected = renderManager.getRenderer().isLinearizeSrgbImages();
        engine.decodesMaps = !gammaCorrected;
        engine.encodesOutput = !gammaCorrected;
        engine.view.setHostSetting(1, isPhysical ? 1 : 0, 0, 0, 0);
        readLights(offered, gammaCorrected, isPhysical ? FastMath.INV_PI : 1);
        engine.view.lights.copyFrom(packed);
    }

    /** After {@link #read}. The engine uploads the probe's map as it binds it to that free unit. */
    void readProbe(Renderer renderer, int unit, View view) {
        view.probe = 0;
        if (probe != null) {
            try {
                renderer.setTexture(unit, probe.getPrefilteredEnvMap());
            } catch (TextureUnitException e) {
                throw new IllegalStateException(
                        "the fur needs more than the engine's " + unit
                                + " texture units; remove a map from its material",
                        e);
            }
            view.probe = probe.getPrefilteredEnvMap().getImage().getId();
            view.setHostSetting(0, tint.x, tint.y, tint.z, (float) (probe.getNbMipMaps() - 1));
        }
    }

    /** With no gamma correction, the lights' colours are sRGB. */
    private void readLights(LightList offered, boolean gammaCorrected, float directShare) {
        read.clear();
        packed.clear();
        tint.zero();
        probe = null;
        boolean ambient = false;
        for (int i = 0; i < offered.size(); i++) {
            Light light = offered.get(i);
            if (!light.isEnabled()) {
                continue;
            }
            color.set(
                    Math.max(light.getColor().r, 0), Math.max(light.getColor().g, 0), Math.max(light.getColor().b, 0));
            if (!gammaCorrected) {
                Colors.toLinear(color);
            }
            if (light instanceof AmbientLight) {
                tint.add(color);
                ambient = true;
            } else if (light instanceof LightProbe found) {
                probe = probe == null && found.isReady() ? found : probe;
            } else if (packed.count() < PackedLights.MAX_LIGHTS) {
                color.mul(directShare);
                add(light);
                read.add(light);
            }
        }
        packed.setAmbient(tint);
        if (probe != null) {
            if (!ambient) {
                tint.set(1);
            }
            for (int term = 0; term < 9; term++) {
                convert(probe.getShCoeffs()[term], color).mul(tint);
                packed.setSkyWeight(term, color.x, color.y, color.z);
            }
        }
    }

    /** The index of the light that casts a shadow, or -1. */
    int indexOf(SceneShadow shadow) {
        for (int i = 0; i < read.size(); i++) {
            if (shadow.belongsTo(read.get(i))) {
                return i;
            }
        }
        return -1;
    }

    private void add(Light light) {
        if (light instanceof DirectionalLight sun) {
            packed.addDirectional(convert(sun.getDirection(), direction), color);
        } else if (light instanceof PointLight lamp) {
            packed.addPoint(convert(lamp.getPosition(), position), color, range(lamp.getRadius()));
        } else if (light instanceof SpotLight spot) {
            float outer = spot.getSpotOuterAngle();
            packed.addSpot(
                    convert(spot.getPosition(), position),
                    convert(spot.getDirection(), direction),
                    color,
                    range(spot.getSpotRange()),
                    Math.min(spot.getSpotInnerAngle(), outer),
                    outer);
        }
    }

    // The engine's 0 is no limit.
    private static float range(float radius) {
        return radius > 0 ? radius : Float.POSITIVE_INFINITY;
    }

    private static Vector3f convert(com.jme3.math.Vector3f vector, Vector3f dest) {
        return dest.set(vector.x, vector.y, vector.z);
    }
}
