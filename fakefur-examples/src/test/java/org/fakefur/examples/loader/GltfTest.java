package org.fakefur.examples.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fakefur.examples.Gltf.PRIMITIVE;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.*;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import org.fakefur.examples.Fixtures;
import org.fakefur.examples.Gltf;
import org.fakefur.examples.Gltf.Stored;
import org.fakefur.examples.context.Natives;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Surface;
import org.fakefur.gl.FurMap;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.BufferUtils;

/** Sound glTF, in each of the ways that the specification lets it be stored. */
class GltfTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private Model load(Gltf gltf) throws IOException {
        return ModelFiles.load(gltf.write(folder.resolve("a.glb")), warnings::add);
    }

    private Part part(Gltf gltf) throws IOException {
        return load(gltf).parts().get(0);
    }

    private static float[] posed(Model model, float seconds) {
        return model.posedPositions(
                model.skeleton().pose(model.clip("0"), seconds),
                model.skeleton().morphWeights(model.clip("0"), seconds));
    }

    private static void assertNear(float[] actual, float tolerance, float... expected) {
        assertThat(actual).containsExactly(expected, within(tolerance));
    }

    /** A triangle whose second corner is 40% on joint 1, which node 2 is, and whose third is wholly so. */
    private static Gltf skinned(Stored weights) {
        Gltf gltf = Gltf.triangle().set("/nodes/0/skin", "0");
        gltf.add(
                "skins",
                "{'joints': [%d, %d]}",
                gltf.show(gltf.add("nodes", "{'name': 'bone'}")),
                gltf.show(gltf.add("nodes", "{'name': 'bone'}")));
        return gltf.attribute("JOINTS_0", gltf.accessor("VEC4", Stored.BYTE, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0))
                .attribute("WEIGHTS_0", gltf.accessor("VEC4", weights, 1, 0, 0, 0, 0.4f, 0.6f, 0, 0, 1, 0, 0, 0));
    }

    @ParameterizedTest
    @EnumSource(names = {"FLOAT", "UNIT_BYTE", "UNIT_SHORT"})
    void uvsColoursAndWeightsMayBeIntegersAndBonesMayShareAName(Stored stored) throws IOException {
        Gltf gltf = skinned(stored);
        gltf.attribute("TEXCOORD_0", gltf.accessor("VEC2", stored, 0, 0, 1, 0.2f, 0.6f, 1))
                .attribute("COLOR_0", gltf.accessor("VEC4", stored, 1, 0, 0, 1, 0, 0.8f, 0, 1, 0, 0, 0.2f, 1))
                .animate(2, "translation", "LINEAR", gltf.floats("VEC3", 0, 0, 0, 0, 0, 2));
        Model model = load(gltf);
        assertNear(model.parts().get(0).mesh().uvs(), 1e-5f, 0, 1, 1, 0.8f, 0.6f, 0);
        assertNear(model.parts().get(0).colors(), 1e-5f, 1, 0, 0, 0, 0.8f, 0, 0, 0, 0.2f);
        assertThat(model.parts().get(0).surface().color())
                .as("it leaves the colours as they are")
                .isEqualTo(new Vector3f(1));
        assertNear(posed(model, 1), 1e-5f, 0, 0, 0, 1, 0, 0.4f, 0, 1, 1);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"FLOAT", "SIGNED_UNIT_BYTE", "SIGNED_UNIT_SHORT"})
    void rotationsMayBeIntegersAndTurnTheShortWayKeepingAMirror(Stored stored) throws IOException {
        Gltf gltf = Gltf.triangle().set("/nodes/0/scale", "[1, -2, 1]");
        gltf.animate(0, "rotation", "LINEAR", gltf.accessor("VEC4", stored, 0, 0, 0, 1, 0, 0, -0.7071f, -0.7071f));
        assertNear(posed(load(gltf), 2 / 3f), 1e-3f, 0, 0, 0, 0.866f, 0.5f, 0, 1, -1.732f, 0);
    }

    @ParameterizedTest
    @CsvSource({"SHORT, 1000, 0.001", "SIGNED_UNIT_SHORT, 0.5, 2", "SIGNED_UNIT_BYTE, 1, 1"})
    void positionsAndNormalsMayBeQuantized(Stored stored, float one, float scale) throws IOException {
        Gltf gltf = Gltf.triangle()
                .set("/extensionsRequired", "['KHR_mesh_quantization']")
                .set("/nodes/0/scale", "[%f, %<f, %<f]", scale);
        gltf.attribute("POSITION", gltf.accessor("VEC3", stored, 0, 0, 0, -one, 0, 0, 0, one, 0))
                .attribute(
                        "NORMAL", gltf.accessor("VEC3", Stored.SIGNED_UNIT_BYTE, 0, 0, -1, 0, 0, -1, 0, 0.6f, -0.8f));
        Mesh mesh = part(gltf).mesh();
        assertNear(mesh.positions(), 1e-4f, 0, 0, 0, -1, 0, 0, 0, 1, 0);
        assertNear(mesh.normals(), 0.01f, 0, 0, -1, 0, 0, -1, 0, 0.6f, -0.8f);
    }

    @Test
    void aSparseAccessorChangesInterleavedDataOrZeros() throws IOException {
        Gltf gltf = Gltf.of(9, 9, 9, 0, 0, 0, 9, 9, 9, 1, 0, 0, 9, 9, 9, 0, 1, 0)
                .set("/bufferViews/0/byteStride", "24")
                .set(
                        "/accessors/0",
                        "{'bufferView': 0, 'byteOffset': 12, 'componentType': 5126, 'count': 3, 'type': 'VEC3'}");
        gltf.set(
                "/accessors/0/sparse",
                "{'count': 1, 'indices': {'bufferView': %d, 'componentType': 5121}, 'values': {'bufferView': %d, 'byteOffset': 4}}",
                gltf.view(new byte[] {2}),
                gltf.floats("SCALAR", 9, 0, 5, 0) + 1);
        assertThat(part(gltf).mesh().positions()).containsExactly(0, 0, 0, 1, 0, 0, 0, 5, 0);
        assertThat(part(gltf.set("/accessors/0/bufferView", "null")).mesh().positions())
                .containsExactly(0, 0, 0, 0, 5, 0);
    }

    @ParameterizedTest
    @CsvSource({"5, '[0, 1, 2, 2, 1, 3]'", "6, '[0, 1, 2, 0, 2, 3]'"})
    void stripsAndFansBecomeTriangles(int mode, String indices) throws IOException {
        Gltf gltf = Gltf.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 1).set(PRIMITIVE + "/mode", "%d", mode);
        assertThat(Arrays.toString(part(gltf).mesh().indices())).isEqualTo(indices);
    }

    @ParameterizedTest
    @CsvSource({"EXT_meshopt_compression, TRIANGLES", "KHR_meshopt_compression, INDICES"})
    void compressedViewsAreDecodedAndFiltered(String extension, String mode) throws IOException {
        Natives.MESH_OPTIMIZER.load();
        Gltf gltf = Gltf.triangle().set("/extensionsRequired", "['%s']", extension);
        gltf.add("buffers", "{'byteLength': 100}");
        ByteBuffer positions = BufferUtils.createByteBuffer(36);
        meshopt_encodeFilterExp(
                positions,
                3,
                12,
                20,
                BufferUtils.createFloatBuffer(9).put(0, new float[] {0, 0, 0, 3, 0, 0, 0, 0.3f, 0}),
                meshopt_EncodeExpSeparate);
        ByteBuffer normals = BufferUtils.createByteBuffer(12);
        meshopt_encodeFilterOct(
                normals, 3, 4, 8, BufferUtils.createFloatBuffer(12).put(0, new float[] {
                    0, 0, 1, 0, 0, 0.6f, 0.8f, 0, -1, 0, 0, 0
                }));
        var indices = BufferUtils.createIntBuffer(3).put(0, new int[] {0, 1, 2});
        compress(
                gltf,
                0,
                extension,
                12,
                "'ATTRIBUTES', 'filter': 'EXPONENTIAL'",
                out -> meshopt_encodeVertexBuffer(out, positions, 3, 12));
        gltf.attribute("NORMAL", gltf.accessor("VEC3", Stored.SIGNED_UNIT_BYTE, new float[9]));
        compress(
                gltf,
                2,
                extension,
                4,
                "'ATTRIBUTES', 'filter': 'OCTAHEDRAL'",
                out -> meshopt_encodeVertexBuffer(out, normals, 3, 4));
        gltf.set(PRIMITIVE + "/indices", "%d", gltf.accessor("SCALAR", Stored.INT, 0, 0, 0));
        compress(
                gltf,
                4,
                extension,
                4,
                "'" + mode + "'",
                out -> mode.equals("INDICES")
                        ? meshopt_encodeIndexSequence(out, indices)
                        : meshopt_encodeIndexBuffer(out, indices));
        Mesh mesh = part(gltf).mesh();
        assertNear(mesh.positions(), 1e-4f, 0, 0, 0, 3, 0, 0, 0, 0.3f, 0);
        assertNear(mesh.normals(), 0.02f, 0, 0, 1, 0, 0.6f, 0.8f, -1, 0, 0);
        assertThat(warnings).isEmpty();
    }

    /** Replaces a view of three elements with one in buffer 1, which has no data. */
    static void compress(
            Gltf gltf, int view, String extension, int stride, String mode, ToLongFunction<ByteBuffer> encoder) {
        ByteBuffer out = BufferUtils.createByteBuffer(1000);
        String packed = "/bufferViews/" + gltf.view(GltfFile.toArray(out.limit((int) encoder.applyAsLong(out))));
        gltf.set("/bufferViews/" + view + "/buffer", "1")
                .set(
                        "/bufferViews/" + view + "/extensions/" + extension,
                        "{'buffer': 0, 'byteOffset': %s, 'byteLength': %d, 'byteStride': %d, 'count': 3, 'mode': %s}",
                        gltf.root.at(packed + "/byteOffset"),
                        out.limit(),
                        stride,
                        mode);
    }

    @Test
    void oneMeshMayWearTwoSkins() throws IOException {
        Gltf gltf = skinned(Stored.FLOAT);
        int far = gltf.show(gltf.add("nodes", "{'translation': [0, 0, 7]}"));
        gltf.show(gltf.add("nodes", "{'mesh': 0, 'skin': %d}", gltf.add("skins", "{'joints': [%d, %<d]}", far)));
        Model model = load(gltf);
        assertNear(
                model.posedPositions(model.skeleton().pose(null, 0)),
                1e-5f,
                0,
                0,
                0,
                1,
                0,
                0,
                0,
                1,
                0,
                0,
                0,
                7,
                1,
                0,
                7,
                0,
                1,
                7);
    }

    @Test
    void verticesInOnePlaceStayApartIfTheirBonesDiffer() throws IOException {
        Gltf gltf = skinned(Stored.FLOAT);
        gltf.attribute("POSITION", gltf.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 0, 0));
        assertThat(part(gltf).mesh().vertexCount()).isEqualTo(3);
        assertThat(part(gltf.set("/nodes/0/skin", "null")).mesh().vertexCount()).isEqualTo(2);
    }

    @Test
    void aSecondSetOfWeightsCountsAndTheLightestGo() throws IOException {
        Gltf gltf = skinned(Stored.FLOAT);
        gltf.attribute("JOINTS_1", gltf.accessor("VEC4", Stored.BYTE, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0))
                .attribute("WEIGHTS_1", gltf.floats("VEC4", 0.01f, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0))
                .animate(2, "translation", "LINEAR", gltf.floats("VEC3", 0, 0, 0, 0, 0, 2));
        assertThat(posed(load(gltf), 1)[2]).isCloseTo(0.75f, within(1e-5f));
        assertThat(warnings).singleElement().asString().contains("four heaviest");
    }

    // The spline leaves 0 at 3 a second, and arrives at 2 at -1 a second.
    @ParameterizedTest
    @CsvSource({"STEP, 0", "LINEAR, 0.5", "CUBICSPLINE, 1.25"})
    void eachInterpolationHasItsOwnCurve(String interpolation, float atHalfASecond) throws IOException {
        Gltf gltf = Gltf.triangle();
        float[] keys = interpolation.equals("CUBICSPLINE")
                ? new float[] {9, 9, 9, 0, 0, 0, 3, 0, 0, -1, 0, 0, 2, 0, 0, 9, 9, 9}
                : new float[] {0, 0, 0, 2, 0, 0};
        Model model = load(gltf.animate(0, "translation", interpolation, gltf.floats("VEC3", keys)));
        assertThat(posed(model, 0.5f)[0]).isCloseTo(atHalfASecond, within(1e-5f));
        assertThat(posed(model, 2)[0]).isCloseTo(2, within(1e-5f));
    }

    @Test
    void eachNodeHasItsOwnMorphWeightsAtRestAndInAClip() throws IOException {
        Gltf gltf = Gltf.triangle().set("/meshes/0/weights", "[0.5, 0]").set("/nodes/0/scale", "[1, 2, 1]");
        gltf.set(
                PRIMITIVE + "/targets",
                "[{'POSITION': %d}, {'POSITION': %d}]",
                gltf.floats("VEC3", 0, 0, 0, 0, 0, 0, 0, 1, 0),
                gltf.floats("VEC3", 0, 0, 1, 0, 0, 0, 0, 0, 0));
        int second = gltf.show(gltf.add("nodes", "{'mesh': 0, 'weights': [0, 1]}"));
        Model model = load(
                gltf.animate(second, "weights", "LINEAR", gltf.accessor("SCALAR", Stored.UNIT_BYTE, 0, 0, 1, 0.4f)));
        assertNear(
                model.posedPositions(model.skeleton().pose(null, 0)),
                1e-5f,
                0,
                0,
                0,
                1,
                0,
                0,
                0,
                3,
                0,
                0,
                0,
                1,
                1,
                0,
                0,
                0,
                1,
                0);
        assertNear(posed(model, 1), 1e-5f, 0, 0, 0, 1, 0, 0, 0, 3, 0, 0, 0, 0.2f, 1, 0, 0, 0, 1.5f, 0);
    }

    @Test
    void aNormalMapComesWithItsScaleUvSetAndMirroredTangents() throws IOException {
        Gltf gltf = Gltf.triangle().set(PRIMITIVE + "/material", "0").set("/nodes/0/scale", "[-1, 1, 1]");
        gltf.add(
                "materials",
                "{'normalTexture': {'index': %d, 'texCoord': 1, 'scale': 0}}",
                gltf.texture(Fixtures.png(folder.resolve("n.png"), 0xFFC040D0), "{}"));
        gltf.attribute("NORMAL", gltf.floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1))
                .attribute("TANGENT", gltf.floats("VEC4", 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1))
                .attribute("TEXCOORD_0", gltf.floats("VEC2", new float[6]))
                .attribute("TEXCOORD_1", gltf.floats("VEC2", 0, 1, 1, 1, 0, 0));
        Part part = part(gltf);
        assertThat(part.surface().maps().get(FurMap.NORMAL).image().get(0, 0)).isEqualTo(0xFF8080FF);
        assertNear(part.mesh().uvs(), 0, 0, 0, 1, 0, 0, 1);
        assertNear(Arrays.copyOf(part.tangents(), 4), 0, -1, 0, 0, -1);
    }

    @ParameterizedTest
    @CsvSource({"norm, ff8080ff, true", "map_Bump, ff8080ff, true", "map_Bump, ff808080, false"})
    void anObjsNormalMapIsReadAndItsHeightMapWarns(String statement, String pixel, boolean isNormalMap)
            throws IOException {
        Fixtures.png(folder.resolve("n.png"), Integer.parseUnsignedInt(pixel, 16));
        Files.writeString(folder.resolve("square.mtl"), "newmtl coat\n" + statement + " n.png\n");
        Model model = ModelFiles.load(Files.writeString(folder.resolve("a.obj"), Fixtures.SQUARE_OBJ), warnings::add);
        assertThat(model.parts().get(0).surface().maps().containsKey(FurMap.NORMAL))
                .isEqualTo(isNormalMap);
        assertThat(warnings).hasSize(isNormalMap ? 0 : 1).allMatch(warning -> warning.contains("height maps"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'alphaMode': 'OPAQUE'                                                          | 0.1 | 1   | 0
            'alphaMode': 'BLEND'                                                           | 0.1 | 0.1 | 0.5
            'alphaMode': 'BLEND'                                                           | 0.9 | 1   | 0.5
            'alphaMode': 'MASK', 'alphaCutoff': 0.4                                        | 0.8 | 1   | 0.5
            'alphaMode': 'MASK'                                                            | 0.2 | 0   | 1
            'extensions': {'KHR_materials_transmission': {'transmissionFactor': 0.75}}     | 1   | 0.25 | 0
            """)
    void alphaAndTransmissionGiveAnOpacityAndACutoff(String mode, float alpha, float opacity, float cutoff)
            throws IOException {
        Gltf gltf = new Gltf();
        gltf.blob("{" + mode + ", 'pbrMetallicRoughness': {'baseColorFactor': [1, 1, 1, " + alpha + "]}}", 0, 0, 0, 1);
        assertThat(part(gltf).surface().opacity())
                .as("with nothing else to see")
                .isEqualTo(1);
        gltf.blob("{}", 0, 0, 0, 0.5f);
        Surface surface = part(gltf).surface();
        assertNear(new float[] {surface.opacity(), surface.alphaCutoff()}, 1e-6f, opacity, cutoff);
    }

    @Test
    void allThatIsLeftOutIsNamedInOneWarning() throws IOException {
        Gltf gltf = Gltf.triangle()
                .set("/extensionsUsed", "['KHR_lights_punctual', 'KHR_texture_transform']")
                .set(PRIMITIVE + "/material", "0");
        gltf.add("materials", "{'emissiveFactor': [1, 0, 0], 'occlusionTexture': {'index': 0}}");
        gltf.show(gltf.add(
                "nodes",
                "{'camera': 0, 'mesh': %d}",
                gltf.add("meshes", "{'primitives': [{'mode': 1, 'attributes': {'POSITION': 0}}]}")));
        gltf.add("scenes", "{'nodes': [%d]}", gltf.add("nodes", "{'mesh': 0}"));
        assertThat(load(gltf.animate(0, "pointer", "LINEAR", 0)).triangleCount())
                .isEqualTo(1);
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains(
                        "a.glb",
                        "KHR_lights_punctual",
                        "emitted light",
                        "occlusion maps",
                        "cameras",
                        "points and lines",
                        "other scenes",
                        "animations of")
                .doesNotContain("KHR_texture_transform");
    }

    @Test
    void whatExportersCommonlyGetSlightlyWrongStillLoads() throws IOException {
        Gltf gltf = Gltf.triangle()
                .set("/scenes", "[]")
                .set("/animations", "[]")
                .set("/nodes/0/children", "[]")
                .set("/nodes/0/rotation", "[0, 0, 0, 1.0000001]")
                .set("/nodes/0/madeUp", "3");
        gltf.attribute("NORMAL", gltf.floats("VEC3", Float.NaN, 0, 0, 0, 0, 1, 0, 0, 1));
        assertNear(part(gltf).mesh().positions(), 1e-5f, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }
}
