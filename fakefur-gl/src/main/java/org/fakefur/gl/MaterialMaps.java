package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The host's maps for one material, checked before anything is created for them. */
final class MaterialMaps {
    private final Map<FurMap, HostTexture> textures = new EnumMap<>(FurMap.class);
    private final boolean decodesColor;

    MaterialMaps(MaterialSettings settings, GlStateGuard guard) {
        settings.maps.forEach((map, name) -> {
            String role = map.name().toLowerCase(Locale.ROOT) + " map";
            HostTexture texture = HostTexture.inspect(role, name, guard);
            if (map != FurMap.COLOR && texture.storage() == HostTexture.Storage.SRGB) {
                throw new IllegalArgumentException("the " + role
                        + " is data, but its texture has an sRGB format; use one such as GL_R8 or GL_RGBA8");
            }
            textures.put(map, texture);
        });
        HostTexture color = textures.get(FurMap.COLOR);
        decodesColor = color != null && needsDecoding(color.storage(), settings.colorMapEncoding);
    }

    /** Whether the shader has to turn the colour map into linear light. */
    boolean decodesColor() {
        return decodesColor;
    }

    /** Creates a sampler for each map, on consecutive units. */
    List<TextureSlot> createSlots(ShaderProgram program, int firstUnit) {
        List<TextureSlot> slots = new ArrayList<>();
        textures.forEach((map, texture) -> {
            String uniform =
                    "fakefur" + map.name().charAt(0) + map.name().substring(1).toLowerCase(Locale.ROOT) + "Map";
            slots.add(new TextureSlot(
                    firstUnit + slots.size(),
                    GL_TEXTURE_2D,
                    texture.name(),
                    texture.createSampler(),
                    program.uniform(uniform)));
        });
        return slots;
    }

    private static boolean needsDecoding(HostTexture.Storage storage, @Nullable ColorEncoding stated) {
        return switch (storage) {
            case SRGB -> false;
            case NORMALIZED -> stated != ColorEncoding.LINEAR;
            case FLOAT -> stated == ColorEncoding.SRGB;
        };
    }
}
