package org.fakefur.examples.loader;

import static org.lwjgl.assimp.Assimp.*;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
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
final class SurfaceReader {
    private final AIScene scene;
    private final Path file;
    private final Path folder;
    private final Consumer<String> warnings;
    private final List<AIMaterial> materials;
    private final Map<String, Optional<Image>> images = new HashMap<>();

    SurfaceReader(AIScene scene, Path file, Path folder, Consumer<String> warnings) {
        this.scene = scene;
        this.file = file;
        this.folder = folder;
        this.warnings = warnings;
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
            // Only glTF means the factor to tint the texture; OBJ and FBX exporters leave a grey or black there.
            color = isGltf() ? color : new Vector3f(1);
        } else if (!reference.isEmpty() || isPlaceholder) {
            color = new Vector3f(Surface.DEFAULT_COLOR);
        }

        float cutoff = switch (string(material, AI_MATKEY_GLTF_ALPHAMODE, aiTextureType_NONE)) {
            case "MASK", "BLEND" -> floats(material, AI_MATKEY_GLTF_ALPHACUTOFF, aiTextureType_NONE, 0.5f)[0];
            default -> 0;
        };
        // OBJ and FBX have no such flag, and their thin parts expect to be seen from both sides.
        boolean twoSided = !isGltf() || integer(material, AI_MATKEY_TWOSIDED, aiTextureType_NONE) != 0;
        return new Surface(
                color,
                colorMap.map(map -> Map.of(FurMap.COLOR, map)).orElse(Map.of()),
                TangentSpace.TANGENT,
                twoSided,
                Math.max(0, Math.min(1, cutoff)));
    }

    MeshReader.UvSource uvSource(AIMesh mesh) {
        AIMaterial material = materials.get(mesh.mMaterialIndex());
        int slot = colorSlot(material);
        float[] stored = floats(material, _AI_MATKEY_UVTRANSFORM_BASE, slot, 0, 0, 1, 1, 0);
        float scaleU = stored[2];
        float scaleV = stored[3];
        float angle = -stored[4];
        Matrix3x2f transform = new Matrix3x2f();
        if (isGltf()) {
            // Assimp rewrites KHR_texture_transform about the centre, wrongly for uneven scales: recover the original.
            float cos = (float) Math.cos(angle);
            float sin = (float) Math.sin(angle);
            float offsetU = stored[0] - scaleU / 2 * (1 + sin - cos);
            float offsetV = scaleV / 2 * (sin + cos - 1) + 1 - scaleV - stored[1];
            Matrix3x2f flipV = new Matrix3x2f(1, 0, 0, -1, 0, 1);
            transform
                    .set(flipV)
                    .translate(offsetU, offsetV)
                    .rotate(-angle)
                    .scale(scaleU, scaleV)
                    .mul(flipV);
        } else {
            transform
                    .translate(stored[0], stored[1])
                    .rotateAbout(-angle, 0.5f, 0.5f)
                    .scale(scaleU, scaleV);
        }
        int channel = integer(material, _AI_MATKEY_UVWSRC_BASE, slot);
        return new MeshReader.UvSource(
                channel >= 0 && channel < AI_MAX_NUMBER_OF_TEXTURECOORDS ? channel : 0, transform);
    }

    private boolean isGltf() {
        return InputFiles.extension(file.toString()).startsWith("gl");
    }

    private Optional<Texture> texture(AIMaterial material, int slot) {
        String reference = string(material, _AI_MATKEY_TEXTURE_BASE, slot);
        if (reference.isEmpty()) {
            return Optional.empty();
        }
        return images.computeIfAbsent(reference, this::image)
                .map(image -> new Texture(
                        image,
                        wrap(integer(material, _AI_MATKEY_MAPPINGMODE_U_BASE, slot)),
                        wrap(integer(material, _AI_MATKEY_MAPPINGMODE_V_BASE, slot))));
    }

    private Optional<Image> image(String reference) {
        try {
            Optional<AITexture> embedded = embedded(reference);
            if (embedded.isPresent()) {
                return Optional.of(decode(embedded.get(), file + ": embedded texture " + reference));
            }
            return Optional.of(ImageFiles.read(References.resolve(folder, reference)
                    .orElseThrow(() -> new BadInputException(
                            file, "texture \"" + reference + "\" is missing; " + References.advice(reference)))));
        } catch (BadInputException e) {
            warnings.accept(e.getMessage() + " (drawn without it)");
            return Optional.empty();
        }
    }

    // glTF names an embedded texture "*0"; FBX keeps the path that it had on the artist's machine.
    private Optional<AITexture> embedded(String reference) {
        List<AITexture> all = Structs.list(scene.mTextures(), AITexture::create);
        return IntStream.range(0, all.size())
                .filter(i -> reference.equals("*" + i)
                        || (!isGltf()
                                && lastName(reference)
                                        .equals(lastName(all.get(i).mFilename().dataString()))))
                .mapToObj(all::get)
                .findFirst();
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

    // A specular-glossiness material has a diffuse texture and no base colour.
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
