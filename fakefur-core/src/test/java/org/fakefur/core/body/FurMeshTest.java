package org.fakefur.core.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fakefur.fixtures.TestMesh.at;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.internal.Remapping;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Spot;
import org.fakefur.fixtures.TestMesh;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class FurMeshTest {
    private static final TestMesh BALL = TestMesh.ball(12, 1);
    /** With a hump, since a plain ball is no animal and has no nose or paws. */
    private static final TestMesh ANIMAL = BALL.plus(TestMesh.ball(6, 0.45f).moved(-0.55f, 0.75f, -0.55f));

    private static final TestMesh BUTTON = TestMesh.ball(4, 0.3f).moved(1.2f, 0, 0);
    private static final Vector3fc X = new Vector3f(1, 0, 0);
    private static final Vector3fc Z = new Vector3f(0, 0, 1);

    private static FurMesh.Part first(FurMeshBuilder builder) {
        return builder.build().parts().get(0);
    }

    private static int nearest(FurMesh.Part part, float x, float y, float z) {
        float[] positions = part.positions();
        return IntStream.range(0, positions.length / 3)
                .boxed()
                .min(Comparator.comparingDouble(vertex -> at(positions, vertex).distance(x, y, z)))
                .orElseThrow();
    }

    private static Vector3f comb(FurMesh.Part part, float x, float y, float z) {
        return at(part.combs(), nearest(part, x, y, z));
    }

    private static float length(FurMesh.Part part, float x, float y, float z) {
        return part.trims()[2 * nearest(part, x, y, z)];
    }

    private static float sky(FurMesh.Part part, float x, float y, float z) {
        return part.skyVisibility()[nearest(part, x, y, z)];
    }

    @Test
    void aBallSeesTheWholeSkyAtAnySizeAndPlace() {
        for (TestMesh ball : List.of(
                BALL,
                BALL.faceted(),
                BALL.reversed().inverted(),
                TestMesh.ball(40, 0.01f).moved(5, 0, 0))) {
            assertThat(first(ball.plain().skyOcclusion(true)).skyVisibility())
                    .containsOnly(new float[] {1}, within(0.01f));
        }
    }

    @Test
    void aCreaseSeesTheShareThatItsAngleLeaves() {
        // Deep in a long wedge, a wall sees (1 - cos angle) / 2. Its open ends and finite walls add some.
        FurMesh.Part narrow = first(TestMesh.sheet(40, (x, y) -> 3 * Math.abs(x))
                .moved(new Matrix4f().scaling(1, 4, 1))
                .plain()
                .skyOcclusion(true));
        assertThat(sky(narrow, 0.2f, 0, 0.6f)).isBetween(0.1f, 0.25f);
        assertThat(sky(narrow, 1, 0, 3)).as("its lip").isGreaterThan(0.55f);
    }

    @Test
    void anOverhangHidesTheSkyEvenIfTheHostDrawsIt() {
        TestMesh floor = TestMesh.sheet(20, (x, y) -> 0f);
        TestMesh roof = floor.moved(new Matrix4f().translation(0, 0, 0.2f).scale(0.4f));
        FurMeshBuilder builder = roof.addTo(floor.plain()).leftToHost().skyOcclusion(true);
        List<FurMesh.Part> parts = builder.build().parts();
        // The form factor of that square is 0.83.
        assertThat(sky(parts.get(0), 0, 0, 0)).isCloseTo(0.17f, within(0.08f));
        assertThat(sky(parts.get(0), 1, 1, 0)).isGreaterThan(0.95f);
        assertThat(parts.get(1).skyVisibility()).containsOnly(1);
        assertThat(first(builder.skyOcclusion(false)).skyVisibility()).containsOnly(1);
    }

    @Test
    void itIsGroomedAndTrimmedAlongItsAxesUnlessThatIsTurnedOff() {
        FurMesh.Part usual = first(ANIMAL.builder().paintable(false));
        assertThat(comb(usual, 0, 1, 0).z).isLessThan(-0.9f);
        assertThat(length(usual, 0, 0, 1)).isLessThan(0.2f);
        assertThat(length(usual, 0, 0, -1)).isEqualTo(1);

        FurMesh.Part sideways = first(ANIMAL.builder().paintable(false).axes(X, Z));
        assertThat(comb(sideways, 0, 0, 1).x).isLessThan(-0.9f);
        assertThat(length(sideways, 1, 0, 0)).as("the nose").isLessThan(0.2f);
        assertThat(length(sideways, 0, 0, -1)).as("the paws").isLessThan(0.2f);

        assertThat(first(ANIMAL.plain()).combs())
                .hasSameSizeAs(ANIMAL.positions())
                .containsOnly(0);
        assertThat(first(ANIMAL.plain()).trims())
                .hasSize(2 * ANIMAL.vertexCount())
                .containsOnly(1);
    }

    @Test
    void theAxesAreThoseOfTheStandingPose() {
        // It takes the mesh's +x to +z. The other bone has less skin.
        Matrix4f standing = new Matrix4f().rotationY((float) -Math.PI / 2).scale(100);
        FurMeshBuilder builder = ANIMAL.skin(ANIMAL.builder(), point -> point.y > 0.8f ? 0 : 1)
                .bones(List.of("ear", "hip"))
                .standing(new Matrix4fc[] {new Matrix4f(), standing})
                .paintable(false);
        standing.identity();
        assertThat(comb(first(builder), 0, 1, 0).x).isLessThan(-0.9f);
        assertThat(length(first(builder), 1, 0, 0)).isLessThan(0.2f);
    }

    @Test
    void aSkeletonAndAStrokeTurnTheHair() {
        FurMesh.Part usual = first(ANIMAL.plain().groomed(true));
        FurMesh.Part boned =
                first(ANIMAL.plain().groomed(true).skeleton(new float[] {0.9f, -1, 1, 0.9f, 1, -1}, new int[] {-1, 0}));
        assertThat(comb(boned, 1, 0, 0).y).isGreaterThan(comb(usual, 1, 0, 0).y + 0.1f);

        FurMesh.Part stroked =
                first(ANIMAL.plain().groom(groom -> groom.stroke(new float[] {-0.3f, 1, 0, 0.3f, 1, 0}, 0.3f)));
        assertThat(comb(stroked, 0, 1, 0).x).isGreaterThan(0.9f);
        assertThat(comb(stroked, 0, -1, 0)).isEqualTo(comb(usual, 0, -1, 0));
    }

    @Test
    void aPartsOwnCombsAndTrimsWinAndLeaveTheOthersAutomatic() {
        List<FurMesh.Part> parts = BUTTON.addTo(BALL.builder())
                .combs(BUTTON.all(0, 1, 0))
                .trims(BUTTON.all(0.5f, 0.25f))
                .trim(trim -> trim.bareSphere(X, 1))
                .paintable(false)
                .build()
                .parts();
        assertThat(parts.get(1).combs()).isEqualTo(BUTTON.all(0, 1, 0));
        assertThat(parts.get(1).trims()).isEqualTo(BUTTON.all(0.5f, 0.25f));
        assertThat(comb(parts.get(0), 0, 1, 0).z).isLessThan(-0.9f);
        assertThat(length(parts.get(0), 1, 0, 0)).isZero();
        assertThat(length(parts.get(0), -1, 0, 0)).isPositive();
    }

    @Test
    void namesBareSmallPartsByThemselvesAndAnyPartWhenAsked() {
        FurMeshBuilder builder =
                BUTTON.addTo(BALL.plain().name("Tongue")).name("Eye_L").trimmed(true);
        assertThat(builder.build().parts().get(1).trims()).containsOnly(0);
        assertThat(length(first(builder), -1, 0, 0))
                .as("most of the body, whatever it is called")
                .isPositive();
        assertThat(builder.trimmed(false).build().parts().get(1).trims()).containsOnly(1);
        assertThat(first(builder.bare("Tongue"::equals)).trims()).containsOnly(0);
    }

    @Test
    void namesBareBones() {
        FurMeshBuilder builder = BALL.skin(BALL.plain(), point -> point.x > 0.8f ? 1 : point.x < -0.8f ? 2 : 0)
                .bones(List.of("hip", "tongue", "saddle"))
                .trimmed(true);
        assertThat(length(first(builder), 1, 0, 0)).isZero();
        assertThat(length(first(builder), -1, 0, 0)).isPositive();
        assertThat(length(first(builder.bare("saddle"::equals)), -1, 0, 0)).isZero();
    }

    @Test
    void aPartThatIsLeftToTheHostHasShortHairAroundItAndTakesHits() {
        FurMesh mesh = BUTTON.addTo(BALL.plain()).leftToHost().paintable(true).build();
        assertThat(mesh.parts().get(1).trims()).containsOnly(0);
        assertThat(length(mesh.parts().get(0), 1, 0, 0)).isLessThan(0.5f);
        assertThat(length(mesh.parts().get(0), -1, 0, 0)).isEqualTo(1);
        Spot spot = new FurCharacter(mesh.paintMesh()).raycast(new Vector3f(1.3f, 3, 0), new Vector3f(0, -1, 0), 9);
        assertThat(spot.worldPosition().y()).isCloseTo(0.26f, within(0.04f));
    }

    @Test
    void paintGoesInTheUvsThatCanHoldIt() {
        TestMesh sheet = TestMesh.sheet(4, (x, y) -> 0f);
        float[] unique = sheet.each(point -> new float[] {0.5f + 0.4f * point.x, 0.5f + 0.4f * point.y});
        float[] tiled = sheet.each(point -> new float[] {3 * point.x, 3 * point.y});
        assertThat(first(sheet.plain().uvs(unique)).paintUvs())
                .as("not paintable")
                .hasSameSizeAs(unique)
                .containsOnly(0);
        assertThat(first(sheet.builder().uvs(unique)).paintUvs()).isEqualTo(unique);
        assertThat(first(sheet.builder().uvs(tiled).paintUvs(unique)).paintUvs())
                .isEqualTo(unique);
        assertThat(first(sheet.builder().uvs(tiled)).paintUvs()).containsOnly(new float[] {0.5f}, within(0.5f));
    }

    @Test
    void whereTheAtlasSplitsAVertexEachCopyHasItsSourcesValues() {
        TestMesh ball = BALL.welded();
        FurMesh.Part part = first(ball.builder().combs(ball.positions()));
        assertThat(part.sourceVertices()).hasSizeGreaterThan(ball.vertexCount());
        float[] copied = Remapping.apply(ball.positions(), ball.vertexCount(), part.sourceVertices());
        assertThat(part.positions()).isEqualTo(copied);
        assertThat(part.combs()).isEqualTo(copied);
    }

    @Test
    void trianglesAreAllKeptInAnOrderThatMissesTheCacheLess() {
        TestMesh sheet = TestMesh.sheet(40, (x, y) -> 0f);
        List<List<Integer>> shuffled = new ArrayList<>(triangles(sheet.indices()));
        // One that is there twice, and one with no area.
        shuffled.addAll(List.of(shuffled.get(7), List.of(3, 3, 4)));
        Collections.shuffle(shuffled, new Random(1));
        int[] given =
                shuffled.stream().flatMap(List::stream).mapToInt(index -> index).toArray();
        int[] ordered = first(new TestMesh(sheet.positions(), sheet.normals(), given).plain())
                .indices();
        assertThat(triangles(ordered).stream().collect(Collectors.groupingBy(each -> each, Collectors.counting())))
                .isEqualTo(shuffled.stream().collect(Collectors.groupingBy(each -> each, Collectors.counting())));
        // Row by row misses once for each triangle, and the least possible is a half.
        assertThat(missesPerTriangle(ordered)).isLessThan(0.7).isLessThan(0.7 * missesPerTriangle(sheet.indices()));
    }

    private static List<List<Integer>> triangles(int[] indices) {
        return IntStream.range(0, indices.length / 3)
                .mapToObj(i -> List.of(indices[3 * i], indices[3 * i + 1], indices[3 * i + 2]))
                .toList();
    }

    private static double missesPerTriangle(int[] indices) {
        List<Integer> loaded = new ArrayList<>();
        for (int index : indices) {
            if (!loaded.subList(Math.max(0, loaded.size() - 16), loaded.size()).contains(index)) {
                loaded.add(index);
            }
        }
        return 3.0 * loaded.size() / indices.length;
    }

    @Test
    void arraysAreCopiedOnTheWayInAndOut() {
        TestMesh own = TestMesh.ball(6, 1);
        float[] combs = own.all(0, 1, 0);
        float[] trims = own.all(0.5f, 1);
        int[] joints = new int[4 * own.vertexCount()];
        float[] weights = own.all(1, 0, 0, 0);
        List<String> bones = new ArrayList<>(List.of("hip"));
        FurMeshBuilder builder =
                own.builder().combs(combs).trims(trims).skin(joints, weights).bones(bones);
        FurMesh.Part part = first(builder);
        Function<FurMesh.Part, Object[]> arrays = each -> new Object[] {
            each.positions(),
            each.normals(),
            each.combs(),
            each.trims(),
            each.paintUvs(),
            each.skyVisibility(),
            each.indices(),
            each.sourceVertices()
        };
        String before = Arrays.deepToString(arrays.apply(part));
        Stream.concat(
                        Stream.of(own.positions(), own.normals(), own.indices(), combs, trims, joints, weights),
                        Arrays.stream(arrays.apply(part)))
                .forEach(array -> {
                    if (array instanceof float[] floats) {
                        Arrays.fill(floats, Float.NaN);
                    } else {
                        Arrays.fill((int[]) array, -1);
                    }
                });
        bones.clear();
        assertThat(Arrays.deepToString(arrays.apply(first(builder))))
                .as("built again")
                .isEqualTo(before);
        builder.combs(own.all(1, 0, 0)).leftToHost().build();
        assertThat(Arrays.deepToString(arrays.apply(part))).isEqualTo(before);
    }

    @Test
    void aPartWithNoTrianglesKeepsItsPlace() {
        FurMeshBuilder builder = FurMesh.builder("ball")
                .addPart(new float[0], new float[0], new int[0])
                .addPart(new float[] {0, 9, 0}, new float[0], new int[0])
                .morph("fat", new float[] {1, 0, 0});
        List<FurMesh.Part> parts = BALL.addTo(builder).build().parts();
        assertThat(parts).extracting(part -> part.indices().length).containsExactly(0, 0, BALL.indices().length);
    }
}
