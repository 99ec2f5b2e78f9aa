package org.fakefur.examples.loader;

import static de.javagl.jgltf.model.GltfConstants.*;

import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialNormalTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.Optionals;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.image.ImageFiles;
import org.fakefur.examples.model.Surface;
import org.fakefur.examples.model.Texture;
import org.fakefur.gl.FurMap;
import org.fakefur.gl.TangentSpace;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What fur can use of a glTF's materials: colour, normal map, opacity and sides. */
final class GltfMaterials {
    /** A material as one primitive wears it. All its maps are read with one set of UVs. */
    record Look(String name, Surface surface, int uvSet, Matrix3x2fc uvTransform) {
        /** Turns v upwards and applies the transform, in place. */
        float[] bake(float[] uvs) {
            Vector2f uv = new Vector2f();
            for (int at = 0; at < uvs.length; at += 2) {
                uvTransform.transformPosition(uvs[at], 1 - uvs[at + 1], uv);
                uvs[at] = uv.x;
                uvs[at + 1] = uv.y;
            }
            return uvs;
        }
    }

    private record SpecularGlossiness(
            float @Nullable [] diffuseFactor,
            @Nullable TextureInfo diffuseTexture,
            @Nullable TextureInfo specularGlossinessTexture) {}

    private record Transmission(
            float transmissionFactor, @Nullable TextureInfo transmissionTexture) {}

    private record Transform(
            float @Nullable [] offset,
            float rotation,
            float @Nullable [] scale,
            @Nullable Integer texCoord) {}

    private record Mapping(int set, Matrix3x2fc transform) {}

    private final GltfFile file;
    private final GltfBuffers buffers;
    private final Omissions omissions;
    private final Map<List<Object>, Texture> scaledBumps = new HashMap<>();

    GltfMaterials(GltfFile file, GltfBuffers buffers, Omissions omissions) {
        this.file = file;
        this.buffers = buffers;
        this.omissions = omissions;
    }

    Look look(@Nullable Integer index, Set<String> attributes) {
        Material material = index == null ? new Material() : file.element(file.root.getMaterials(), index, "material");
        MaterialPbrMetallicRoughness metal =
                Optionals.of(material.getPbrMetallicRoughness(), new MaterialPbrMetallicRoughness());
        SpecularGlossiness base = file.extension(
                        material, "KHR_materials_pbrSpecularGlossiness", SpecularGlossiness.class)
                .orElse(new SpecularGlossiness(
                        metal.getBaseColorFactor(), metal.getBaseColorTexture(), metal.getMetallicRoughnessTexture()));
        omissions.addIf(base.specularGlossinessTexture() != null, "maps of metal and gloss");
        omissions.addIf(material.getOcclusionTexture() != null, "occlusion maps");
        omissions.addIf(
                new Vector3f(file.numbers(material.getEmissiveFactor(), "an emissive colour", 0, 0, 0)).length() > 0,
                "emitted light");

        TextureInfo colors = base.diffuseTexture();
        MaterialNormalTextureInfo bumps = material.getNormalTexture();
        Mapping mapping = mapping(colors != null ? colors : Optionals.of(bumps, new TextureInfo()), attributes);
        Map<FurMap, Texture> maps = new EnumMap<>(FurMap.class);
        boolean hasUvs = attributes.contains("TEXCOORD_" + mapping.set());
        omissions.addIf(!hasUvs && (colors != null || bumps != null), "the maps of meshes with no UVs");
        if (hasUvs && colors != null) {
            texture(colors).ifPresent(texture -> maps.put(FurMap.COLOR, texture));
        }
        if (hasUvs && bumps != null) {
            boolean fits = mapping(bumps, attributes).equals(mapping);
            omissions.addIf(!fits, "normal maps with other UVs than the colour's");
            (fits ? normalMap(bumps) : Optional.<Texture>empty())
                    .ifPresent(texture -> maps.put(FurMap.NORMAL, texture));
        }

        float[] factor = file.numbers(base.diffuseFactor(), "a base colour", 1, 1, 1, 1);
        boolean colorless =
                (index == null || colors != null) && !maps.containsKey(FurMap.COLOR) && !attributes.contains("COLOR_0");
        Vector3f color = new Vector3f(factor).max(new Vector3f(0)).min(new Vector3f(1));
        Surface surface = new Surface(
                colorless ? Surface.DEFAULT_COLOR : color,
                maps,
                TangentSpace.TANGENT,
                Boolean.TRUE.equals(material.isDoubleSided()),
                cutoff(material, factor[3]),
                opacity(material, factor[3]));
        return new Look(Optionals.of(material.getName(), ""), surface, mapping.set(), mapping.transform());
    }

    // Fur is not blended, so a blended texture is cut out at a half.
    private static float cutoff(Material material, float alpha) {
        return switch (Optionals.of(material.getAlphaMode(), "OPAQUE")) {
            case "MASK" ->
                Math.max(0, Math.min(1, Optionals.of(material.getAlphaCutoff(), 0.5f) / Math.max(alpha, 1e-6f)));
            case "BLEND" -> 0.5f;
            default -> 0;
        };
    }

