package org.fakefur.examples;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Vectors;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Writes glTF for the tests. Its JSON is given with single quotes, and as a format. */
@SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
public final class Gltf {
    /** How an accessor's numbers are stored. */
    public enum Stored {
        FLOAT(5126, 4, 0),
        BYTE(5121, 1, 0),
        SHORT(5122, 2, 0),
        INT(5125, 4, 0),
        UNIT_BYTE(5121, 1, 255),
        UNIT_SHORT(5123, 2, 65_535),
        SIGNED_UNIT_BYTE(5120, 1, 127),
        SIGNED_UNIT_SHORT(5122, 2, 32_767);

        private final int code;
        private final int size;
        private final int unit;

        Stored(int code, int size, int unit) {
            this.code = code;
            this.size = size;
            this.unit = unit;
        }
    }

    public static final String PRIMITIVE = "/meshes/0/primitives/0";

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    public final ObjectNode root =
            (ObjectNode) parse("{'asset': {'version': '2.0'}, 'scenes': [{'nodes': []}], 'buffers': [{}]}");

    private final ByteArrayOutputStream data = new ByteArrayOutputStream();

    /** With node 0 showing mesh 0, which has these corners and no indices. */
    public static Gltf of(float... positions) {
        Gltf gltf = new Gltf();
        gltf.show(gltf.add("nodes", "{'mesh': 0}"));
        gltf.add("meshes", "{'primitives': [{'attributes': {'POSITION': %d}}]}", gltf.floats("VEC3", positions));
        return gltf;
    }

