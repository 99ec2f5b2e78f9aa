package org.fakefur.gl.internal.material;

import static org.lwjgl.opengl.GL33C.*;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.HostTexture;
import org.fakefur.gl.internal.device.Textures;
import org.fakefur.gl.internal.shader.Switch;
import org.jspecify.annotations.Nullable;

/** The host's textures for one material, checked before anything is created for them. */
public final class HostMaps {
    private final Map<MapRole, HostTexture> textures = new EnumMap<>(MapRole.class);

    /** Gives the material their names, and the switches that decode them. */
    HostMaps(MaterialSettings settings, MaterialState material, GlStateGuard guard) {
        settings.maps.forEach((role, name) -> {
            HostTexture texture = inspect(role, name, guard);
            textures.put(role, texture);
            material.setMap(role, name);
            if (role == MapRole.COLOR) {
                material.variant.set(
                        Switch.DECODE_COLOR_MAP, needsDecoding(texture.storage(), settings.colorMapIsSrgb));
            } else if (role == MapRole.ENVIRONMENT) {
                material.variant.set(Switch.DECODE_ENVIRONMENT_MAP, needsDecoding(texture.storage(), null));
            }
        });
    }

    /** Refuses a texture that cannot play that role. */
    public static HostTexture inspect(MapRole role, int name, GlStateGuard guard) {
        String map = role.name().toLowerCase(Locale.ROOT) + " map";
        HostTexture texture = HostTexture.inspect(map, role.target(), name, guard);
        if ((role == MapRole.SHADOW) != (texture.storage() == HostTexture.Storage.DEPTH)) {
            throw new IllegalArgumentException(
                    "the " + map + (role == MapRole.SHADOW ? " must" : " must not") + " have a depth format");
        }
        if (role != MapRole.COLOR && role != MapRole.ENVIRONMENT && texture.storage() == HostTexture.Storage.SRGB) {
            throw new IllegalArgumentException(
                    "the " + map + " is data, but its texture has an sRGB format; use one such as GL_R8 or GL_RGBA8");
        }
        return texture;
    }

    void createSamplers(MaterialState material) {
        textures.forEach((role, texture) -> {
            material.slot(role).sampler =
                    role == MapRole.SHADOW ? Textures.comparingSampler() : texture.createSampler();
            material.slot(role).shellSampler =
                    role == MapRole.COLOR || role == MapRole.MASK ? texture.createShellSampler() : 0;
        });
    }

    static void deleteSamplers(MaterialState material) {
        MapRole.ALL.forEach(
                role -> glDeleteSamplers(new int[] {material.slot(role).sampler, material.slot(role).shellSampler}));
    }

    private static boolean needsDecoding(HostTexture.Storage storage, @Nullable Boolean statedSrgb) {
        return switch (storage) {
            case SRGB, DEPTH -> false;
            case NORMALIZED -> !Boolean.FALSE.equals(statedSrgb);
            case FLOAT -> Boolean.TRUE.equals(statedSrgb);
        };
    }
}
