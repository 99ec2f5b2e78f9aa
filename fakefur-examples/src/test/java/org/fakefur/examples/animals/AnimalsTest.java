package org.fakefur.examples.animals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fakefur.examples.image.Image;
import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.Mesh;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.model.Part;
import org.fakefur.examples.model.Vectors;
import org.fakefur.gl.FurMap;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AnimalsTest {
    private static final Map<Animal, Model> GENERATED = new EnumMap<>(Animal.class);

    private static Model model(Animal animal) {
        return GENERATED.computeIfAbsent(animal, Animal::generate);
    }

    private static int texel(Part part, FurMap map, int vertex) {
        Image image = part.surface().maps().get(map).image();
        float[] uvs = part.mesh().uvs();
        return image.get((int) (uvs[2 * vertex] * image.width()), (int) ((1 - uvs[2 * vertex + 1]) * image.height()));
    }

    private static Collection<List<Integer>> verticesByPlace(Mesh mesh) {
        return IntStream.range(0, mesh.vertexCount())
                .boxed()
                .collect(Collectors.groupingBy(vertex -> Vectors.get(mesh.positions(), vertex, new Vector3f())))
                .values();
    }

    @ParameterizedTest
    @CsvSource({"DACHSHUND, 0.8", "BLACK_DACHSHUND, 0.8", "DALMATIAN, 1.1", "DOG, 1.1", "TIGER, 2.4"})
    void isLifeSizedAndComplete(Animal animal, float length) {
        Model model = model(animal);
        Part part = model.parts().get(0);
        Bounds bounds = Bounds.of(model.posedPositions(model.skeleton().pose(null, 0)));
        assertThat(model.triangleCount()).isBetween(10_000, 30_000);
        assertThat(bounds.size().z).isCloseTo(length, withinPercentage(10));
        assertThat(bounds.min().y()).isCloseTo(0, within(0.01f));
        assertThat(model.clips()).map(Clip::name).containsExactly("idle", "walk", "shake");
        assertThat(part.surface().maps())
                .containsKeys(FurMap.COLOR, FurMap.MASK, FurMap.TANGENT, FurMap.WETTING, FurMap.DRYING);

        List<Vector3f> bare = IntStream.range(0, part.mesh().vertexCount())
                .filter(vertex -> (texel(part, FurMap.MASK, vertex) & 255) < 10)
                .mapToObj(vertex -> Vectors.get(part.mesh().positions(), vertex, new Vector3f()))
                .toList();
        assertThat(bare)
                .as("eyes and nose are bare, and nothing else")
                .allMatch(point -> point.z > bounds.max().z() - 0.2f * length)
                .anyMatch(point -> point.x > 0.02f * length)
                .anyMatch(point -> point.x < -0.02f * length)
                .anyMatch(point -> Math.abs(point.x) < 0.005f);
    }

    @ParameterizedTest
    @EnumSource(Animal.class)
    void mapsAgreeAcrossSeams(Animal animal) {
        Part part = model(animal).parts().get(0);
        List<List<Integer>> seams = verticesByPlace(part.mesh()).stream()
                .filter(copies -> copies.size() > 1)
                .toList();
        assertThat(seams).hasSizeGreaterThan(100);
        for (FurMap map : part.surface().maps().keySet()) {
            double meanStep = seams.stream()
                    .mapToInt(copies -> Math.abs((texel(part, map, copies.get(0)) >> 8 & 255)
                            - (texel(part, map, copies.get(1)) >> 8 & 255)))
                    .average()
                    .orElseThrow();
            assertThat(meanStep).as("%s", map).isLessThan(6);
        }
    }

    @ParameterizedTest
    @EnumSource(Animal.class)
    void clipsLoopWithoutTearingOrSinking(Animal animal) {
        Model model = model(animal);
        Mesh mesh = model.parts().get(0).mesh();
        float length = Bounds.of(mesh.positions()).longestSide();
        Collection<List<Integer>> places = verticesByPlace(mesh);
        for (Clip clip : model.clips()) {
            float[] first = mesh.posedPositions(model.skeleton().pose(clip, 0));
            assertThat(furthestMove(first, mesh.posedPositions(model.skeleton().pose(clip, clip.duration()))))
                    .as("%s loops", clip.name())
                    .isLessThan(1e-4);
            assertThat(furthestMove(first, mesh.posedPositions(model.skeleton().pose(clip, 0.3f * clip.duration()))))
                    .as("%s moves", clip.name())
                    .isGreaterThan(0.02 * length);
            for (int frame = 0; frame < 12; frame++) {
                float[] posed = mesh.posedPositions(model.skeleton().pose(clip, frame * clip.duration() / 12));
                assertThat(Bounds.of(posed).min().y())
                        .as("the lowest paw in %s", clip.name())
                        .isCloseTo(0, within(0.012f * length));
                assertThat(places.stream()
                                .mapToDouble(copies -> distance(posed, copies.get(0), copies.get(copies.size() - 1)))
                                .max()
                                .orElseThrow())
                        .as("the gap at a seam")
                        .isZero();
                int[] corners = mesh.indices();
                double growth = IntStream.range(0, corners.length)
                        .mapToDouble(i -> {
                            int next = corners[i % 3 == 2 ? i - 2 : i + 1];
                            return distance(posed, corners[i], next) - 2 * distance(mesh.positions(), corners[i], next);
                        })
                        .max()
                        .orElseThrow();
                assertThat(growth)
                        .as("an edge's growth past twice its length in %s", clip.name())
                        .isLessThan(0.005 * length);
            }
        }
    }

    @Test
    void theBackGetsWetFirstAndTheBellyStaysWetLongest() {
        Part part = model(Animal.DOG).parts().get(0);
        float[] normals = part.mesh().normals();
        ToDoubleBiFunction<FurMap, Integer> grey = (map, up) -> IntStream.range(0, normals.length / 3)
                .filter(vertex -> up * normals[3 * vertex + 1] > 0.9)
                .map(vertex -> texel(part, map, vertex) & 255)
                .average()
                .orElseThrow();
        assertThat(grey.applyAsDouble(FurMap.WETTING, 1)).isLessThan(grey.applyAsDouble(FurMap.WETTING, -1) - 80);
        assertThat(grey.applyAsDouble(FurMap.DRYING, -1)).isLessThan(grey.applyAsDouble(FurMap.DRYING, 1) - 80);
    }

    @Test
    void generationIsRepeatable() {
        Part again = Animal.DALMATIAN.generate().parts().get(0);
        Part first = model(Animal.DALMATIAN).parts().get(0);
        assertThat(Arrays.equals(again.mesh().uvs(), first.mesh().uvs())).isTrue();
        assertThat(Arrays.equals(
                        again.surface().maps().get(FurMap.COLOR).image().pixels(),
                        first.surface().maps().get(FurMap.COLOR).image().pixels()))
                .isTrue();
    }

    private static double distance(float[] points, int one, int other) {
        return Vectors.get(points, one, new Vector3f()).distance(Vectors.get(points, other, new Vector3f()));
    }

    private static double furthestMove(float[] from, float[] to) {
        return IntStream.range(0, from.length)
                .mapToDouble(i -> Math.abs(from[i] - to[i]))
                .max()
                .orElseThrow();
    }
}
