package org.fakefur.core.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fakefur.fixtures.TestMesh.at;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.core.paint.SnapshotException;
import org.fakefur.fixtures.TestMesh;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a mesh comes, its triangles and normals face outwards, and its coat has no hard edges. */
class MeshFacingTest {
    private static final TestMesh BALL = TestMesh.ball(8, 1);
    private static final TestMesh HALF = BALL.only(point -> point.x >= 0);
    private static final TestMesh MIRRORED = HALF.moved(new Matrix4f().scaling(-1, 1, 1));
    /** As the inside of an ear: it faces its own centre. */
    private static final TestMesh BOWL =
            BALL.only(point -> point.y > 0.3f).reversed().inverted();

    private static final float[] NONE = {};

    private static FurMesh.Part prepared(TestMesh mesh) {
        return mesh.plain().build().parts().get(0);
    }

    private static void assertFaces(FurMesh.Part part, UnaryOperator<Vector3f> wayAt) {
        float[] positions = part.positions();
        float[] normals = part.normals();
        int[] indices = part.indices();
        assertThat(indices).isNotEmpty();
        for (int corner = 0; corner < indices.length; corner++) {
            Vector3f point = at(positions, indices[corner]);
            Vector3f way = wayAt.apply(new Vector3f(point)).normalize();
            assertThat(at(normals, indices[corner]).dot(way))
                    .as("the normal at %s", point)
                    .isBetween(0.95f, 1.001f);
            assertThat(TestMesh.face(positions, indices, corner / 3).dot(way))
                    .as("the winding at %s", point)
                    .isGreaterThan(-1e-9f);
        }
    }

    private static Map<Vector3f, List<Vector3f>> normalsByPlace(FurMesh.Part... parts) {
        Map<Vector3f, List<Vector3f>> found = new HashMap<>();
        for (FurMesh.Part part : parts) {
            float[] positions = part.positions();
            float[] normals = part.normals();
            for (int vertex = 0; vertex < positions.length / 3; vertex++) {
                found.computeIfAbsent(at(positions, vertex).add(0, 0, 0), unused -> new ArrayList<>())
                        .add(at(normals, vertex));
            }
        }
        return found;
    }

    @Test
    void aFacetedBallGetsOneNormalAtEachPlaceEvenAcrossParts() {
        TestMesh faceted = BALL.faceted();
        List<FurMesh.Part> halves = faceted.only(point -> point.x <= 0)
                .addTo(faceted.only(point -> point.x >= 0).plain())
                .build()
                .parts();
        assertThat(normalsByPlace(halves.get(0), halves.get(1)).values())
                .allSatisfy(normals -> assertThat(normals).hasSizeGreaterThan(3).containsOnly(normals.get(0)));
        halves.forEach(half -> assertFaces(half, point -> point));
    }

    @Test
    void bareSkinKeepsItsHardEdges() {
        TestMesh horn = BALL.faceted().moved(3, 0, 0);
        FurMesh mesh =
                horn.addTo(BALL.plain()).name("horn").bare("horn"::equals).build();
        assertThat(mesh.parts().get(1).normals()).containsExactly(horn.normals(), within(1e-6f));
    }

    static Stream<Named<TestMesh>> spoiltBalls() {
        return Stream.of(
                Named.of("as it should be", BALL),
                Named.of("with no normals", BALL.withNormals(NONE)),
                Named.of("with zero normals", BALL.withNormals(BALL.all(0, 0, 0))),
                Named.of("inside out", BALL.reversed().inverted()),
                Named.of("inside out and faceted", BALL.reversed().faceted()),
                Named.of("inside out, with no normals", BALL.reversed().withNormals(NONE)),
                Named.of("wound the wrong way", BALL.reversed()),
                Named.of("with inverted normals", BALL.inverted()),
                Named.of("with every third triangle turned", BALL.reversed(triangle -> triangle % 3 == 0)),
                Named.of(
                        "inside out, with a hole",
                        BALL.only(point -> point.y < 0.99f).reversed().inverted()),
                Named.of("mirrored", HALF.plus(MIRRORED)),
                Named.of("mirrored, the bad half first", MIRRORED.inverted().plus(HALF)),
                Named.of("mirrored and welded", HALF.plus(MIRRORED).welded()),
                Named.of(
                        "mirrored, inverted and welded",
                        HALF.plus(MIRRORED.inverted()).welded()),
                Named.of(
                        "the same, with the bad half's seam",
                        MIRRORED.inverted().plus(HALF).welded()),
                Named.of(
                        "mirrored, with no normals",
                        HALF.plus(MIRRORED).welded().withNormals(NONE)),
                Named.of("mirrored and open", MIRRORED.inverted().plus(HALF).only(point -> point.y >= 0)));
    }

