package org.fakefur.examples.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fakefur.core.body.FurMesh;
import org.fakefur.examples.Gltf;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.subject.Subject;
import org.fakefur.testing.Requirements;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrimmingTest {
    private static final Map<Model, float[]> TRIMS = new HashMap<>();

    private static float[] trims(Model model) {
        return TRIMS.computeIfAbsent(
                model, unused -> FurMeshes.of(model, false).parts().get(0).trims());
    }

    @Test
    void aSphereIsBareAndHairGrowsBackAroundIt() {
        Model ball = Sphere.model().withStyling(new Styling(false, false, List.of("0, 0.3, 0, 0.05")));
        float[] positions = ball.parts().get(0).mesh().positions();
        for (int vertex = 0; vertex < positions.length / 3; vertex++) {
            float distance = Vectors.get(positions, vertex, new Vector3f()).distance(0, 0.3f, 0);
            assertThat(trims(ball)[2 * vertex + 1]).isEqualTo(distance <= 0.05f ? 0 : 1);
            assertThat(trims(ball)[2 * vertex]).isBetween(distance > 0.1 ? 1f : 0, distance < 0.055 ? 0.25f : 1);
        }
    }

    @Test
    void materialsAreBaredByNameButAGuessSparesTheBody() {
        Part ball = Sphere.model().parts().get(0);
        Model model = new Model(
                "two",
                List.of(
                        new Part(ball.mesh(), ball.surface(), "Body_and_eyes"),
                        new Part(
                                ball.mesh().transformed(new Matrix4f().translation(2, 0, 0)),
                                ball.surface(),
                                "Saddle")),
                Skeleton.NONE,
                List.of());
        Model trimmed = model.withStyling(new Styling(false, true, List.of("saddle")));
        assertThat(FurMeshes.of(trimmed, false).parts().get(1).trims()).containsOnly(0);
        assertThat(trims(trimmed)).doesNotContain(0);
    }

    @Test
    void anAnimalsFaceEarsAndPawsAreShortAndItsFlankIsNot() {
        Model dog = Subject.of(Animal.DOG).model().withStyling(new Styling(false, true, List.of()));
        assertThat(near(dog, 0.12f, 0.42f, 0)[0]).isGreaterThan(0.9f);
        assertThat(near(dog, 0.07f, 0, 0.2f)[0]).isLessThan(0.2f);
        assertThat(near(dog, 0, 0.6f, 2)[0]).isLessThan(0.2f);
        assertThat(near(dog, 0, 0.47f, -0.45f)[0]).as("the tail").isGreaterThan(0.9f);
    }

    @Test
    void theCorgisEyesNoseAndTongueAreBareWithNoOption() {
        Model corgi = Subject.open(
                        Requirements.sharedFile("models/animals/Corgi/scene.gltf")
                                .toString(),
                        Placement.GUESS,
                        note -> {})
                .model();
        Mesh mesh = corgi.parts().get(0).mesh();
        for (String name : List.of("Bone_nose", "Bone_L_eye_", "Bone_R_eye_", "Bone_toung03")) {
            int[] vertices = IntStream.range(0, mesh.joints().length)
                    .filter(slot -> mesh.weights()[slot] > 0.6
                            && corgi.skeleton()
                                    .boneNames()
                                    .get(mesh.joints()[slot])
                                    .startsWith(name))
                    .map(slot -> slot / 4)
                    .toArray();
            assertThat(Arrays.stream(vertices).mapToObj(vertex -> trims(corgi)[2 * vertex + 1]))
                    .as(name)
                    .isNotEmpty()
                    .containsOnly(0f);
        }
        assertThat(near(corgi, 0.2f, 0.2f, 0)).containsExactly(new float[] {1, 1}, within(0.1f));
    }

    @Test
    void aCollarIsBareByTheNameOfItsMaterialOrObjectHoweverFineItsMesh(@TempDir Path folder) throws IOException {
        Gltf gltf = new Gltf();
        gltf.blob("{'name': 'coat'}", 0, 0, 0, 0.1f, 0.1f, 0.25f);
        gltf.blob("{'name': 'collar'}", 0, 0, 0.1f, 0.125f, 0.125f, 0.02f);
        gltf.set(
                "/nodes/" + gltf.blob("{'name': 'leather'}", 0, 0, -0.1f, 0.11f, 0.11f, 0.02f) + "/name",
                "'Harness.001'");
        Model model = Subject.open(gltf.write(folder.resolve("a.glb")).toString(), Placement.GUESS, note -> {})
                .model();
        List<FurMesh.Part> parts = FurMeshes.of(model, false).parts();
        assertThat(parts.get(0).trims()).doesNotContain(0);
        assertThat(parts.get(1).trims()).containsOnly(0);
        assertThat(parts.get(2).trims()).containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"models/gltf/RiggedFigure/RiggedFigure.gltf", "faults/models/biped.gltf"})
    void aSharedBipedIsFurredAlikeOnBothSidesWithNoOption(String file) {
        Model model = Subject.open(Requirements.sharedFile(file).toString(), Placement.GUESS, note -> {})
                .model();
        assertThat(model.bounds().size().x).isGreaterThan(2 * model.bounds().size().z);
        FurMesh.Part part = FurMeshes.of(model, false).parts().get(0);
        float[] positions = part.positions();
        float[] combs = part.combs();
        for (int vertex = 0; vertex < positions.length / 3; vertex++) {
            Vector3f image = Vectors.get(positions, vertex, new Vector3f()).mul(-1, 1, 1);
            int twin = nearest(positions, image);
            assertThat(trims(model)[2 * twin]).isCloseTo(trims(model)[2 * vertex], within(0.01f));
            assertThat(Vectors.get(combs, twin, new Vector3f())
                            .mul(-1, 1, 1)
                            .distance(Vectors.get(combs, vertex, new Vector3f())))
                    .isLessThan(0.1f);
        }
        assertThat(near(model, 0, 0.6f * model.bounds().size().y, 0.3f)[0])
                .as("the belly")
                .isGreaterThan(0.9f);
    }

    private static int nearest(float[] positions, Vector3f place) {
        return IntStream.range(0, positions.length / 3)
                .boxed()
                .min(Comparator.comparingDouble(
                        each -> Vectors.get(positions, each, new Vector3f()).distance(place)))
                .orElseThrow();
    }

    private static float[] near(Model model, float x, float y, float z) {
        int vertex = nearest(model.parts().get(0).mesh().positions(), new Vector3f(x, y, z));
        return Arrays.copyOfRange(trims(model), 2 * vertex, 2 * vertex + 2);
    }
}
