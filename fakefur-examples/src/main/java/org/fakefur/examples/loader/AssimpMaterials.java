package org.fakefur.examples.loader;

import static org.lwjgl.assimp.Assimp.*;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.Surface;
import org.fakefur.examples.model.Texture;
import org.fakefur.gl.FurMap;
import org.fakefur.gl.TangentSpace;
import org.joml.Matrix3x2f;
import org.joml.Vector3f;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.system.MemoryStack;

/** Reads Assimp's materials and their textures. A texture that cannot be had is a warning. */
final class AssimpMaterials {
    /** Chosen: of the pixels of a normal map, which exporters often put where heights belong. */
    private static final double LEAST_BLUE_SHARE = 0.9;

    private final AIScene scene;
    private final Path file;
    private final Omissions omissions;
    private final List<AIMaterial> materials;

    AssimpMaterials(AIScene scene, Path file, Omissions omissions) {
        this.scene = scene;
        this.file = file;
        this.omissions = omissions;
        materials = Structs.list(scene.mMaterials(), AIMaterial::create);
    }

    String name(AIMesh mesh) {
        return string(materials.get(mesh.mMaterialIndex()), AI_MATKEY_NAME, aiTextureType_NONE);
    }

    Surface surface(AIMesh mesh, boolean hasUvs) {
        AIMaterial material = materials.get(mesh.mMaterialIndex());
        int slot = colorSlot(material);
        String reference = string(material, _AI_MATKEY_TEXTURE_BASE, slot);
        Optional<Texture> colorMap = hasUvs ? texture(material, slot) : Optional.empty();

        float[] factor = floats(material, AI_MATKEY_COLOR_DIFFUSE, aiTextureType_NONE, 1, 1, 1);
        Vector3f color = new Vector3f(factor).max(new Vector3f(0)).min(new Vector3f(1));
        String name = name(mesh);
        // Assimp makes up a pale grey material for a mesh that has none.
        boolean isPlaceholder = (name.isEmpty() || name.equals(AI_DEFAULT_MATERIAL_NAME))
                && color.x >= 0.6f
                && color.x == color.y
                && color.y == color.z;
        if (colorMap.isPresent()) {
            // Exporters leave a grey or black there, which is not meant to tint the texture.
            color = new Vector3f(1);
        } else if (!reference.isEmpty() || isPlaceholder) {
            color = new Vector3f(Surface.DEFAULT_COLOR);
        }

        Map<FurMap, Texture> maps = new EnumMap<>(FurMap.class);
        colorMap.ifPresent(map -> maps.put(FurMap.COLOR, map));
        (hasUvs ? normalMap(material) : Optional.<Texture>empty()).ifPresent(map -> maps.put(FurMap.NORMAL, map));
        float opacity = omissions.opacity(floats(material, AI_MATKEY_OPACITY, aiTextureType_NONE, 1)[0]);
        // These formats have no flag for it, and their thin parts expect to be seen from both sides.
        return new Surface(color, maps, TangentSpace.TANGENT, true, 0, opacity);
    }

    AssimpMeshes.UvSource uvSource(AIMesh mesh) {
        AIMaterial material = materials.get(mesh.mMaterialIndex());
        int slot = colorSlot(material);
        float[] stored = floats(material, _AI_MATKEY_UVTRANSFORM_BASE, slot, 0, 0, 1, 1, 0);
        Matrix3x2f transform = new Matrix3x2f()
                .translate(stored[0], stored[1])
                .rotateAbout(stored[4], 0.5f, 0.5f)
                .scale(stored[2], stored[3]);
        int channel = integer(material, _AI_MATKEY_UVWSRC_BASE, slot);
        return new AssimpMeshes.UvSource(
                channel >= 0 && channel < AI_MAX_NUMBER_OF_TEXTURECOORDS ? channel : 0, transform);
    }

    private Optional<Texture> normalMap(AIMaterial material) {
        return texture(material, aiTextureType_NORMALS)
                .or(() -> texture(material, aiTextureType_HEIGHT).filter(map -> {
                    int[] pixels = map.image().pixels();
                    boolean blue = Arrays.stream(pixels)
                                    .filter(pixel -> (pixel & 255) > (pixel >> 16 & 255))
                                    .count()
                            > LEAST_BLUE_SHARE * pixels.length;
                    omissions.addIf(!blue, "height maps");
                    return blue;
                }));
    }

    private Optional<Texture> texture(AIMaterial material, int slot) {
        String reference = string(material, _AI_MATKEY_TEXTURE_BASE, slot);
        if (reference.isEmpty()) {
            return Optional.empty();
        }
        return omissions
                .image(reference, () -> image(reference))
                .map(image -> new Texture(
                        image,
                        wrap(integer(material, _AI_MATKEY_MAPPINGMODE_U_BASE, slot)),
                        wrap(integer(material, _AI_MATKEY_MAPPINGMODE_V_BASE, slot))));
    }

    // FBX keeps the path that an embedded texture had on the artist's machine, or numbers it as "*0".
    private Image image(String reference) {
        List<AITexture> all = Structs.list(scene.mTextures(), AITexture::create);
        return IntStream.range(0, all.size())
                .filter(i -> reference.equals("*" + i)
                        || lastName(reference)
                                .equals(lastName(all.get(i).mFilename().dataString())))
                .mapToObj(i -> decode(all.get(i), file + ": embedded texture " + reference))
                .findFirst()
                .orElseGet(() -> ImageFiles.read(References.require(file, reference)));
    }

    private static Image decode(AITexture texture, String source) {
        if (texture.mHeight() != 0) {
            throw new BadInputException(source, "raw texels cannot be read; embed a PNG or JPEG");
        }
        byte[] bytes = new byte[texture.mWidth()];
        texture.pcDataCompressed().get(bytes);
        return ImageFiles.decode(bytes, source);
    }

    private static String lastName(String path) {
        return path.replaceFirst(".*[/\\\\]", "");
    }

    private static int colorSlot(AIMaterial material) {
        return aiGetMaterialTextureCount(material, aiTextureType_DIFFUSE) > 0
                ? aiTextureType_DIFFUSE
                : aiTextureType_BASE_COLOR;
    }

    private static Texture.Wrap wrap(int mode) {
        return switch (mode) {
            case aiTextureMapMode_Clamp, aiTextureMapMode_Decal -> Texture.Wrap.CLAMP;
            case aiTextureMapMode_Mirror -> Texture.Wrap.MIRROR;
            default -> Texture.Wrap.REPEAT;
        };
    }

    private static String string(AIMaterial material, String key, int slot) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            AIString value = AIString.calloc(stack);
            return aiGetMaterialString(material, key, slot, 0, value) == aiReturn_SUCCESS ? value.dataString() : "";
        }
    }

    private static int integer(AIMaterial material, String key, int slot) {
        int[] value = {0};
        aiGetMaterialIntegerArray(material, key, slot, 0, value, new int[] {1});
        return value[0];
    }

    private static float[] floats(AIMaterial material, String key, int slot, float... defaults) {
        float[] values = defaults.clone();
        aiGetMaterialFloatArray(material, key, slot, 0, values, new int[] {values.length});
        return IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i])) ? values : defaults;
    }
}
