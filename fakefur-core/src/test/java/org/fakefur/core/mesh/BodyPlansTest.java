package org.fakefur.core.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.internal.Triples;
import org.fakefur.fixtures.TestMesh;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Automatic grooming and trimming on each kind of body. No mesh here is cut into triangles alike on its two sides. */
class BodyPlansTest {
    private static final Vector3f FORWARD = new Vector3f(0, 0, 1);
    private static final Vector3f UP = new Vector3f(0, 1, 0);

    private static TestMesh blob(float x, float y, float z, float width, float height, float depth) {
        return TestMesh.ball(16, 1).moved(new Matrix4f().translation(x, y, z).scale(width, height, depth));
    }

    private static TestMesh both(TestMesh left) {
        TestMesh right = new TestMesh(
                Triples.changed(left.positions(), point -> point.mul(-1, 1, 1)),
                left.normals(),
                left.indices().clone());
        // The other diagonal of each quad, wound the other way.
        for (int quad = 0; quad < right.indices().length; quad += 6) {
            int[] was = Arrays.copyOfRange(left.indices(), quad, quad + 6);
            System.arraycopy(new int[] {was[0], was[5], was[1], was[1], was[5], was[2]}, 0, right.indices(), quad, 6);
        }
        return left.plus(right);
    }

    /** Its belly and toes reach further forward than its face, which is at (0, 1.5, 0.16). */
    private static TestMesh biped(Matrix4f arm) {
        return blob(0, 1.5f, 0, 0.15f, 0.16f, 0.16f)
                .plus(blob(0, 1, 0.03f, 0.2f, 0.38f, 0.18f))
                .plus(both(blob(0, -0.33f, 0, 0.05f, 0.35f, 0.05f).moved(arm)))
                .plus(both(blob(0.1f, 0.38f, 0, 0.07f, 0.38f, 0.07f)))
                .plus(both(blob(0.1f, 0.04f, 0.1f, 0.05f, 0.04f, 0.15f)));
    }

    private static Matrix4f shoulder() {
        return new Matrix4f().translation(0.14f, 1.26f, 0);
    }

    static Stream<Named<Matrix4f>> arms() {
        return Stream.of(
                Named.of("spread", shoulder().rotateZ(1.57f)),
                Named.of("half down", shoulder().rotateZ(0.8f)),
                Named.of("hanging", shoulder().rotateZ(0.25f)),
                Named.of("raised", shoulder().rotateZ(2.4f)),
                Named.of("reaching", shoulder().rotateY(0.4f).rotateX(-1.4f)));
    }

    private static float[] trims(TestMesh mesh) {
        return new Trim(mesh.positions(), mesh.indices())
                .shortenLikeAnAnimal(FORWARD, UP)
                .toArray();
    }

    private static float[] combs(TestMesh mesh) {
        return new Groom(mesh.positions(), mesh.indices()).toArray();
    }

    private static int nearest(TestMesh mesh, Vector3f place) {
        return IntStream.range(0, mesh.vertexCount())
                .boxed()
                .min(Comparator.comparingDouble(
                        vertex -> TestMesh.at(mesh.positions(), vertex).distanceSquared(place)))
                .orElseThrow();
    }

    private static int nearest(TestMesh mesh, float x, float y, float z) {
        return nearest(mesh, new Vector3f(x, y, z));
    }

    private static List<Integer> where(TestMesh mesh, Predicate<Vector3f> condition) {
        List<Integer> found = IntStream.range(0, mesh.vertexCount())
                .filter(vertex -> condition.test(TestMesh.at(mesh.positions(), vertex)))
                .boxed()
                .toList();
        assertThat(found).isNotEmpty();
        return found;
    }

