package org.fakefur.examples.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fakefur.examples.Gltf.PRIMITIVE;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_encodeVertexBuffer;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fakefur.examples.Fixtures;
import org.fakefur.examples.Gltf;
import org.fakefur.examples.Gltf.Stored;
import org.fakefur.examples.context.Natives;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Placement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.BufferUtils;

/** A glTF that contradicts itself or needs too much is refused in one line. */
class BadGltfTest {
    @TempDir
    Path folder;

    private final Gltf gltf = Gltf.triangle();

    /** With one of everything that is read. The accessors are numbered in the order of these lines. */
    @BeforeEach
    void fill() throws IOException {
        gltf.set(PRIMITIVE + "/indices", "%d", gltf.accessor("SCALAR", Stored.BYTE, 0, 1, 2))
                .attribute("TEXCOORD_0", gltf.accessor("VEC2", Stored.UNIT_BYTE, 0, 0, 1, 0, 0, 1))
                .attribute("JOINTS_0", gltf.accessor("VEC4", Stored.BYTE, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0))
                .attribute("WEIGHTS_0", gltf.floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0))
                .attribute("NORMAL", gltf.floats("VEC3", new float[9]))
                .animate(2, "rotation", "LINEAR", gltf.floats("VEC4", 0, 0, 0, 1, 0, 1, 0, 0))
                .animate(0, "weights", "CUBICSPLINE", gltf.floats("SCALAR", 0, 0, 0, 0, 1, 0));
        float[] identities = new float[32];
        IntStream.range(0, 32).forEach(i -> identities[i] = i % 16 % 5 == 0 ? 1 : 0);
        gltf.add("skins", "{'joints': [1, 2], 'inverseBindMatrices': %d}", gltf.floats("MAT4", identities));
        gltf.set("/nodes/0", "{'mesh': 0, 'skin': 0, 'weights': [0.5]}")
                .set(PRIMITIVE + "/material", "0")
                .set("/scene", "0");
        gltf.show(gltf.add(
                "nodes",
                "{'name': 'hip', 'children': [2], 'matrix': [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]}"));
        gltf.add("nodes", "{'translation': [0, 1, 0], 'scale': [1, 1, 1]}");
        gltf.set(
                PRIMITIVE + "/targets",
                "[{'POSITION': %d}]",
                gltf.add(
                        "accessors",
                        "{'componentType': 5126, 'count': 3, 'type': 'VEC3', 'sparse': {'count': 2, 'indices': {'bufferView': 1, 'componentType': 5121}, 'values': {'bufferView': 0}}}"));
        gltf.add(
                "materials",
                "{'alphaMode': 'MASK', 'alphaCutoff': 0.5, 'normalTexture': {'index': 0, 'scale': 2}, 'pbrMetallicRoughness': {'baseColorFactor': [1, 1, 1, 1],"
                        + " 'baseColorTexture': {'index': %d, 'extensions': {'KHR_texture_transform': {'offset': [0, 0], 'rotation': 0}}}}}",
                gltf.texture(Fixtures.png(folder.resolve("a.png"), -1), "{'magFilter': 9728, 'wrapS': 33071}"));
        Natives.MESH_OPTIMIZER.load();
        GltfTest.compress(
                gltf,
                5,
                "EXT_meshopt_compression",
                12,
                "'ATTRIBUTES', 'filter': 'EXPONENTIAL'",
                out -> meshopt_encodeVertexBuffer(out, BufferUtils.createByteBuffer(36), 3, 12));
        gltf.set("/extensionsUsed", "['EXT_meshopt_compression']")
                .set("/extensionsRequired", "['EXT_meshopt_compression']");
        assertThat(loads(gltf.write(folder.resolve("a.glb")), "the whole file")).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /extensionsRequired                  | ['KHR_draco_mesh_compression', 'X_y'] | requires KHR_draco_mesh_compression and X_y
            /asset/version                       | '1.0'    | it is glTF 1.0
            /asset/minVersion                    | '2.1'    | it is glTF 2.1
            /scene                               | 4        | scene 4 is missing
            /nodes/0/mesh                        | 'one'    | nodes[0].mesh has a value
            /nodes/2/children                    | [1]      | node 1 has two parents, or is its own ancestor
            /nodes/2/scale                       | [1, 1]   | the scale of node 2 must be 3 finite numbers
            /skins/0/joints                      | [1]      | on joint 1 of a skin that has 1
            /skins/0/joints                      | [1, 2, 0] | fewer inverse bind matrices than joints
            /buffers/0/byteLength                | 99999    | buffer 0 is cut short
            /buffers/0/uri                       | 'gone.bin' | gone.bin" is missing
            /buffers/0/uri                       | 'data:;base64,*' | buffer 0 is not base64
            /bufferViews/0/byteOffset            | 99999    | buffer view 0 reaches past the end of buffer 0
            /bufferViews/0/byteStride            | 8        | a stride of 8
            /accessors/0/byteOffset              | 4        | accessor 0 (POSITION) reaches past the end
            /accessors/0/type                    | 'VEC2'   | POSITION must be VEC3
            /accessors/0/componentType           | 7        | unknown component type 7
            /accessors/1 | {'bufferView': 2, 'byteOffset': 1, 'componentType': 5121, 'count': 3, 'type': 'SCALAR'} | accessor 1 names a vertex past the 3
            /accessors/2/count                   | 2        | (TEXCOORD_0) has 2 elements for 3 vertices
            /accessors/6/count                   | 1        | (rotation) has 1 elements, but its keys need 2
            /accessors/11/sparse/indices/byteOffset | 2     | reaches past the end of buffer view 1
            /bufferViews/5/extensions/EXT_meshopt_compression/byteLength | 9 | compressed data of buffer view 5 is damaged
            /bufferViews/5/extensions/EXT_meshopt_compression/filter | 'QUATERNION' | cannot be 3 elements of 12 bytes
            """)
    void eachFaultIsNamed(String pointer, String value, String words) throws IOException {
        Path file = gltf.set(pointer, "%s", value).write(folder.resolve("a.glb"));
        assertThatThrownBy(() -> ModelFiles.load(file, warning -> {}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.glb", words);
    }

    @Test
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anyOneWrongValueGivesAModelOrOneLine() throws IOException {
        List<String> pointers = new ArrayList<>();
        collect(gltf.root, "", pointers);
        int refused = 0;
        for (String pointer : pointers) {
            String sound = gltf.root.at(pointer).toString();
            for (String wrong :
                    List.of("null", "-1", "0", "1", "2", "2147483647", "1e39", "'a\\nb'", "[]", "{}", "[null]")) {
                refused += loads(gltf.set(pointer, "%s", wrong).write(folder.resolve("a.glb")), pointer + " = " + wrong)
                        ? 0
                        : 1;
            }
            gltf.set(pointer, "%s", sound);
        }
        assertThat(refused).isBetween(3 * pointers.size(), 10 * pointers.size());
    }

    @Test
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anyDamageToTheHeadersOrTheDataGivesAModelOrOneLine() throws IOException {
        Path file = folder.resolve("a.glb");
        byte[] whole = Files.readAllBytes(file);
        int data = 20 + ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        Random random = new Random(1);
        int refused = 0;
        for (int at = 0; at < whole.length; at = at == 16 ? data : at + 4) {
            for (int wrong : new int[] {-8, -1, 0, 12, Integer.MAX_VALUE, random.nextInt()}) {
                Files.write(
                        file,
                        ByteBuffer.wrap(whole.clone())
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .putInt(at, wrong)
                                .array());
                refused += loads(file, wrong + " at byte " + at) ? 0 : 1;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    /** And is placed and posed. Anything but a one-line refusal fails. */
    private static boolean loads(Path file, String damage) {
        try {
            Model model = Placement.GUESS.apply(
                    ModelFiles.load(
                            file, warning -> assertThat(warning).as(damage).hasLineCount(1)),
                    note -> {});
            model.clips()
                    .forEach(clip -> model.posedPositions(
                            model.skeleton().pose(clip, 1), model.skeleton().morphWeights(clip, 1)));
            return true;
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage())
                    .as(damage)
                    .contains("a.glb")
                    .hasLineCount(1)
                    .doesNotContain("Exception");
            return false;
        } catch (RuntimeException e) {
            throw new AssertionError(damage, e);
        }
    }

    private static void collect(JsonNode node, String pointer, List<String> pointers) {
        List<String> steps = new ArrayList<>();
        node.fieldNames().forEachRemaining(steps::add);
        IntStream.range(0, node.isArray() ? node.size() : 0).forEach(i -> steps.add(Integer.toString(i)));
        for (String step : steps) {
            pointers.add(pointer + "/" + step);
            collect(node.at("/" + step), pointer + "/" + step, pointers);
        }
    }
}
