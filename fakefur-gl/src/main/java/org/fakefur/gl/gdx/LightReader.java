package org.fakefur.gl.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Cubemap;
import com.badlogic.gdx.graphics.g3d.Attribute;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.CubemapAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DirectionalLightsAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.PointLightsAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.SpotLightsAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import com.badlogic.gdx.graphics.g3d.environment.SpotLight;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import java.util.Map;
import java.util.WeakHashMap;
import org.fakefur.gl.engine.internal.Colors;
import org.fakefur.gl.internal.device.ShaderSource;
import org.fakefur.gl.internal.scene.PackedLights;
import org.fakefur.gl.internal.scene.View;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Reads an environment's lights as the shader beside the fur does. For libGDX's own they are sRGB. For gdx-gltf's they are linear, and direct light is divided by pi. */
final class LightReader {
    private static final String DEFAULT_CHUNK = ShaderSource.read("gdx/host.glsl");
    private static final String GLTF_CHUNK = ShaderSource.read("gdx/gltf.glsl");
    private static final Array<DirectionalLight> NO_SUNS = new Array<>(0);
    private static final Array<PointLight> NO_LAMPS = new Array<>(0);
    private static final Array<SpotLight> NO_SPOTS = new Array<>(0);
    private static final float NO_RANGE = Float.POSITIVE_INFINITY;

    private final View view;
    private final PackedLights packed;
    private final boolean hasGltfShaders;
    private final Map<Cubemap, Irradiance> irradiances = new WeakHashMap<>();
    private final Vector3f color = new Vector3f();
    private final Vector3f position = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private boolean isGltf;
    private int shadowed;

    LightReader(View view, boolean hasGltfShaders) {
        this.view = view;
        packed = view.lights;
        this.hasGltfShaders = hasGltfShaders;
    }

    void read(@Nullable Environment environment) {
        packed.clear();
        view.probe = 0;
        shadowed = -1;
        isGltf = hasGltfShaders;
        if (environment == null) {
            // The engine shows such a thing unlit.
            packed.setAmbient(color.set(1));
        } else {
            readAll(environment);
        }
        view.hostChunk = isGltf ? GLTF_CHUNK : DEFAULT_CHUNK;
    }

    /** Whether what was last read is for gdx-gltf's shader. */
    boolean isGltf() {
        return isGltf;
    }

    /** The index of the light that the shadow map belongs to, or -1. */
    int shadowed() {
        return shadowed;
    }

    private void readAll(Environment environment) {
        Array<DirectionalLight> suns =
                environment.get(DirectionalLightsAttribute.Type) instanceof DirectionalLightsAttribute all
                        ? all.lights
                        : NO_SUNS;
        Array<PointLight> lamps =
                environment.get(PointLightsAttribute.Type) instanceof PointLightsAttribute all ? all.lights : NO_LAMPS;
        Array<SpotLight> spots =
                environment.get(SpotLightsAttribute.Type) instanceof SpotLightsAttribute all ? all.lights : NO_SPOTS;
        // A provider of the user's own may hide gdx-gltf's.
        isGltf |= hasGltfLight(suns)
                || hasGltfLight(lamps)
                || hasGltfLight(spots)
                || Gltf.DIFFUSE_SURROUNDINGS.in(environment) != null;
        readSurroundings(environment);
        for (int i = 0; i < suns.size && hasRoom(); i++) {
            DirectionalLight sun = suns.get(i);
            // Its equals() compares values.
            if (environment.shadowMap != null && (shadowed < 0 || (Object) sun == environment.shadowMap)) {
                shadowed = i;
            }
            packed.addDirectional(convert(sun.direction, direction), direct(sun.color, 1));
        }
        for (int i = 0; i < lamps.size && hasRoom(); i++) {
            PointLight lamp = lamps.get(i);
            packed.addPoint(convert(lamp.position, position), direct(lamp.color, lamp.intensity), NO_RANGE);
        }
        for (int i = 0; i < spots.size && hasRoom(); i++) {
            addSpot(spots.get(i));
        }
    }

    /** With image-based light, the ambient colour is its tint. */
    private void readSurroundings(Environment environment) {
        Cubemap diffuse = cubemap(Gltf.DIFFUSE_SURROUNDINGS.in(environment));
        if (environment.get(ColorAttribute.AmbientLight) instanceof ColorAttribute ambient) {
            linear(ambient.color, 1);
        } else {
            color.set(diffuse == null ? 0 : 1);
        }
        if (diffuse == null) {
            packed.setAmbient(color);
            return;
        }
        irradiances.computeIfAbsent(diffuse, Irradiance::new).giveTo(packed, color);
        Cubemap specular = cubemap(Gltf.SPECULAR_SURROUNDINGS.in(environment));
        if (specular != null) {
            view.probe = specular.getTextureObjectHandle();
            view.setHostSetting(0, color.x, color.y, color.z, MathUtils.log2((float) Math.max(specular.getWidth(), 1)));
        }
    }

    private void addSpot(SpotLight spot) {
        float outer;
        float inner;
        if (isGltf) {
            // As KHR_lights_punctual suggests, the cone is the cosine times a scale, plus an offset. These two fields
            // hold them.
            float scale = Math.max(spot.exponent, 1e-3f);
            outer = angle(-spot.cutoffAngle / scale);
            inner = angle((1 - spot.cutoffAngle) / scale);
        } else {
            outer = (float) Math.toRadians(Math.max(0, Math.min(179, spot.cutoffAngle)));
            inner = 0.8f * outer;
        }
        packed.addSpot(
                convert(spot.position, position),
                convert(spot.direction, direction),
                direct(spot.color, spot.intensity),
                NO_RANGE,
                inner,
                outer);
    }

    private Vector3f direct(Color given, float intensity) {
        return linear(given, intensity).div(isGltf ? MathUtils.PI : 1);
    }

    private Vector3f linear(Color given, float intensity) {
        color.set(Math.max(given.r * intensity, 0), Math.max(given.g * intensity, 0), Math.max(given.b * intensity, 0));
        return isGltf ? color : Colors.toLinear(color);
    }

    private boolean hasRoom() {
        return packed.count() < PackedLights.MAX_LIGHTS;
    }

    private static boolean hasGltfLight(Array<?> lights) {
        boolean found = false;
        for (int i = 0; i < lights.size; i++) {
            found |= Gltf.owns(lights.get(i));
        }
        return found;
    }

    private static @Nullable Cubemap cubemap(@Nullable Attribute attribute) {
        return attribute instanceof CubemapAttribute map ? map.textureDescription.texture : null;
    }

    private static float angle(float cosine) {
        return (float) Math.acos(MathUtils.clamp(cosine, -1, 1));
    }

    private static Vector3f convert(Vector3 vector, Vector3f dest) {
        return dest.set(vector.x, vector.y, vector.z);
    }
}
