package org.fakefur.core.body.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fakefur.core.body.FurMeshBuilder;
import org.fakefur.core.internal.Opener;
import org.fakefur.fixtures.TestMesh;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** On a sheet from -1 to 1 whose UVs are its x and y, so that a root's UV says where it is. */
class HairRootsTest {
    private static final TestMesh SHEET = TestMesh.sheet(32, (x, y) -> 0f);
    private static final HairRoots EVEN = grow(mapped(SHEET)).get(0);

    private static FurMeshBuilder mapped(TestMesh mesh) {
        return mesh.plain().uvs(mesh.each(point -> new float[] {point.x, point.y}));
    }

    private static List<HairRoots> grow(FurMeshBuilder builder) {
        return HairRoots.grow(Opener.open(builder.build()));
    }

    private static Vector3f place(HairRoots hairs, int root) {
        return new Vector3f(hairs.roots[HairRoots.FLOATS * root + 4], hairs.roots[HairRoots.FLOATS * root + 5], 0);
    }

    private static Vector3f ofGuide(HairRoots hairs, int root, VertexData data) {
        return TestMesh.at(hairs.guides.get(data), (int) hairs.roots[HairRoots.FLOATS * root + 3]);
    }

    private static long count(HairRoots hairs, Predicate<Vector3f> where) {
        return IntStream.range(0, hairs.count())
                .filter(root -> where.test(place(hairs, root)))
                .count();
    }

    @Test
    void anyFirstSoManyAreAnEvenSampleOfUnevenTriangles() {
        // The triangles at the sides are 31 times as large as those in the middle.
        TestMesh uneven = new TestMesh(
                SHEET.each(point -> new float[] {point.x * Math.abs(point.x), point.y, 0}),
                new float[0],
                SHEET.indices());
        HairRoots hairs = grow(mapped(uneven)).get(0);
        assertThat(hairs.area).isCloseTo(4, within(1e-4));
        for (int count : new int[] {1500, 10_000, 60_000, HairRoots.MOST_RIBBONS}) {
            double[] cells = new double[16];
            for (int root = 0; root < count; root++) {
                Vector3f place = place(hairs, root);
                cells[(int) (1.9999f * (place.x + 1)) + 4 * (int) (1.9999f * (place.y + 1))] += 16.0 / count;
            }
            // Random roots would be this far out in a third of the cells.
            double tolerance = Math.sqrt(16.0 / count);
            assertThat(Arrays.stream(cells).boxed())
                    .as("of %d", count)
                    .allMatch(share -> Math.abs(share - 1) < tolerance);
        }
    }

    @Test
    void aRootIsAtItsOffsetFromANearGuide() {
        double spacing = Math.sqrt(EVEN.area / EVEN.guides.vertexCount());
        assertThat(IntStream.range(0, EVEN.count()).filter(root -> {
                    Vector3f offset = TestMesh.at(EVEN.roots, 2 * root);
                    return offset.length() > 3 * spacing
                            || ofGuide(EVEN, root, VertexData.POSITIONS)
                                            .add(offset)
                                            .distance(place(EVEN, root))
                                    > 1e-5;
                }))
                .isEmpty();
    }

    @Test
    void baldSkinGrowsNoneAndShortHairMore() {
        HairRoots hairs = grow(mapped(SHEET).trims(SHEET.each(point ->
                        new float[] {point.y < 0 ? 0.25f : 1, point.x < 0 ? 0 : 1})))
                .get(0);
        assertThat(count(hairs, place -> place.x < -0.07f)).isZero();
        assertThat((double) count(hairs, place -> place.y < -0.2f) / count(hairs, place -> place.y > 0.2f))
                .isCloseTo(2, withinPercentage(2));
    }

    @Test
    void partsShareTheHairsByAreaAndBaldOrEmptyOnesGetNone() {
        FurMeshBuilder builder = SHEET.moved(new Matrix4f().scaling(2)).addTo(SHEET.plain());
        SHEET.addTo(builder).trims(SHEET.all(1, 0)).addPart(new float[0], new float[0], new int[0]);
        List<HairRoots> parts = grow(builder);
        assertThat(parts.stream()
                        .mapToDouble(part -> (double) part.count() / HairRoots.MOST_RIBBONS)
                        .toArray())
                .containsExactly(new double[] {0.2, 0.8, 0, 0}, within(1e-5));
        assertThat(Locks.of(parts.get(2), 0.1)).isEmpty();
        assertThat(Locks.of(parts.get(3), 0.1)).isEmpty();
        assertThat(grow(SHEET.plain().trims(SHEET.all(1, 0))).get(0).count()).isZero();
    }

    @Test
    void rootsAndLocksKeepToTheirOwnSideOfSomethingThin() {
        TestMesh ear =
                TestMesh.ball(24, 1).moved(new Matrix4f().scaling(1, 1, 0.004f)).withNormals(new float[0]);
        HairRoots hairs = grow(ear.plain().uvs(ear.each(point -> new float[] {point.z / 0.004f, 0})))
                .get(0);
        assertThat(IntStream.range(0, hairs.count())
                        .filter(root -> place(hairs, root).x * ofGuide(hairs, root, VertexData.NORMALS).z < -0.3f))
                .isEmpty();
        float[] locks = Locks.of(hairs, 0.1);
        assertThat(IntStream.range(0, hairs.guides.vertexCount())
                        .filter(guide ->
                                locks[Locks.FLOATS * guide + 6] * ofGuide(hairs, guide, VertexData.NORMALS).z < -0.5f))
                .isEmpty();
    }

    /** Each lock's guides, by its seed. */
    private static Collection<List<Integer>> members(float[] locks) {
        return IntStream.range(0, locks.length / Locks.FLOATS)
                .boxed()
                .collect(Collectors.groupingBy(guide -> locks[Locks.FLOATS * guide + 7]))
                .values();
    }

    @Test
    void locksAreAboutAsWideAsAskedButVeryUneven() {
        for (double width : new double[] {0.07, 0.14}) {
            float[] locks = Locks.of(EVEN, width);
            int[] sizes = members(locks).stream().mapToInt(List::size).sorted().toArray();
            assertThat(Math.sqrt(EVEN.area / sizes.length / 4) / width)
                    .as("for a patch four times as long as wide")
                    .isBetween(0.8, 1.2);
            assertThat(sizes[sizes.length * 9 / 10])
                    .as("a large lock against a small one")
                    .isGreaterThan(4 * sizes[sizes.length / 10]);
            IntFunction<Vector3f> middle =
                    guide -> new Vector3f(Arrays.copyOfRange(locks, Locks.FLOATS * guide, Locks.FLOATS * guide + 3))
                            .add(ofGuide(EVEN, guide, VertexData.POSITIONS));
            assertThat(members(locks))
                    .as("a lock has one middle")
                    .allMatch(lock -> lock.stream()
                            .allMatch(guide -> middle.apply(guide).distance(middle.apply(lock.get(0))) < 1e-5));
        }
    }

    @Test
    void shortHairHasSmallerLocks() {
        HairRoots trimmed = grow(mapped(SHEET).trims(SHEET.all(0.5f, 1))).get(0);
        assertThat((double) members(Locks.of(trimmed, 0.14)).size()
                        / members(Locks.of(EVEN, 0.14)).size())
                .isCloseTo(4, withinPercentage(15));
    }
}
