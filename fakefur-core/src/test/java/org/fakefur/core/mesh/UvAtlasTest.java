package org.fakefur.core.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class UvAtlasTest {
    private static final int RESOLUTION = 256;

    /** The triangle at each of 2 x 2 samples a texel, or -1. Fails if a sample lies inside two. */
    private static int[] owners(UvAtlas atlas) {
        int side = 2 * RESOLUTION;
        int[] owners = new int[side * side];
        Arrays.fill(owners, -1);
        float[] uvs = atlas.uvs();
        int[] indices = atlas.indices();
        for (int triangle = 0; triangle < indices.length / 3; triangle++) {
            Vector2d[] c = corners(uvs, indices, triangle);
            Vector2d min = new Vector2d(c[0]).min(c[1]).min(c[2]).mul(side);
            Vector2d max = new Vector2d(c[0]).max(c[1]).max(c[2]).mul(side);
            assertThat(min.x >= 0 && min.y >= 0 && max.x <= side && max.y <= side)
                    .as("inside 0..1")
                    .isTrue();
            for (int y = (int) min.y; y < max.y; y++) {
                for (int x = (int) min.x; x < max.x; x++) {
                    Vector2d p = new Vector2d(x + 0.37, y + 0.61).div(side);
                    if (Math.min(area(c[0], c[1], p), Math.min(area(c[1], c[2], p), area(c[2], c[0], p))) > 1e-9) {
                        assertThat(owners[y * side + x])
                                .as("what triangle %d overlaps", triangle)
                                .isEqualTo(-1);
                        owners[y * side + x] = triangle;
                    }
                }
            }
        }
        return owners;
    }

    private static Vector2d[] corners(float[] uvs, int[] indices, int triangle) {
        return Arrays.stream(indices, 3 * triangle, 3 * triangle + 3)
                .mapToObj(i -> new Vector2d(uvs[2 * i], uvs[2 * i + 1]))
                .toArray(Vector2d[]::new);
    }

    private static double area(Vector2d a, Vector2d b, Vector2d c) {
        return ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
    }

    /** Unwraps, and checks what holds for every mesh: no overlap, no flip, bounded stretch, the same triangles. */
    private static UvAtlas unwrap(Meshes mesh) {
        UvAtlas atlas = UvAtlas.unwrap(mesh.positions(), mesh.indices(), RESOLUTION, 2);
        owners(atlas);
        float[] uvs = atlas.uvs();
        int[] indices = atlas.indices();
        int[] sources = atlas.sourceVertices();
        assertThat(Arrays.stream(indices).map(i -> sources[i]).toArray()).isEqualTo(mesh.indices());
        DoubleSummaryStatistics density = IntStream.range(0, indices.length / 3)
                .filter(triangle -> mesh.area(triangle) > 1e-6)
                .mapToDouble(triangle -> {
                    Vector2d[] c = corners(uvs, indices, triangle);
                    return area(c[0], c[1], c[2]) / mesh.area(triangle);
                })
                .summaryStatistics();
        assertThat(density.getMin()).isGreaterThan(Math.max(0, density.getMax() / 3.35));
        return atlas;
    }

    @Test
    void aClosedBodyFillsHalfTheAtlasWithFewSeams() {
        Meshes egg = Meshes.egg(60, 2.5);
        UvAtlas atlas = unwrap(egg);
        assertThat(Arrays.stream(owners(atlas)).filter(owner -> owner >= 0).count())
                .isGreaterThan(2L * RESOLUTION * RESOLUTION);
        assertThat(atlas.sourceVertices().length).isLessThan(egg.positions().length / 3 * 5 / 4);
        assertThat(UvAtlas.unwrap(egg.positions(), egg.indices(), RESOLUTION, 2).uvs())
                .isEqualTo(atlas.uvs());
    }

    @Test
    void whatIsNearInTheAtlasIsNearOnTheBody() {
        Meshes egg = Meshes.egg(60, 1);
        int[] owners = owners(unwrap(egg));
        int side = 2 * RESOLUTION;
        // Seven samples are three and a half texels: just inside two gutters.
        for (int step : new int[] {7, 7 * side, 5 * side + 5, 5 * side - 5}) {
            assertThat(IntStream.range(0, owners.length - step)
                            .filter(i -> owners[i] >= 0 && owners[i + step] >= 0)
                            .mapToDouble(i -> egg.position(egg.indices()[3 * owners[i]])
                                    .distance(egg.position(egg.indices()[3 * owners[i + step]])))
                            .max()
                            .orElseThrow())
                    .isLessThan(0.4);
        }
    }

    @Test
    void aSpiralRampIsCutRatherThanOverlapped() {
        unwrap(Meshes.grid(6, 150, (u, v) -> new Vector3d(1 + u, 0, v).rotateZ(6 * Math.PI * v)));
    }

    @Test
    void anUnindexedMeshIsNotCutAtEveryEdge() {
        Meshes egg = Meshes.egg(30, 1);
        FloatBuffer soup = FloatBuffer.allocate(3 * egg.indices().length);
        Arrays.stream(egg.indices()).forEach(vertex -> soup.put(egg.positions(), 3 * vertex, 3));
        assertThat(owners(unwrap(new Meshes(
                        soup.array(), IntStream.range(0, egg.indices().length).toArray()))))
                .isEqualTo(owners(unwrap(egg)));
    }

    /** Random triangles over a few points are degenerate, duplicated, flipped and non-manifold all at once. */
    @Property(seed = "1", tries = 60)
    void anyTrianglesAtAllUnwrap(@ForAll @Size(max = 120) List<@IntRange(max = 11) Integer> corners) {
        float[] lattice = new float[36];
        for (int i = 0; i < 12; i++) {
            lattice[3 * i] = (float) (i % 3);
            lattice[3 * i + 1] = (float) (i % 2);
            lattice[3 * i + 2] = i < 6 ? 0 : 1;
        }
        unwrap(new Meshes(
                lattice,
                corners.stream()
                        .limit(corners.size() / 3 * 3L)
                        .mapToInt(Integer::intValue)
                        .toArray()));
    }

    @Test
    void remapCarriesAttributesOfAnyWidth() {
        Meshes egg = Meshes.egg(8, 1);
        UvAtlas atlas = unwrap(egg);
        Meshes remapped = new Meshes(atlas.remap(egg.positions()), atlas.indices());
        IntStream.range(0, egg.indices().length)
                .forEach(i ->
                        assertThat(remapped.position(remapped.indices()[i])).isEqualTo(egg.position(egg.indices()[i])));
        assertThat(atlas.remap(IntStream.range(0, 81).toArray())).isEqualTo(atlas.sourceVertices());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> atlas.remap(new float[80]))
                .withMessageContaining("81 vertices");
    }

    @Test
    void badInputNamesItsCause() {
        Meshes egg = Meshes.egg(8, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> UvAtlas.unwrap(egg.positions(), new int[] {0, 1, 81}, 64, 1))
                .withMessage("an index must be from 0 to 80, was 81");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> UvAtlas.unwrap(new float[] {0, Float.NaN, 0}, new int[0], 64, 1))
                .withMessageContaining("finite");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> UvAtlas.unwrap(egg.positions(), egg.indices(), 16, 6))
                .withMessageContaining("raise the resolution");
    }
}
