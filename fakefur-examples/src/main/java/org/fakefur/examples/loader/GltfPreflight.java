package org.fakefur.examples.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.gl.FurMaterial;

/** Checks a glTF's JSON, and fills in what the format leaves optional but Assimp crashes without. */
final class GltfPreflight {
    private static final int GLB_HEADER_BYTES = 20;
    private static final int FLOAT_COMPONENT = 5126;

    // Embedded buffers are single strings, far longer than Jackson allows by default.
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private GltfPreflight() {}

    static byte[] checkGlb(Path file, byte[] bytes) {
        if (!new String(bytes, 0, Math.min(4, bytes.length), UTF_8).equals("glTF")) {
            throw ModelFiles.notAModel(file);
        }
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < GLB_HEADER_BYTES
                || Integer.toUnsignedLong(header.getInt(8)) > bytes.length
                || Integer.toUnsignedLong(header.getInt(12)) > bytes.length - GLB_HEADER_BYTES) {
            throw Preflight.cutShort(file);
        }
        int jsonEnd = GLB_HEADER_BYTES + header.getInt(12);
        byte[] json = checkJson(file, Arrays.copyOfRange(bytes, GLB_HEADER_BYTES, jsonEnd));
        int padding = -json.length & 3;
        ByteBuffer glb = ByteBuffer.allocate(GLB_HEADER_BYTES + json.length + padding + bytes.length - jsonEnd)
                .order(ByteOrder.LITTLE_ENDIAN);
        glb.put(bytes, 0, GLB_HEADER_BYTES)
                .put(json)
                .put(" ".repeat(padding).getBytes(UTF_8))
                .put(bytes, jsonEnd, bytes.length - jsonEnd);
        return glb.putInt(8, glb.capacity()).putInt(12, json.length + padding).array();
    }

    static byte[] checkJson(Path file, byte[] json) {
        if (!new String(json, 0, Math.min(json.length, 4096), UTF_8)
                .stripLeading()
                .startsWith("{")) {
            throw ModelFiles.notAModel(file);
        }
        try {
            ObjectMapper mapper = new ObjectMapper(JSON);
            ObjectNode root = mapper.readValue(json, ObjectNode.class);
            for (JsonNode accessor : root.path("accessors")) {
                Preflight.checkCount(
                        file,
                        (long) accessor.path("count").asDouble(),
                        "elements in one accessor",
                        3L * ModelFiles.MAX_TRIANGLES);
            }
            boolean changed = false;
            for (JsonNode each : root.path("skins")) {
                Preflight.checkCount(file, each.path("joints").size(), "joints", 64L * FurMaterial.MAX_BONES);
                if (each instanceof ObjectNode skin
                        && !skin.has("inverseBindMatrices")
                        && Stream.of("buffers", "bufferViews", "accessors")
                                .allMatch(name -> root.path(name).isArray())) {
                    skin.put(
                            "inverseBindMatrices",
                            addIdentities(root, skin.path("joints").size()));
                    changed = true;
                }
            }
            return changed ? mapper.writeValueAsBytes(root) : json;
        } catch (IOException e) {
            JsonLocation place = e instanceof JsonProcessingException problem ? problem.getLocation() : null;
            if (String.valueOf(e.getMessage()).contains("end-of-input")
                    || (place != null && place.getByteOffset() >= json.length - "false".length())) {
                throw Preflight.cutShort(file);
            }
            String line = place == null ? "" : " at line " + place.getLineNr();
            throw new BadInputException(file, "its JSON is broken" + line + "; export it again");
        }
    }

    /** Adds an accessor of identity matrices, and returns its index. */
    private static int addIdentities(ObjectNode root, int count) {
        ByteBuffer matrices = ByteBuffer.allocate(64 * count).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 16 * count).forEach(i -> matrices.putFloat(i % 16 % 5 == 0 ? 1 : 0));
        root.withArrayProperty("buffers")
                .addObject()
                .put("byteLength", matrices.capacity())
                .put(
                        "uri",
                        "data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(matrices.array()));
        root.withArrayProperty("bufferViews")
                .addObject()
                .put("buffer", root.path("buffers").size() - 1)
                .put("byteLength", matrices.capacity());
        root.withArrayProperty("accessors")
                .addObject()
                .put("bufferView", root.path("bufferViews").size() - 1)
                .put("componentType", FLOAT_COMPONENT)
                .put("count", count)
                .put("type", "MAT4");
        return root.path("accessors").size() - 1;
    }
}
