package org.fakefur.core.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class GroomTest {
    private static final Meshes BODY = Meshes.egg(48, 3);

    private static Vector3d comb(float[] combs, int vertex) {
        return new Meshes(combs, new int[0]).position(vertex);
    }

    private static IntStream where(Meshes mesh, Predicate<Vector3d> condition) {
        int[] found = IntStream.range(0, mesh.positions().length / 3)
                .filter(vertex -> condition.test(mesh.position(vertex)))
                .toArray();
        assertThat(found).isNotEmpty();
        return Arrays.stream(found);
    }

    @Test
    void hairRunsSmoothlyAlongTheSkinFromNoseToTailAndAcrossSeams() {
        float[] combs = new Groom(BODY.positions(), BODY.indices()).toArray();
        where(BODY, point -> Math.abs(point.z) < 2.5).forEach(vertex -> {
            Vector3d comb = comb(combs, vertex);
            assertThat(comb.length()).isCloseTo(1, within(1e-6));
            assertThat(comb.z).isLessThan(-0.8);
            assertThat(comb.dot(BODY.position(vertex).mul(1, 1, 1 / 9.0).normalize()))
                    .isCloseTo(0, within(0.05));
            assertThat(comb.angle(comb(combs, vertex + 1))).isLessThan(0.2);
        });
        IntStream.range(0, 49).forEach(row -> assertThat(comb(combs, 49 * row)).isEqualTo(comb(combs, 49 * row + 48)));
    }

    @Test
    void hairRunsDownALimb() {
        // A tube that runs back from the nose, and then turns down.
        Meshes bent = Meshes.grid(
                16,
                60,
                (u, v) -> new Vector3d(
                                0.1 * Math.cos(2 * Math.PI * (u % 1)), 1 + 0.1 * Math.sin(2 * Math.PI * (u % 1)), 0)
                        .rotateX(-Math.min(v, 0.5) * Math.PI)
                        .add(0, -2 * Math.max(v - 0.5, 0), 0));
        float[] combs = new Groom(bent.positions(), bent.indices()).toArray();
        assertThat(where(bent, point -> point.y < -0.2).mapToDouble(vertex -> comb(combs, vertex).y))
                .allMatch(y -> y < -0.95);
    }

    @Test
    void forwardSaysWhichEndIsTheNose() {
        float[] combs = new Groom(BODY.positions(), BODY.indices())
                .axes(new Vector3f(0, 0, -2), new Vector3f(0, 1, 0))
                .toArray();
        assertThat(where(BODY, point -> Math.abs(point.z) < 2).mapToDouble(vertex -> comb(combs, vertex).z))
                .allMatch(z -> z > 0.8);
    }

    @Test
    void aBonePullsHairIntoLineWhicheverWayItPoints() {
        float[] joints = {0, -1, 1.5f, 0, 1, -1.5f};
        float[] plain = new Groom(BODY.positions(), BODY.indices()).toArray();
        float[] guided = new Groom(BODY.positions(), BODY.indices())
                .skeleton(joints, new int[] {-1, 0})
                .toArray();
        where(BODY, point -> Math.abs(point.z) < 1 && point.x > 0.9)
                .forEach(vertex -> assertThat(comb(guided, vertex).y).isGreaterThan(comb(plain, vertex).y + 0.1));
        assertThat(new Groom(BODY.positions(), BODY.indices())
                        .skeleton(joints, new int[] {1, -1})
                        .toArray())
                .containsExactly(guided, within(1e-6f));
    }

    @Test
    void aStrokeRulesNearItAndNowhereElse() {
        float[] plain = new Groom(BODY.positions(), BODY.indices()).toArray();
        float[] brushed = new Groom(BODY.positions(), BODY.indices())
                .stroke(new float[] {1, -0.3f, 0, 1, 0.3f, 0}, 0.3f)
                .toArray();
        assertThat(where(BODY, point -> point.distance(1, 0, 0) < 0.25).mapToDouble(vertex -> comb(brushed, vertex).y))
                .allMatch(y -> y > 0.9);
        where(BODY, point -> point.distance(1, 0, 0) > 1)
                .forEach(vertex -> assertThat(comb(brushed, vertex)).isEqualTo(comb(plain, vertex)));
    }

    @Property(seed = "1", tries = 60)
    void anyTrianglesGiveFiniteDirections(@ForAll @Size(60) List<@IntRange(max = 80) Integer> corners) {
        float[] combs = new Groom(
                        Meshes.egg(8, 1).positions(),
                        corners.stream().mapToInt(Integer::intValue).toArray())
                .toArray();
        assertThat(IntStream.range(0, 81)
                        .mapToDouble(vertex -> comb(combs, vertex).length()))
                .allMatch(length -> length == 0 || Math.abs(length - 1) < 1e-6);
    }

    @Test
    void badGuidesNameTheirCause() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Groom(BODY.positions(), BODY.indices()).stroke(new float[3], 1))
                .withMessageContaining("two different points");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Groom(BODY.positions(), BODY.indices()).skeleton(new float[3], new int[] {4}))
                .withMessageContaining("parent must be from -1 to 0, was 4");
    }
}
