package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.fakefur.gl.internal.Uniform;
import org.jspecify.annotations.Nullable;

/** The host's textures for one material, checked before anything is created for them. */
final class MaterialMaps {
    private final Map<FurMap, HostTexture> textures = new EnumMap<>(FurMap.class);
    private final Set<FurMap> toDecode = EnumSet.noneOf(FurMap.class);

    MaterialMaps(MaterialSettings settings, GlStateGuard guard) {
        settings.maps.forEach((map, name) -> {
            String role = map.name().toLowerCase(Locale.ROOT) + " map";
            HostTexture texture = HostTexture.inspect(role, target(map), name, guard);
            boolean isColor = map == FurMap.COLOR || map == FurMap.ENVIRONMENT;
            if ((map == FurMap.SHADOW) != (texture.storage() == HostTexture.Storage.DEPTH)) {
                throw new IllegalArgumentException(
                        "the " + role + (map == FurMap.SHADOW ? " must" : " must not") + " have a depth format");
            }
            if (!isColor && texture.storage() == HostTexture.Storage.SRGB) {
                throw new IllegalArgumentException("the " + role
                        + " is data, but its texture has an sRGB format; use one such as GL_R8 or GL_RGBA8");
            }
            if (isColor && needsDecoding(texture.storage(), map == FurMap.COLOR ? settings.colorMapEncoding : null)) {
                toDecode.add(map);
            }
            textures.put(map, texture);
        });
    }

    /** The maps that the shader has to turn into linear light. */
    Set<FurMap> toDecode() {
        return toDecode;
    }

    /** In texels; 1 if there is none. */
    int shadowMapWidth() {
        HostTexture shadow = textures.get(FurMap.SHADOW);
        return shadow == null ? 1 : shadow.width();
    }

    /** Creates a sampler for each map, on consecutive units. */
    List<TextureSlot> createSlots(int firstUnit) {
        List<TextureSlot> slots = new ArrayList<>();
        textures.forEach((map, texture) -> {
            slots.add(new TextureSlot(
                    firstUnit + slots.size(),
                    target(map),
                    texture.name(),
                    map == FurMap.SHADOW ? comparingSampler() : texture.createSampler(),
                    map == FurMap.COLOR || map == FurMap.MASK ? texture.createShellSampler() : 0,
                    Uniform.valueOf(map + "_MAP")));
        });
        return slots;
    }

    private static int target(FurMap map) {
        return map == FurMap.ENVIRONMENT ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
    }

    private static int comparingSampler() {
        int sampler = glGenSamplers();
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        return sampler;
    }

    private static boolean needsDecoding(HostTexture.Storage storage, @Nullable ColorEncoding stated) {
        return switch (storage) {
            case SRGB, DEPTH -> false;
            case NORMALIZED -> stated != ColorEncoding.LINEAR;
            case FLOAT -> stated == ColorEncoding.SRGB;
        };
    }
}