    @ParameterizedTest
    @MethodSource("spoiltBalls")
    void aBallFacesOutwards(TestMesh ball) {
        assertFaces(prepared(ball), point -> point);
    }

    @Test
    void eachPieceIsJudgedAlone() {
        TestMesh both = BALL.moved(-2, 0, 0).plus(BALL.reversed().inverted().moved(2, 0, 0));
        assertFaces(prepared(both), point -> point.sub(Math.signum(point.x) * 2, 0, 0));
    }

    static Stream<Named<TestMesh>> bowls() {
        return Stream.of(
                Named.of("as it should be", BOWL),
                Named.of("with no normals", BOWL.withNormals(NONE)),
                Named.of("wound the wrong way", BOWL.reversed()),
                Named.of("with one triangle turned", BOWL.reversed(triangle -> triangle == 5)),
                Named.of("with half of them turned", BOWL.reversed(triangle -> triangle % 2 == 0)),
                Named.of(
                        "with no normals, and the first turned",
                        BOWL.reversed(triangle -> triangle == 0).withNormals(NONE)));
    }

    @ParameterizedTest
    @MethodSource("bowls")
    void anOpenSheetFacesAsItsNormalsSayOrElseAsMostOfItIsWound(TestMesh bowl) {
        assertFaces(prepared(bowl), Vector3f::negate);
    }

    @Test
    void aCardWithTwoSidesKeepsBoth() {
        TestMesh sheet = TestMesh.sheet(4, (x, y) -> 0.1f * x * x);
        TestMesh front = sheet.withNormals(sheet.all(0, 0, 1));
        for (TestMesh side : List.of(front, sheet)) {
            List<FurMesh.Part> sides =
                    side.reversed().inverted().addTo(side.plain()).build().parts();
            assertFaces(sides.get(0), point -> point.set(0, 0, 1));
            assertFaces(sides.get(1), point -> point.set(0, 0, -1));
        }
    }

    @Test
    void aCardWhoseSidesShareVerticesKeepsBoth() {
        TestMesh sheet = TestMesh.sheet(4, (x, y) -> 0.1f * x * x);
        TestMesh front = sheet.withNormals(sheet.all(0, 0, 1));
        FurMesh.Part card = prepared(front.plus(front.reversed()).welded());
        assertThat(IntStream.range(0, 64)
                        .filter(triangle -> TestMesh.face(card.positions(), card.indices(), triangle).z < 0))
                .hasSize(32);
        assertThat(card.normals()).isEqualTo(front.normals());
    }

    @Test
    void aTurnedMeshTakesTheSavesOfItsPaintMeshAndIsHitFromOutside() throws SnapshotException {
        TestMesh spoilt = HALF.faceted().plus(MIRRORED.faceted());
        FurCharacter before = new FurCharacter(PaintMesh.builder("ball")
                .addPart(spoilt.positions(), spoilt.normals(), spoilt.indices())
                .build());
        before.immerse(Fluids.MUD, new Vector3f(), new Vector3f(0, 1, 0), 1);
        FurMesh mesh = spoilt.builder().build();
        FurCharacter now = new FurCharacter(mesh.paintMesh());
        now.restore(Snapshot.fromBytes(before.snapshot().toBytes()));

        assertThat(now.dirt()).isGreaterThan(0.2f).isCloseTo(before.dirt(), within(0.005f));
        assertThat(mesh.parts().get(0).paintUvs())
                .isEqualTo(before.mesh().layout(0).uvs());
        assertFaces(mesh.parts().get(0), point -> point);
        assertThat(now.raycast(new Vector3f(-3, 0, 0), new Vector3f(1, 0, 0), 9)
                        .worldPosition()
                        .x())
                .isCloseTo(-1, within(0.05f));
    }
}
