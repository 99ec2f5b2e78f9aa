package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.ShadowMap;
import com.badlogic.gdx.utils.Array;
import org.fakefur.gl.engine.internal.EngineScene;
import org.fakefur.gl.internal.device.ShaderSource;
import org.fakefur.gl.internal.scene.Shadows;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Gives the fur's scene a camera, and an environment's lights, shadows and fog. */
final class EnvironmentReader {
    private static final String FOG = ShaderSource.read("gdx/fog.glsl");
    /** The default shader's fog is whole at the far plane's distance over this. */
    private static final float DEFAULT_FOG_RATE = 1.09f;

    final LightReader lights;
    /** The sharpest first. */
    @Nullable
    Array<? extends ShadowMap> cascades;
    /** Where fog starts, one over its depth, and its exponent; or null for the default shader's. */
    @Nullable
    Vector3fc fogCurve;

    private final EngineScene engine;
    private final Matrix4f first = new Matrix4f();
    private final Matrix4f second = new Matrix4f();

    EnvironmentReader(EngineScene engine, boolean hasGltfShaders) {
        this.engine = engine;
        lights = new LightReader(engine.view, hasGltfShaders);
        engine.decodesMaps = true;
        engine.encodesOutput = true;
        engine.view.shadows.packed = true;
    }

    void read(Camera camera, @Nullable Environment environment) {
        engine.scene.setCamera(first.set(camera.view.val), second.set(camera.projection.val));
        lights.read(environment);
        engine.view.shadows.mapCount = 0;
        engine.fog = "";
        if (environment != null && lights.shadowed() >= 0) {
            readShadows(environment.shadowMap);
        }
        if (environment != null && environment.get(ColorAttribute.Fog) instanceof ColorAttribute fog) {
            readFog(fog.color, camera);
        }
    }

    private void readShadows(ShadowMap widest) {
        addShadow(widest);
        if (cascades != null) {
            for (int i = Math.min(cascades.size, Shadows.MOST_MAPS - 1) - 1; i >= 0; i--) {
                addShadow(cascades.get(i));
            }
        }
        engine.view.shadows.cascaded = engine.view.shadows.mapCount > 1;
    }

    private void addShadow(ShadowMap map) {
        Shadows shadows = engine.view.shadows;
        shadows.set(lights.shadowed(), shadows.mapCount, first.set(map.getProjViewTrans().val));
        shadows.textures[shadows.mapCount++] = map.getDepthMap().texture.getTextureObjectHandle();
    }

    private void readFog(Color color, Camera camera) {
        engine.fog = FOG;
        engine.view.setHostSetting(1, color.r, color.g, color.b, lights.isGltf() ? color.a : 1);
        if (fogCurve == null) {
            engine.view.setHostSetting(2, 0, DEFAULT_FOG_RATE / camera.far, 2, 0);
        } else {
            engine.view.setHostSetting(2, fogCurve.x(), fogCurve.y(), fogCurve.z(), 0);
        }
    }
}
