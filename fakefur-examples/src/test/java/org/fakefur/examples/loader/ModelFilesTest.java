package org.fakefur.examples.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.fakefur.examples.Fixtures;
import org.fakefur.examples.files.BadInputException;
import org.fakefur.examples.files.InputFiles;
import org.fakefur.examples.model.Axis;
import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Placement;
import org.fakefur.gl.FurMap;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelFilesTest {
    private static final int GREEN = 0xFF00FF00;

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private Model load(Path file) {
        return ModelFiles.load(file, warnings::add);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private String gltf() throws IOException {
        return Fixtures.gltf(Files.readAllBytes(Fixtures.png(folder.resolve("green.png"), GREEN)));
    }

    private static int firstTexel(Model model) {
        return model.parts().get(0).surface().maps().get(FurMap.COLOR).image().get(0, 0);
    }

    @ParameterizedTest
    @CsvSource({"gltf2, copy.gltf", "glb2, copy.glb", "fbx, copy.fbx", "fbxa, copy.fbx"})
    void everyFormatKeepsMaterialsTexturesSkinAndClip(String format, String name) throws IOException {
        if (format.equals("fbxa")) {
            Fixtures.png(folder.resolve("0.png"), GREEN); // Assimp cannot read back what it embeds in text FBX.
        }
        // Unscaled, because the FBX exporter takes the pose that it finds as the bind pose.
        Model model = load(Exports.convert(
                write(
                        "rig.gltf",
                        gltf().replace("[3, 3, 3]", "[1, 1, 1]")
                                .replace("\"samplers\"", "\"name\": \"wave\", \"samplers\"")),
                format,
                folder.resolve(name)));
        assertThat(model.parts()).hasSize(2);
        assertThat(firstTexel(model)).isEqualTo(GREEN);
        assertThat(model.parts().get(1).surface().color()).isEqualTo(new Vector3f(0, 0, 1));
        Clip clip = model.clip("WAVE");
        float[] posed =
                model.parts().get(0).mesh().posedPositions(model.skeleton().pose(clip, clip.duration() / 2));
        assertThat(posed).containsExactly(new float[] {0, 0, 0, 1, 0, 0, 1, 1, 0}, within(0.02f));
        // Assimp declares extensions of its own in the glTF that it writes.
        assertThat(warnings)
                .hasSize(format.startsWith("gl") ? 1 : 0)
                .allMatch(warning -> warning.endsWith(
                        "left out: the extension KHR_materials_volume, the extension FB_ngon_encoding"));
    }

    @Test
    void bakesUvTransformsAndMirroringAndMakesNormals() throws IOException {
        Model model = load(write("rig.gltf", gltf()));
        assertThat(model.parts().get(0).mesh().uvs())
                .containsExactly(new float[] {0.25f, 0.5f, 0.25f, 2.5f, 4.25f, 0.5f}, within(1e-5f));
        Mesh mirrored = model.parts().get(1).mesh();
        assertThat(mirrored.indices()).containsExactly(1, 0, 2);
        assertThat(mirrored.normals()).containsExactly(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1}, within(1e-6f));
        assertThat(model.clip("0").duration()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-8, false", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void textModelsLoadAsWindowsSavesThem(String encoding, boolean byteOrderMark) throws IOException {
        Path home = folder.resolve("mon chien \u00e9");
        Fixtures.png(home.resolve("Maps/pelage dor\u00e9.PNG"), GREEN);
        Map<String, String> files = Map.of(
                "a b.OBJ",
                Fixtures.SQUARE_OBJ,
                "square.mtl",
                "newmtl coat\nKd 0 0 0\nmap_Kd maps\\pelage dor\u00e9.png\n",
                "rig.gltf",
                gltf());
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(
                    home.resolve(file.getKey()),
                    (byteOrderMark ? "\uFEFF" : "") + file.getValue().replace("\n", " \r\n"),
                    Charset.forName(encoding));
        }
        Model obj = load(InputFiles.path(home + "\\a b.OBJ"));
        assertThat(obj.triangleCount()).isEqualTo(2);
        assertThat(obj.parts().get(0).surface().color()).isEqualTo(new Vector3f(1));
        assertThat(List.of(firstTexel(obj), firstTexel(load(home.resolve("rig.gltf")))))
                .containsOnly(GREEN);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a%20b+c.png", "C:\\\\Users\\\\artist\\\\a b+c.png"})
    void findsATextureByItsEncodedOrForeignPath(String uri) throws IOException {
        Fixtures.png(folder.resolve("a b+c.png"), GREEN);
        assertThat(firstTexel(load(
                        write("rig.gltf", gltf().replaceFirst("data:image[^\"]*", Matcher.quoteReplacement(uri))))))
                .isEqualTo(GREEN);
    }

    @Test
    void aMissingTextureOrMaterialFileWarns() throws IOException {
        Path obj = write("a.obj", Fixtures.SQUARE_OBJ);
        assertThat(load(obj).triangleCount()).isEqualTo(2);
        write("square.mtl", "newmtl coat\nmap_Kd gone.png\n");
        assertThat(load(obj).parts().get(0).surface().maps()).isEmpty();
        assertThat(warnings)
                .satisfiesExactly(
                        first -> assertThat(first).contains("square.mtl", "missing"),
                        second -> assertThat(second).contains("gone.png", "missing"));
    }

    @ParameterizedTest
    @CsvSource({"gltf2, cut.gltf", "glb2, cut.glb", "fbx, cut.fbx"})
    void aFileCutAnywhereIsRefused(String format, String name) throws IOException {
        Path file = Exports.convert(write("rig.gltf", gltf()), format, folder.resolve(name));
        byte[] whole = Files.readAllBytes(file);
        for (int percent = 3; percent < 97; percent += 3) {
            Files.write(file, Arrays.copyOf(whole, whole.length * percent / 100));
            assertThatThrownBy(() -> load(file))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll(name, "cut short");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"f 1/1 2/2", "f 1/1 2/2 3/", "f 1/1 2/2 3", "v 1 0", "f"})
    void anObjCutInsideAStatementIsRefused(String lastLine) {
        assertThatThrownBy(() -> load(write("cut.obj", Fixtures.SQUARE_OBJ + lastLine)))
                .hasMessageContaining("cut short");
    }

    @Test
    void anObjNeedsNoFinalLineBreak() throws IOException {
        assertThat(load(write("a.obj", Fixtures.SQUARE_OBJ.strip())).triangleCount())
                .isEqualTo(2);
    }

    @Test
    void aMissingOrShortBufferIsRefused() throws IOException {
        Path file = write("rig.gltf", gltf().replaceFirst("data:application[^\"]*", "rig.bin"));
        assertThatThrownBy(() -> load(file)).hasMessageContaining("\"rig.bin\" is missing");
        Files.write(folder.resolve("rig.bin"), new byte[100]);
        assertThatThrownBy(() -> load(file)).hasMessageContaining("cut short");
    }

    @Test
    void sizesPastTheLimitsAreRefusedFromTheirHeaders() throws IOException {
        assertThatThrownBy(() -> load(write("huge.gltf", gltf().replaceFirst("\"count\": 3", "\"count\": 2000000000"))))
                .hasMessageContaining("past the limit");
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("huge.obj").toFile(), "rw")) {
            sparse.setLength(257L << 20);
        }
        assertThatThrownBy(() -> load(folder.resolve("huge.obj"))).hasMessageContaining("limit of 256 MB");
    }

    @Test
    void placementGoesBySkinnedPositionsAndSaysWhatItGuessed() throws IOException {
        Model model = load(write("rig.gltf", gltf()));
        Model placed = new Placement(null, Axis.PLUS_X, null).apply(model, warnings::add);
        Bounds bounds = Bounds.of(placed.posedPositions(placed.skeleton().pose(null, 0)));
        assertThat(bounds.min().distance(0, 0, -2) + bounds.max().distance(0, 3, 2))
                .isLessThan(1e-5f);
        Model scaled = new Placement(0.5f, Axis.PLUS_Y, Axis.MINUS_X).apply(model, warnings::add);
        assertThat(Bounds.of(scaled.posedPositions(scaled.skeleton().pose(null, 0)))
                        .size()
                        .distance(0, 0.5f, 0.375f))
                .isLessThan(1e-5f);
        Placement.GUESS.apply(model.transformed(new Matrix4f().scale(100)), warnings::add);
        assertThat(warnings)
                .containsExactly("guessed --length 4.00 --up +y", "guessed --length 0.800 --forward -x --up +y");
    }
}