    private float opacity(Material material, float alpha) {
        Transmission glass = file.extension(material, "KHR_materials_transmission", Transmission.class)
                .orElse(new Transmission(0, null));
        omissions.addIf(glass.transmissionTexture() != null, "transmission maps");
        float cover = switch (Optionals.of(material.getAlphaMode(), "OPAQUE")) {
            case "MASK" -> alpha < Optionals.of(material.getAlphaCutoff(), 0.5f) ? 0 : 1;
            case "BLEND" -> alpha;
            default -> 1;
        };
        return omissions.opacity(
                glass.transmissionTexture() == null ? cover * (1 - glass.transmissionFactor()) : cover);
    }

    private Mapping mapping(TextureInfo info, Set<String> attributes) {
        Transform given = file.extension(info, "KHR_texture_transform", Transform.class)
                .orElse(new Transform(null, 0, null, null));
        float[] offset = file.numbers(given.offset(), "a texture's offset", 0, 0);
        float[] scale = file.numbers(given.scale(), "a texture's scale", 1, 1);
        float angle = file.numbers(new float[] {given.rotation()}, "a texture's rotation", 0)[0];
        // The shifts cancel, but round the offsets as Assimp did for the first release, whose saves hold a hash of the
        // UVs.
        float sin = (float) Math.sin(angle);
        float cos = (float) Math.cos(angle);
        float offsetU = scale[0] / 2 * (sin - cos + 1) + offset[0] - scale[0] / 2 * (1 + sin - cos);
        float shiftV = scale[1] / 2 * (sin + cos - 1) + 1 - scale[1];
        Matrix3x2f flipV = new Matrix3x2f(1, 0, 0, -1, 0, 1);
        int set = Optionals.of(given.texCoord(), Optionals.of(info.getTexCoord(), 0));
        return new Mapping(
                attributes.contains("TEXCOORD_" + set) ? set : 0,
                new Matrix3x2f(flipV)
                        .translate(offsetU, shiftV - (shiftV - offset[1]))
                        .rotate(-angle)
                        .scale(scale[0], scale[1])
                        .mul(flipV));
    }

    private Optional<Texture> normalMap(MaterialNormalTextureInfo info) {
        float scale = Optionals.of(info.getScale(), 1f);
        return texture(info)
                .map(texture -> scale == 1
                        ? texture
                        : scaledBumps.computeIfAbsent(
                                List.of(texture, scale), unused -> texture.withImage(scaled(texture.image(), scale))));
    }

    private static Image scaled(Image normals, float scale) {
        Image scaled = new Image(normals.width(), normals.height());
        Vector3f normal = new Vector3f();
        Arrays.setAll(scaled.pixels(), i -> {
            int pixel = normals.pixels()[i];
            normal.set((pixel >> 16 & 255) - 127.5f, (pixel >> 8 & 255) - 127.5f, (pixel & 255) - 127.5f)
                    .mul(scale, scale, 1)
                    .normalize(0.5f);
            return Image.pack(normal.x + 0.5f, normal.y + 0.5f, normal.z + 0.5f, 1);
        });
        return scaled;
    }

    private Optional<Texture> texture(TextureInfo info) {
        var texture = file.element(file.root.getTextures(), info.getIndex(), "texture");
        Sampler sampler = texture.getSampler() == null
                ? new Sampler()
                : file.element(file.root.getSamplers(), texture.getSampler(), "sampler");
        omissions.addIf(texture.getSource() == null, "textures with no PNG or JPEG");
        return Optional.ofNullable(texture.getSource())
                .flatMap(source -> omissions.image(source, () -> image(source)))
                .map(image -> new Texture(
                        image,
                        wrap(sampler.getWrapS()),
                        wrap(sampler.getWrapT()),
                        filter(sampler.getMagFilter()),
                        filter(sampler.getMinFilter())));
    }

    private Image image(int index) {
        var image = file.element(file.sources().images(), index, "image");
        String name = "image " + index;
        return ImageFiles.decode(
                image.getUri() == null
                        ? GltfFile.toArray(buffers.view(image.getBufferView()))
                        : buffers.read(image.getUri(), name),
                file.path + ": " + name);
    }

    private static Texture.Wrap wrap(@Nullable Integer mode) {
        return switch (Optionals.of(mode, GL_REPEAT)) {
            case GL_CLAMP_TO_EDGE -> Texture.Wrap.CLAMP;
            case GL_MIRRORED_REPEAT -> Texture.Wrap.MIRROR;
            default -> Texture.Wrap.REPEAT;
        };
    }

    // Mipmaps are kept whatever the sampler says, or a far coat would sparkle.
    private static Texture.Filter filter(@Nullable Integer mode) {
        return switch (Optionals.of(mode, GL_LINEAR)) {
            case GL_NEAREST, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR -> Texture.Filter.NEAREST;
            default -> Texture.Filter.LINEAR;
        };
    }
}
