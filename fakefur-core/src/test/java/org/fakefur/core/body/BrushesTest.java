package org.fakefur.core.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.body.internal.HairRoots;
import org.fakefur.core.body.internal.PartData;
import org.fakefur.core.body.internal.VertexData;
import org.fakefur.core.internal.Morph;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.fixtures.TestMesh;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrushesTest {
    private static final Matrix4fc UNMOVED = new Matrix4f();

    @ParameterizedTest
    @ValueSource(ints = {6, 40})
    void eachBrushIsAsSharpOnACoarseMeshWithNoUvsAsOnAFineOne(int rings) {
        Pup.assertGroomed(Pup.of(rings).plain().build().brushed(Pup.strokes()), UNMOVED);
    }

    @Test
    void oneSideCanBeBrushedThoughBothShareTheirUvs() {
        TestMesh pup = Pup.of(8);
        FurMesh mesh = pup.plain()
                .uvs(pup.each(point -> new float[] {point.z, point.y}))
                .build()
                .brushed(List.of(FurStroke.bare(Pup.points(Pup.FLANK), 0.04f, 1, 0)));

        assertThat(Pup.hairShare(mesh, Pup.FLANK)).isZero();
        assertThat(Pup.hairShare(mesh, Pup.OTHER_FLANK)).isCloseTo(1, within(1e-4f));
        FurMesh.Part part = mesh.parts().get(0);
        float[] positions = part.positions();
        float[] uvs = part.uvs();
        assertThat(IntStream.range(0, uvs.length / 2))
                .hasSizeGreaterThan(pup.vertexCount())
                .allMatch(vertex -> Math.abs(uvs[2 * vertex] - positions[3 * vertex + 2]) < 1e-5);
    }

    @Test
    void theFarSideOfAnEarIsSpared() {
        FurMesh ear = TestMesh.ball(12, 0.3f)
                .moved(new Matrix4f().scale(0.03f, 1, 1))
                .plain()
                .build()
                .brushed(List.of(FurStroke.bare(new float[] {0.009f, 0, 0}, 0.08f, 1, 0)));

        assertThat(Pup.hairShare(ear, new Vector3f(0.009f, 0, 0))).isZero();
        assertThat(Pup.hairShare(ear, new Vector3f(-0.009f, 0, 0))).isCloseTo(1, within(1e-4f));
    }

    @Test
    void splittingLeavesNoCrackEvenAtSeams() {
        FurMesh.Part part = Pup.of(6)
                .faceted()
                .plain()
                .build()
                .brushed(Pup.strokes())
                .parts()
                .get(0);
        int[] welded = new TestMesh(part.positions(), part.normals(), part.indices())
                .welded()
                .indices();
        Set<List<Integer>> edges = IntStream.range(0, welded.length)
                .mapToObj(at -> List.of(welded[at], welded[at / 3 * 3 + (at + 1) % 3]))
                .collect(Collectors.toSet());

        assertThat(welded.length).isGreaterThan(3 * Pup.of(6).indices().length);
        assertThat(edges).allMatch(edge -> edges.contains(List.of(edge.get(1), edge.get(0))));
    }

    @Test
    void newVerticesFollowTheBonesAndMorphs() {
        TestMesh pup = Pup.of(6);
        FurMesh mesh = pup.skin(pup.plain(), point -> point.x > -0.01 ? 1 : 0)
                .morph("fat", pup.each(point -> new float[] {point.x, 0, 0}))
                .bones(List.of("right", "left"))
                .build()
                .brushed(Pup.strokes());
        PartData part = Opener.open(mesh).parts().get(0);
        float[] offsets = new float[Morph.FLOATS * part.vertexCount()];
        part.morphs.get(0).addTo(offsets, 0, 1);

        assertThat(part.vertexCount()).isGreaterThan(2 * pup.vertexCount());
        for (int vertex = pup.vertexCount(); vertex < part.vertexCount(); vertex++) {
            float x = part.get(VertexData.POSITIONS)[3 * vertex];
            assertThat(offsets[Morph.FLOATS * vertex]).isCloseTo(x, within(1e-5f));
            if (Math.abs(x) > 0.15) {
                assertThat(part.get(VertexData.JOINTS)[4 * vertex]).isEqualTo(x > 0 ? 1 : 0);
                assertThat(part.get(VertexData.WEIGHTS)[4 * vertex]).isCloseTo(1, within(1e-5f));
            }
        }
    }

    @Test
    void theMeshThatWasBrushedAndItsSavesStayAsTheyWere() {
        FurMesh plain = Pup.of(6).builder().build();
        float[] trims = plain.parts().get(0).trims();
        float[] combs = plain.parts().get(0).combs();
        FurGroom groom = plain.brushed(Pup.strokes()).groom();
        FurMesh groomed = Pup.of(6).builder().groom(groom).build();

        assertThat(plain.parts().get(0).trims()).isEqualTo(trims);
        assertThat(plain.parts().get(0).combs()).isEqualTo(combs);
        assertThat(new FurCharacter(plain.paintMesh()).snapshot().fits(groomed.paintMesh()))
                .isTrue();
    }

    @Test
    void aBareStrokeAndARegionCanBeTakenBack() {
        FurMesh mesh = Pup.of(8)
                .plain()
                .build()
                .brushed(Pup.strokes())
                .brushed(List.of(
                        FurStroke.bare(Pup.points(Pup.FLANK), 0.1f, 0, 0),
                        FurStroke.region(Pup.points(Pup.CROWN), 0.15f, 0, "crête", FurPresets.MANE)));

        assertThat(Pup.read(mesh, VertexData.TRIMS, Pup.FLANK)).containsExactly(new float[] {1, 1}, within(1e-4f));
        assertThat(Pup.read(mesh, VertexData.REGIONS, Pup.CROWN)[0]).isZero();
    }

    @Test
    void aRegionGrowsFurOnAPieceThatWasGuessedBare() {
        Vector3f tuft = new Vector3f(0, 0.26f, -0.2f);
        TestMesh pup = Pup.of(8).plus(TestMesh.ball(6, 0.02f).moved(0, 0.24f, -0.2f));
        FurMesh guessed = pup.plain().trimmed(true).build();
        FurMesh brushed =
                guessed.brushed(List.of(FurStroke.region(Pup.points(tuft), 0.02f, 1, "tuft", FurPresets.MANE)));
        Function<Float, FurMesh> within = radius -> pup.plain()
                .trimmed(true)
                .region("tuft", FurRegion.ofCapsule(tuft, tuft, radius))
                .build();

        assertThat(Pup.hairShare(guessed, tuft)).isZero();
        assertThat(Pup.hairShare(brushed, tuft)).isGreaterThan(0.99f);
        assertThat(HairRoots.grow(Opener.open(brushed), 0).get(0).count()).isPositive();
        assertThat(Pup.hairShare(within.apply(0.05f), tuft)).isGreaterThan(0.99f);
        assertThat(Pup.hairShare(within.apply(0.3f), tuft))
                .as("as an eye in a mane")
                .isZero();
    }

    @Test
    void badStrokesAreNamed() {
        float[] point = Pup.points(Pup.BACK);
        FurMesh mesh = Pup.of(6).plain().build();
        Map.<String, Runnable>of(
                        "three numbers each",
                        () -> FurStroke.comb(new float[4], 1),
                        "point",
                        () -> FurStroke.comb(new float[] {0, Float.NaN, 0}, 1),
                        "radius",
                        () -> FurStroke.bare(point, 0, 1, 0),
                        "amount",
                        () -> FurStroke.length(point, 1, 2),
                        "margin",
                        () -> FurStroke.bare(point, 1, 1, -1),
                        "strength",
                        () -> FurStroke.comb(point, 1).withStrength(-1),
                        "at most 4",
                        () -> mesh.brushed(Stream.of("a", "b", "c", "d", "e")
                                .map(name -> FurStroke.region(point, 0.1f, 1, name, FurPresets.MANE))
                                .toList()))
                .forEach((words, wrong) -> assertThatIllegalArgumentException()
                        .isThrownBy(wrong::run)
                        .withMessageContaining(words));
    }
}