    public static Gltf triangle() {
        return of(0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    /** A ball of radius 1 at the origin, with its poles on y. It is coarse, since no test needs more. */
    public static Mesh ball(int rings) {
        int width = 2 * rings + 1;
        float[] points = new float[3 * width * (rings + 1)];
        float[] uvs = new float[2 * width * (rings + 1)];
        for (int at = 0; at < points.length / 3; at++) {
            int ring = at / width;
            uvs[2 * at] = at % width / (width - 1f);
            uvs[2 * at + 1] = (float) ring / rings;
            Vector3f point = new Vector3f(0, -1, 0)
                    .rotateX((float) Math.PI * ring / rings)
                    .rotateY(2 * (float) Math.PI * uvs[2 * at]);
            Vectors.put(point.mul(1 << 14).round().div(1 << 14), points, at);
        }
        int[] indices = IntStream.range(0, rings * width)
                .filter(at -> at % width < width - 1)
                .flatMap(at -> IntStream.of(at, at + 1, at + width + 1, at, at + width + 1, at + width))
                .toArray();
        return new Mesh(points, points, uvs, new int[0], new float[0], indices);
    }

    /** Shows an ellipsoid in a node and mesh of its own, with a new material. Returns the node. */
    public int blob(String material, float x, float y, float z, float... radii) {
        Mesh mesh = ball(10).transformed(new Matrix4f()
                .translation(x, y, z)
                .scale(radii[0], radii[1 % radii.length], radii[2 % radii.length]));
        float[] indices = new float[mesh.indices().length];
        IntStream.range(0, indices.length).forEach(i -> indices[i] = (float) mesh.indices()[i]);
        int added = add(
                "meshes",
                "{'primitives': [{'attributes': {'POSITION': %d, 'NORMAL': %d, 'TEXCOORD_0': %d}, 'indices': %d, 'material': %d}]}",
                floats("VEC3", mesh.positions()),
                floats("VEC3", mesh.normals()),
                floats("VEC2", mesh.uvs()),
                accessor("SCALAR", Stored.INT, indices),
                add("materials", "%s", material));
        return show(add("nodes", "{'mesh': %d}", added));
    }

    /** Puts a node in the scene, and returns it. */
    public int show(int node) {
        root.withArray("/scenes/0/nodes").add(node);
        return node;
    }

    /** Appends to a top-level list, and returns the place. */
    public int add(String list, String json, Object... values) {
        return root.withArrayProperty(list)
                        .add(parse(String.format(Locale.ROOT, json, values)))
                        .size()
                - 1;
    }

    /** Sets the value at a JSON pointer. */
    public Gltf set(String pointer, String json, Object... values) {
        JsonPointer place = JsonPointer.compile(pointer);
        JsonNode value = parse(String.format(Locale.ROOT, json, values));
        if (root.at(place.head()) instanceof ArrayNode list) {
            list.set(place.last().getMatchingIndex(), value);
        } else {
            root.withObject(place.head()).set(place.last().getMatchingProperty(), value);
        }
        return this;
    }

    public Gltf attribute(String name, int accessor) {
        return set(PRIMITIVE + "/attributes/" + name, "%d", accessor);
    }

    public int floats(String type, float... values) {
        return accessor(type, Stored.FLOAT, values);
    }

    /** Vectors are padded to four bytes, with a stride. */
    public int accessor(String type, Stored stored, float... values) {
        int width = WIDTHS.get(type);
        int stride = width == 1 ? stored.size : (width * stored.size + 3) / 4 * 4;
        ByteBuffer bytes = ByteBuffer.allocate(values.length / width * stride).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < values.length; i++) {
            int bits = stored == Stored.FLOAT
                    ? Float.floatToIntBits(values[i])
                    : Math.round(values[i] * Math.max(1, stored.unit));
            for (int part = 0; part < stored.size; part++) {
                bytes.put(i / width * stride + i % width * stored.size + part, (byte) (bits >> 8 * part));
            }
        }
        int view = view(bytes.array());
        if (stride != width * stored.size) {
            set("/bufferViews/" + view + "/byteStride", "%d", stride);
        }
        return add(
                "accessors",
                "{'bufferView': %d, 'componentType': %d, 'normalized': %b, 'count': %d, 'type': '%s'}",
                view,
                stored.code,
                stored.unit > 0,
                values.length / width,
                type);
    }

    public int view(byte[] bytes) {
        int view = add("bufferViews", "{'buffer': 0, 'byteOffset': %d, 'byteLength': %d}", data.size(), bytes.length);
        data.writeBytes(Arrays.copyOf(bytes, (bytes.length + 3) / 4 * 4));
        set("/buffers/0/byteLength", "%d", data.size());
        return view;
    }

    /** Embeds a PNG, with a new sampler. */
    public int texture(Path png, String sampler) throws IOException {
        int image = add("images", "{'bufferView': %d, 'mimeType': 'image/png'}", view(Files.readAllBytes(png)));
        return add("textures", "{'source': %d, 'sampler': %d}", image, add("samplers", "%s", sampler));
    }

    /** Adds a clip of one channel, with keys at 0 and 2 seconds. */
    public Gltf animate(int node, String path, String interpolation, int output) {
        add(
                "animations",
                "{'samplers': [{'input': %d, 'output': %d, 'interpolation': '%s'}], 'channels': [{'sampler': 0, 'target': {'node': %d, 'path': '%s'}}]}",
                floats("SCALAR", 0, 2),
                output,
                interpolation,
                node,
                path);
        return this;
    }

    /** As a .glb, or as a .gltf with its data embedded. */
    public Path write(Path file) throws IOException {
        if (!file.toString().endsWith(".glb")) {
            ObjectNode whole = root.deepCopy();
            whole.withObject("/buffers/0")
                    .put(
                            "uri",
                            "data:application/octet-stream;base64,"
                                    + Base64.getEncoder().encodeToString(data.toByteArray()));
            return Files.write(file, JSON.writeValueAsBytes(whole));
        }
        byte[] text = JSON.writeValueAsBytes(root);
        int padded = (text.length + 3) / 4 * 4;
        ByteBuffer glb = ByteBuffer.allocate(28 + padded + data.size()).order(ByteOrder.LITTLE_ENDIAN);
        glb.putInt(0x46546C67)
                .putInt(2)
                .putInt(glb.capacity())
                .putInt(padded)
                .putInt(0x4E4F534A)
                .put(text);
        IntStream.range(text.length, padded).forEach(unused -> glb.put((byte) ' '));
        return Files.write(
                file,
                glb.putInt(data.size())
                        .putInt(0x004E4942)
                        .put(data.toByteArray())
                        .array());
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
