package org.fakefur.core.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.internal.VertexData;
import org.fakefur.core.internal.Opener;
import org.fakefur.fixtures.TestMesh;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FurGroomTest {
    private static final Path STORED = Path.of("src/test/resources/format-1/pup.groom");

    private static FurGroom read(byte[] bytes) throws IOException {
        return FurGroom.read(new ByteArrayInputStream(bytes), "pup.groom");
    }

    private static FurGroom read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aStoredFileOfVersion1StillGivesItsResult() throws IOException {
        FurGroom groom = FurGroom.load(STORED);
        FurMesh mesh = Pup.of(16).builder().groom(groom).build();

        Pup.assertGroomed(mesh, new Matrix4f());
        assertThat(groom.coat().get(FurParameter.HAIR_LENGTH)).isEqualTo(33);
        assertThat(groom.regionCoats()).containsOnlyKeys("crête");
        assertThat(groom.length()).isEqualTo(0.5f);
        assertThat(mesh.metersPerUnit()).isCloseTo(0.5f, within(1e-4f));
    }

    @Test
    void whatIsSavedGivesTheVerySameMesh() throws IOException {
        FurMesh edited = Pup.of(8).builder().build();
        for (FurStroke stroke : Pup.strokes()) {
            edited = edited.brushed(List.of(stroke));
        }
        String text = edited.groom().withCoat(FurPresets.FOX).toJson();
        FurGroom groom = read(text);
        FurMesh loaded = Pup.of(8).builder().groom(groom).build();

        assertThat(groom.coat()).isEqualTo(FurPresets.FOX);
        assertThat(groom.regionCoats()).isEqualTo(Map.of("crête", FurPresets.MANE));
        assertThat(loaded.groom().toJson()).isEqualTo(text);
        for (VertexData data : VertexData.values()) {
            assertThat(Opener.open(loaded).parts().get(0).get(data))
                    .isEqualTo(Opener.open(edited).parts().get(0).get(data));
        }
    }

    @Test
    void itSurvivesReorderingSubdividingAndALostPart() throws IOException {
        FurGroom groom = FurGroom.load(STORED);
        TestMesh pup = Pup.of(16);
        int[] backwards = IntStream.range(0, pup.indices().length)
                .map(at -> pup.indices()[pup.indices().length - 1 - at])
                .toArray();
        TestMesh tailed = pup.plus(TestMesh.ball(6, 0.04f).moved(0, 0, -0.42f));
        for (TestMesh export : List.of(
                new TestMesh(pup.positions(), pup.normals(), backwards)
                        .reversed()
                        .faceted(),
                pup.welded(),
                Pup.of(48),
                Pup.of(10),
                tailed)) {
            Pup.assertGroomed(export.plain().groom(groom).build(), new Matrix4f());
        }
        FurGroom ofTailed = tailed.plain().build().brushed(Pup.strokes()).groom();
        Pup.assertGroomed(pup.plain().groom(ofTailed).build(), new Matrix4f());
        FurGroom ofLaden = pup.plus(TestMesh.ball(8, 0.13f).moved(0, 0.3f, -0.25f))
                .plain()
                .build()
                .brushed(Pup.strokes())
                .groom();
        Pup.assertGroomed(pup.plain().groom(ofLaden).build(), new Matrix4f());
    }

    @Test
    void itSurvivesOtherUnitsAndAxesEvenThroughBones() throws IOException {
        FurGroom groom = FurGroom.load(STORED);
        Matrix4f moved = new Matrix4f().translation(5, 60, 7).scale(100).rotateX((float) Math.PI / 2);
        TestMesh pup = Pup.of(16).moved(moved);
        FurMesh turned = pup.plain()
                .groom(groom.withPlacement(new Vector3f(0, -1, 0), new Vector3f(0, 0, 1), 2))
                .build();
        FurMesh stoodUp = pup.skin(pup.plain(), point -> 0)
                .bones(List.of("root"))
                .standing(new Matrix4fc[] {moved.invert(new Matrix4f())})
                .groom(groom)
                .build();

        Pup.assertGroomed(turned, moved);
        Pup.assertGroomed(stoodUp, moved);
        assertThat(turned.metersPerUnit()).isCloseTo(0.02f, within(1e-5f));
        assertThat(stoodUp.metersPerUnit()).isCloseTo(0.5f, within(1e-4f));
    }

    @Test
    void anotherShapeIsRefused() throws IOException {
        FurGroom groom = FurGroom.load(STORED);
        TestMesh pup = Pup.of(16);
        for (TestMesh other : List.of(
                TestMesh.ball(16, 0.5f),
                TestMesh.sheet(4, (x, y) -> 0f),
                TestMesh.ball(16, 0.2f).moved(new Matrix4f().scale(1, 1.4f, 2.5f)),
                pup.moved(new Matrix4f().scale(1.5f, 1, 1)),
                pup.moved(new Matrix4f().rotateY((float) Math.PI)))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(other.plain().groom(groom)::build)
                    .withMessageContainingAll("pup.groom is for another shape than ball", "% of the length");
        }
    }

    @Test
    void itReadsAsEditorsSaveIt() throws IOException {
        String text = Files.readString(STORED);
        String edited = "\uFEFF// the pup\n" + text.replace("}\n  ]", "},\n  ]");
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            assertThat(read(edited.replace("\n", "\r\n").getBytes(charset)).toJson())
                    .isEqualTo(read(text).toJson());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "groom": 1       | "novelty": 5, "groom": 2 | version 2 is newer
            "groom": 1       | "version": 1             | not a groom file
            "length": 0.5    | "length": -1             | the length in metres
            "length": 0.5,   | ''                       | "length" is missing
            "length": 33     | "length": "long"         | overcoat.length
            "up": [0, 1, 0]  | "up": [0, 0, 1]          | two different axes
            "up": [0, 1, 0]  | "up": [0, 1]             | "up" must be three numbers
            "middle"         | "centre"                 | unknown key "centre"
            "brush": "bare"  | "brush": "razor"         | comb, length, bare or region
            "strength": 0.5  | "strength": 5            | strength
            "points": [      | "points": [1,            | three numbers each
            "points": [      | "points": [1e99, 0, 0,   | finite
            "region": "crête"| "region": "mane"         | has no coat
            "trimmed": false | "trimmed": no            | damaged
            """)
    void damageIsRefusedWithItsLineAndCause(String good, String bad, String cause) throws IOException {
        String text = Files.readString(STORED);
        assertThat(text).contains(good);
        assertThatThrownBy(() -> read(text.replace(good, bad)))
                .isInstanceOf(IOException.class)
                .hasMessageMatching("pup.groom, line \\d+: .*")
                .hasMessageContaining(cause);
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(STORED);
        for (int length = 1; length < whole.length - 1; length += 7) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(cut)).isInstanceOf(IOException.class).hasMessageContaining("cut short");
        }
    }
}
