package org.fakefur.examples.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.model.Optionals;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.v2.RawBinaryGltfDataReaderV2;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.jspecify.annotations.Nullable;

/** A .gltf or .glb as JglTF's schema classes, with look-ups that refuse whatever is missing from it. */
final class GltfFile {
    private static final Set<String> EXTENSIONS = Set.of(
            "KHR_mesh_quantization",
            "EXT_meshopt_compression",
            "KHR_meshopt_compression",
            "KHR_texture_transform",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_materials_transmission",
            "KHR_materials_unlit");

    // Into the fields, since the setters refuse what exporters commonly write, such as an empty list or a rotation of
    // 1.0000001.
    private static final ObjectMapper WHOLE = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .visibility(PropertyAccessor.ALL, Visibility.NONE)
            .visibility(PropertyAccessor.FIELD, Visibility.ANY)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    /** Skips the embedded data, so that a model past the limits is refused before that is in memory. */
    private static final ObjectMapper OUTLINE =
            WHOLE.copy().addMixIn(Buffer.class, WithoutUri.class).addMixIn(Image.class, WithoutUri.class);

    @JsonIgnoreProperties("uri")
    private interface WithoutUri {}

    // Without this, Jackson holds all the rest in memory until it has what a record needs.
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Header(@Nullable Asset asset, @Nullable List<String> extensionsRequired) {}

    /** The buffers and the images, with their URIs. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    record Sources(@Nullable List<Buffer> buffers, @Nullable List<Image> images) {}

    final Path path;
    final GlTF root;
    final @Nullable ByteBuffer binaryChunk;

    private final byte[] json;
    private @Nullable Sources sources;

    /** The bytes of a .gltf are UTF-8. */
    GltfFile(Path path, byte[] bytes, Omissions omissions) {
        this.path = path;
        RawGltfData chunks = InputFiles.extension(path.toString()).equals("glb") ? chunks(path, bytes) : null;
        binaryChunk = chunks == null ? null : chunks.getBinaryData();
        json = chunks == null ? bytes : toArray(chunks.getJsonData());
        if (!new String(json, 0, Math.min(json.length, 4096), UTF_8)
                .stripLeading()
                .startsWith("{")) {
            throw ModelFiles.notAModel(path);
        }
        checkSupported(parse(WHOLE, Header.class));
        root = parse(OUTLINE, GlTF.class);
        Optionals.of(root.getExtensionsUsed())
                .forEach(name -> omissions.addIf(name != null && !EXTENSIONS.contains(name), "the extension " + name));
    }

    Sources sources() {
        if (sources == null) {
            sources = parse(WHOLE, Sources.class);
        }
        return sources;
    }

    <T> Optional<T> extension(GlTFProperty owner, String name, Class<T> type) {
        try {
            return Optional.ofNullable(
                    WHOLE.convertValue(Optionals.of(owner.getExtensions()).get(name), type));
        } catch (IllegalArgumentException e) {
            throw damaged(name + " has a value of the wrong type");
        }
    }

    /** {@code kind} is what the list holds, such as "accessor". */
    <T> T element(@Nullable List<T> list, @Nullable Integer index, String kind) {
        int at = required(index, "the number of a needed " + kind);
        return required(list == null || at < 0 || at >= list.size() ? null : list.get(at), kind + " " + at);
    }

    <T> List<T> all(@Nullable List<T> list, String kind) {
        return IntStream.range(0, list == null ? 0 : list.size())
                .mapToObj(index -> element(list, index, kind))
                .toList();
    }

    <T> T required(@Nullable T value, String what) {
        if (value == null) {
            throw damaged(what + " is missing");
        }
        return value;
    }

    /** The given numbers, which must be as many as the defaults, or else those. */
    float[] numbers(float @Nullable [] given, String what, float... defaults) {
        float[] values = given == null ? defaults : given;
        check(
                values.length == defaults.length
                        && IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i])),
                what + " must be " + defaults.length + " finite numbers");
        return values;
    }

    void check(boolean holds, String problem) {
        if (!holds) {
            throw damaged(problem);
        }
    }

    BadInputException damaged(String problem) {
        return new BadInputException(path, Preflight.oneLine(problem) + "; export it again");
    }

    static byte[] toArray(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.limit()];
        buffer.get(0, bytes);
        return bytes;
    }

    private void checkSupported(Header header) {
        Asset asset = required(header.asset(), "its \"asset\"");
        String version = required(asset.getVersion(), "its version");
        String needed = Optionals.of(asset.getMinVersion(), version.startsWith("2.") ? "2.0" : version);
        if (!needed.equals("2.0") && !needed.equals("2")) {
            throw otherVersion(path, needed);
        }
        String unsupported = all(header.extensionsRequired(), "required extension").stream()
                .filter(name -> !EXTENSIONS.contains(name))
                .collect(Collectors.joining(" and "));
        if (!unsupported.isEmpty()) {
            throw new BadInputException(
                    path,
                    "it requires " + Preflight.oneLine(unsupported)
                            + ", which fakefur does not read; export it without");
        }
    }

    private static BadInputException otherVersion(Path path, String version) {
        return new BadInputException(path, "it is glTF " + Preflight.oneLine(version) + "; export it as glTF 2.0");
    }

    private static RawGltfData chunks(Path path, byte[] bytes) {
        if (!new String(bytes, 0, Math.min(4, bytes.length), UTF_8).equals("glTF")) {
            throw ModelFiles.notAModel(path);
        }
        ByteBuffer glb = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < 20 || Integer.toUnsignedLong(glb.getInt(8)) > bytes.length) {
            throw Preflight.cutShort(path);
        }
        if (glb.getInt(4) != 2) {
            throw otherVersion(path, Integer.toUnsignedString(glb.getInt(4)));
        }
        // JglTF gets the two chunks that matter, and only sound lengths: it never returns from a negative one.
        long end = 12;
        for (int chunk = 0; chunk < 2 && end + 8 <= glb.getInt(8); chunk++) {
            if (chunk == 0 || new String(bytes, (int) end + 4, 3, UTF_8).equals("BIN")) {
                end += 8 + Integer.toUnsignedLong(glb.getInt((int) end));
            }
        }
        if (end > glb.getInt(8) || glb.getInt(12) == 0) {
            throw Preflight.cutShort(path);
        }
        try {
            return RawBinaryGltfDataReaderV2.readBinaryGltf(
                    glb.putInt(8, (int) end).slice(0, (int) end).order(ByteOrder.LITTLE_ENDIAN));
        } catch (IOException e) {
            throw new BadInputException(path, "its chunks are not JSON and then data; export it again");
        }
    }

    private <T> T parse(ObjectMapper mapper, Class<T> type) {
        try {
            return mapper.readValue(json, type);
        } catch (IOException e) {
            JsonLocation place = e instanceof JsonProcessingException problem ? problem.getLocation() : null;
            if (e instanceof JsonMappingException wrong && !(e.getCause() instanceof JsonParseException)) {
                throw damaged(wrong.getPath().stream()
                                .map(step ->
                                        step.getIndex() < 0 ? "." + step.getFieldName() : "[" + step.getIndex() + "]")
                                .collect(Collectors.joining())
                                .replaceFirst("^\\.", "")
                        + " has a value that it cannot have");
            }
            if (String.valueOf(e.getMessage()).contains("end-of-input")
                    || (place != null && place.getByteOffset() >= json.length - "false".length())) {
                throw Preflight.cutShort(path);
            }
            throw damaged("its JSON is broken" + (place == null ? "" : " at line " + place.getLineNr()));
        }
    }
}