    private static void assertSidesAlike(TestMesh mesh) {
        float[] trims = trims(mesh);
        float[] combs = combs(mesh);
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex += 3) {
            int twin = nearest(mesh, TestMesh.at(mesh.positions(), vertex).mul(-1, 1, 1));
            assertThat(trims[2 * twin]).isCloseTo(trims[2 * vertex], within(1e-4f));
            assertThat(TestMesh.at(combs, twin).mul(-1, 1, 1).distance(TestMesh.at(combs, vertex)))
                    .isLessThan(0.02f);
        }
    }

    @ParameterizedTest
    @MethodSource("arms")
    void aBipedsFaceHandsAndFeetAreShortAndItsHairRunsFromItsFace(Matrix4f arm) {
        TestMesh biped = biped(arm);
        assertSidesAlike(biped);
        float[] trims = trims(biped);
        int hand = nearest(biped, arm.transformPosition(new Vector3f(0, -0.68f, 0)));
        int elbow = nearest(biped, arm.transformPosition(new Vector3f(0.05f, -0.3f, 0)));
        assertThat(List.of(nearest(biped, 0, 1.5f, 0.2f), hand, nearest(biped, 0.1f, 0.04f, 0.3f)))
                .allMatch(vertex -> trims[2 * vertex] < 0.2f);
        assertThat(List.of(
                        nearest(biped, 0, 1, 0.3f),
                        nearest(biped, 0, 1.1f, -0.3f),
                        elbow,
                        nearest(biped, 0.2f, 0.5f, 0)))
                .allMatch(vertex -> trims[2 * vertex] > 0.9f);
        assertThat(trims).doesNotContain(0);

        float[] combs = combs(biped);
        assertThat(where(
                        biped,
                        point -> Math.abs(point.x) < 0.12f
                                && point.y > 0.8f
                                && point.y < 1.1f
                                && Math.abs(point.z) < 0.25f
                                && Math.abs(point.z) > 0.1f))
                .allMatch(vertex -> TestMesh.at(combs, vertex).y < -0.7f);
        assertThat(TestMesh.at(combs, elbow).dot(arm.transformDirection(new Vector3f(0, -1, 0))))
                .isGreaterThan(0.7f);
        assertThat(TestMesh.at(combs, nearest(biped, 0, 1.7f, 0)).z)
                .as("over the crown")
                .isLessThan(-0.9f);
    }

    @Test
    void aBipedIsTheSameWhicheverWayItsAxesLie() {
        TestMesh biped = biped(shoulder().rotateZ(0.8f));
        Matrix3f turn = new Matrix3f().rotateXYZ(1, 2, 3);
        TestMesh turned = biped.moved(new Matrix4f(turn).scaleLocal(100).translateLocal(30, 0, 0));
        assertThat(new Trim(turned.positions(), turned.indices())
                        .shortenLikeAnAnimal(FORWARD.mul(turn, new Vector3f()), UP.mul(turn, new Vector3f()))
                        .toArray())
                .containsExactly(trims(biped), within(0.15f));
    }

    @Test
    void aQuadrupedWithTwoForemostPointsIsAlikeOnBothSides() {
        TestMesh dog = blob(0, 0.3f, 0, 0.12f, 0.12f, 0.3f)
                .plus(both(blob(0.04f, 0.45f, 0.35f, 0.07f, 0.08f, 0.12f)))
                .plus(both(blob(0.08f, 0.12f, 0.2f, 0.03f, 0.12f, 0.03f)))
                .plus(both(blob(0.08f, 0.12f, -0.2f, 0.03f, 0.12f, 0.03f)));
        assertSidesAlike(dog);
        assertThat(trims(dog)[2 * nearest(dog, 0.04f, 0.45f, 1)]).isLessThan(0.2f);
    }

    @Test
    void aSnoutThatIsSunkInAHeadIsNoMouth() {
        TestMesh teddy = blob(0, 0.3f, 0, 0.16f, 0.2f, 0.14f)
                .plus(blob(0, 0.58f, 0, 0.15f, 0.13f, 0.13f))
                .plus(blob(0, 0.55f, 0.12f, 0.06f, 0.05f, 0.06f))
                .plus(both(blob(0.08f, 0.09f, 0, 0.06f, 0.11f, 0.06f)));
        float[] trims = trims(teddy);
        assertThat(trims).doesNotContain(0);
        assertThat(trims[2 * nearest(teddy, 0, 0.55f, 1)]).isLessThan(0.2f);
    }

    static Stream<Named<TestMesh>> solids() {
        Meshes ring = Meshes.grid(
                32,
                16,
                (u, v) -> new Vector3d(
                                1 + 0.3 * Math.cos(2 * Math.PI * (v % 1)), 0.3 * Math.sin(2 * Math.PI * (v % 1)), 0)
                        .rotateY(2 * Math.PI * (u % 1)));
        TestMesh torus = new TestMesh(ring.positions(), ring.positions(), ring.indices());
        TestMesh ball = TestMesh.ball(16, 1);
        return Stream.of(
                Named.of("ball", ball),
                Named.of("post", blob(0, 0, 0, 0.2f, 1, 0.2f)),
                Named.of(
                        "box",
                        new TestMesh(
                                Triples.changed(
                                        ball.positions(),
                                        point -> point.div(Math.abs(point.get(point.maxComponent())))),
                                ball.normals(),
                                ball.indices())),
                Named.of(
                        "pear",
                        new TestMesh(
                                Triples.changed(
                                        ball.positions(),
                                        point -> point.mul(1 - 0.3f * point.z, 1 - 0.3f * point.z, 1.5f)),
                                ball.normals(),
                                ball.indices())),
                Named.of("ring", torus),
                Named.of("wheel", torus.moved(new Matrix4f().rotateX((float) Math.PI / 2))),
                Named.of("hat", blob(0, 0, 0, 1, 0.05f, 1).plus(blob(0, 0.3f, 0, 0.5f, 0.35f, 0.5f))),
                Named.of("two balls", blob(0, 0, 1.2f, 1, 1, 1).plus(blob(0, 0, -1.2f, 1, 1, 1))));
    }

    @ParameterizedTest
    @MethodSource("solids")
    void aShapeThatIsNoAnimalHasNoFaceOrPaws(TestMesh solid) {
        assertThat(trims(solid)).containsOnly(1);
        assertSidesAlike(solid);
    }

    @Test
    void aRugIsCombedOneWay() {
        TestMesh sheet = TestMesh.sheet(8, (x, y) -> 0f);
        TestMesh rug = new TestMesh(
                Triples.changed(sheet.positions(), point -> point.set(point.x, 0, -point.y)),
                sheet.positions(),
                sheet.indices());
        float[] combs = combs(rug);
        assertThat(trims(rug)).containsOnly(1);
        assertThat(where(rug, any -> true)).allMatch(vertex -> TestMesh.at(combs, vertex).z < -0.999f);
    }

    @Test
    void oneDirectionMeetsARidgeInAWhorlAndNotAlongALine() {
        TestMesh log = TestMesh.ball(48, 1).moved(new Matrix4f().scale(1, 1, 5).rotateX((float) Math.PI / 2));
        float[] combs = new Groom(log.positions(), log.indices())
                .along(new Vector3f(0, -2, 0))
                .toArray();
        for (int corner = 0; corner < log.indices().length; corner += 3) {
            Vector3f point = TestMesh.at(log.positions(), log.indices()[corner]);
            if (Math.abs(point.z) > 0.7f && Math.abs(point.z) < 4) {
                // Across a parting, neighbours point opposite ways.
                assertThat(TestMesh.at(combs, log.indices()[corner])
                                .angle(TestMesh.at(combs, log.indices()[corner + 2])))
                        .as("at %s", point)
                        .isLessThan(0.3f);
            }
        }
        assertThat(where(log, point -> Math.abs(point.y) < 0.3f && Math.abs(point.z) < 4))
                .allMatch(vertex -> TestMesh.at(combs, vertex).y < -0.85f);
        assertThat(where(log, point -> point.y > 0.9f && Math.abs(point.x) + Math.abs(point.z) > 0.01f))
                .as("away from the crown")
                .allMatch(vertex -> TestMesh.at(combs, vertex)
                                .dot(TestMesh.at(log.positions(), vertex)
                                        .mul(1, 0, 1)
                                        .normalize())
                        > 0.7f);
    }

    /** A head whose front is pushed in between two jaws, with a row of teeth in it. */
    @ParameterizedTest
    @ValueSource(floats = {0.002f, 0.02f})
    void aMouthIsBareInsideAndTheChinKeepsItsHair(float gape) {
        TestMesh ball = TestMesh.ball(48, 1).moved(new Matrix4f().rotateX((float) Math.PI / 2));
        Predicate<Vector3f> pushedIn = point -> point.z > 0.8f;
        TestMesh head = new TestMesh(
                Triples.changed(
                        ball.positions(),
                        point -> (pushedIn.test(point)
                                        ? point.set(
                                                0.06f * point.x,
                                                point.y
                                                        * (gape
                                                                + (0.06f - gape)
                                                                        * Math.max(0, 1 - 40 * (point.z - 0.8f))),
                                                0.096f - 0.5f * (point.z - 0.8f))
                                        : point.mul(0.06f, 0.06f, 0.12f))
                                .add(0, 0.45f, 0.38f)),
                ball.normals(),
                ball.indices());
        TestMesh body = blob(0, 0.3f, 0, 0.12f, 0.12f, 0.3f)
                .plus(both(blob(0.08f, 0.12f, 0.2f, 0.03f, 0.12f, 0.03f)))
                .plus(both(blob(0.08f, 0.12f, -0.2f, 0.03f, 0.12f, 0.03f)));
        TestMesh teeth = blob(0, 0.45f, 0.43f, 0.02f, 0.004f, 0.03f);
        TestMesh dog = head.plus(body).plus(teeth);
        int firstTooth = dog.vertexCount() - teeth.vertexCount();
        float[] trims = new Trim(dog.positions(), dog.indices())
                .shortenLikeAnAnimal(FORWARD, UP)
                .bareSmallPieces()
                .toArray();

        assertThat(where(ball, point -> point.z > 0.86f)).allMatch(vertex -> trims[2 * vertex + 1] == 0);
        assertThat(Arrays.copyOfRange(trims, 2 * firstTooth, trims.length)).containsOnly(0);
        float[] toothless = trims(head.plus(body));
        assertThat(where(ball, point -> point.z < 0.79f))
                .allMatch(vertex -> trims[2 * vertex + 1] == 1
                        && trims[2 * vertex] > 0.11f
                        && trims[2 * vertex] > toothless[2 * vertex] - 0.1f);
        assertThat(IntStream.range(head.vertexCount(), firstTooth)).allMatch(vertex -> trims[2 * vertex + 1] == 1);
    }
}
