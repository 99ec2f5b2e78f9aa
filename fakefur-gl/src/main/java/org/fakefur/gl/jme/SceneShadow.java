package org.fakefur.gl.jme;

import static org.lwjgl.opengl.GL33C.*;

import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.texture.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.gl.internal.scene.Shadows;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * One shadow renderer's maps, as it gave them to a fur material. The engine darkens what is in shadow after drawing it, which would
 * miss the hair outside the skin. But it draws into the same maps and matrices each frame, so from its second frame the fur reads them itself.
 */
final class SceneShadow {
    private static final int MOST_MAPS = Shadows.MOST_MAPS;
    private static final List<String> MAPS =
            IntStream.range(0, MOST_MAPS).mapToObj(i -> "ShadowMap" + i).toList();
    private static final List<String> MATRICES = IntStream.range(0, MOST_MAPS)
            .mapToObj(i -> "LightViewProjectionMatrix" + i)
            .toList();
    /** The engine's default, which is taken to mean a full shadow. */
    private static final float FULL_INTENSITY = 0.7f;

    private final List<Texture> maps = new ArrayList<>();
    private final List<com.jme3.math.Matrix4f> matrices = new ArrayList<>();
    private final Matrix4f clipFromWorld = new Matrix4f();

    private @Nullable Vector3f lightPlace;
    private boolean directional;
    private float intensity;
    private boolean offered;
    private boolean active;
    private boolean used;

    /** Call it once a frame, before drawing. */
    void beginFrame() {
        active = offered;
        offered = false;
        used = false;
    }

    /** Hears a renderer's pass, and says whether the fur has had that shadow already. It takes up the first that it can read. */
    boolean offer(Material material) {
        boolean known = !maps.isEmpty() && material.getParamValue(MAPS.get(0)) == maps.get(0);
        if ((known || !offered) && Boolean.TRUE.equals(material.getParamValue("HardwareShadows"))) {
            maps.clear();
            matrices.clear();
            for (int i = 0; i < MOST_MAPS && material.getParamValue(MAPS.get(i)) instanceof Texture map; i++) {
                maps.add(map);
                matrices.add(material.getParamValue(MATRICES.get(i)));
            }
            directional = material.getParam("Splits") != null;
            lightPlace = material.getParamValue(directional ? "LightDir" : "LightPos");
            intensity = material.<Float>getParamValue("ShadowIntensity");
            offered = true;
            used &= known;
            return used;
        }
        return false;
    }

    boolean belongsTo(Light light) {
        Vector3f place = light instanceof DirectionalLight sun
                ? sun.getDirection()
                : light instanceof PointLight lamp
                        ? lamp.getPosition()
                        : light instanceof SpotLight spot ? spot.getPosition() : null;
        return place != null
                && lightPlace != null
                && directional == (light instanceof DirectionalLight)
                && place.distanceSquared(lightPlace) < 1e-4f;
    }

    /** {@code light} is its index among the fur's lights, or -1. */
    void giveTo(Shadows shadows, int light) {
        shadows.cascaded = true;
        shadows.mapCount = active ? maps.size() : 0;
        shadows.strength = Math.min(1, intensity / FULL_INTENSITY);
        for (int i = 0; i < shadows.mapCount; i++) {
            shadows.textures[i] = Math.max(maps.get(i).getImage().getId(), 0);
            shadows.set(light, i, ModelPosture.convert(matrices.get(i), clipFromWorld));
        }
        used = active && light >= 0;
    }
}
