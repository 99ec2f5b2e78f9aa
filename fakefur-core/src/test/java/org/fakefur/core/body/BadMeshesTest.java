package org.fakefur.core.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fakefur.fixtures.TestMesh;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each refusal names the part, the array and the place. */
class BadMeshesTest {
    private static final TestMesh SQUARE = TestMesh.sheet(1, (x, y) -> 0f).withNormals(new float[12]);
    private static final String EAR = "ball, part 1 (ear)";

    private static FurMeshBuilder withEar() {
        return SQUARE.addTo(SQUARE.plain()).name("ear");
    }

    private static float[] zerosBut(int length, int at, float value) {
        float[] values = new float[length];
        values[at] = value;
        return values;
    }

    private static void refuses(Consumer<FurMeshBuilder> call, String... words) {
        FurMeshBuilder builder = withEar();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> call.accept(builder))
                .withMessageContainingAll(words);
    }

    private static Arguments array(String name, int length, BiConsumer<FurMeshBuilder, float[]> setter) {
        return arguments(name, length, setter);
    }

    static Stream<Arguments> arrays() {
        return Stream.of(
                array(EAR + ": uvs", 8, FurMeshBuilder::uvs),
                array(EAR + ": paintUvs", 8, FurMeshBuilder::paintUvs),
                array(EAR + ": tangents", 16, FurMeshBuilder::tangents),
                array(EAR + ": colors", 12, FurMeshBuilder::colors),
                array(EAR + ": combs", 12, FurMeshBuilder::combs),
                array(EAR + ": trims", 8, FurMeshBuilder::trims),
                array(EAR + ": weights", 16, (builder, values) -> builder.skin(new int[16], values)),
                array(EAR + ": the offsets of morph \"fat\"", 12, (builder, values) -> builder.morph("fat", values)),
                array(
                        "ball, part 2: normals",
                        12,
                        (builder, values) -> SQUARE.withNormals(values).addTo(builder)),
                array("ball: jointPositions", 6, (builder, values) -> builder.skeleton(values, new int[] {-1, 0})));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("arrays")
    void anArrayOfTheWrongLengthOrWithNoNumber(String name, int length, BiConsumer<FurMeshBuilder, float[]> setter) {
        for (int wrong : new int[] {length - 1, length + 1}) {
            refuses(builder -> setter.accept(builder, new float[wrong]), name + " must have " + length, "has " + wrong);
        }
        for (float bad : new float[] {Float.NaN, Float.NEGATIVE_INFINITY}) {
            refuses(builder -> setter.accept(builder, zerosBut(length, 5, bad)), name + "[5]", "was " + bad);
        }
    }

    @Test
    void positionsAndIndices() {
        float[] none = {};
        refuses(builder -> builder.addPart(new float[8], none, new int[3]), "part 2", "positions", "8");
        refuses(builder -> builder.addPart(new float[9], none, new int[4]), "part 2", "indices", "4");
        refuses(builder -> builder.addPart(zerosBut(9, 7, Float.NaN), none, new int[3]), "part 2: positions[7]");
        refuses(builder -> builder.addPart(new float[9], none, new int[] {0, 3, 1}), "part 2: indices[1] is 3");
        refuses(builder -> builder.addPart(new float[9], none, new int[] {0, 1, -1}), "part 2: indices[2] is -1");
    }

    @Test
    void jointsThatAreNoBones() {
        refuses(builder -> builder.skin(new int[15], new float[16]), EAR + ": joints must have 16");
        for (int joint : new int[] {2, -1}) {
            int[] joints = new int[16];
            joints[9] = joint;
            refuses(
                    builder -> builder.skin(joints, zerosBut(16, 9, 1))
                            .bones(List.of("a", "b"))
                            .build(),
                    EAR + ": joints[9] is " + joint,
                    "2 bones");
            FurMeshBuilder besideNoWeight = withEar().skin(joints, zerosBut(16, 8, 1));
            assertThat(besideNoWeight.bones(List.of("a", "b")).build().boneNames())
                    .containsExactly("a", "b");
        }
        refuses(builder -> SQUARE.skin(builder, point -> 0).build(), EAR, "bones()");
        refuses(builder -> builder.skeleton(new float[6], new int[] {-1, 2}), "ball: parents[1]", "was 2");
    }

    @Test
    void sharesFrom0To255() {
        refuses(builder -> builder.colors(zerosBut(16, 6, 255)), EAR + ": colors[6]", "from 0 to 1, was 255");
        refuses(builder -> builder.trims(zerosBut(8, 6, 255)), EAR + ": trims[6]", "from 0 to 1, was 255");
        refuses(builder -> builder.trims(zerosBut(8, 3, -1)), EAR + ": trims[3]", "from 0 to 1, was -1");
    }

    @Test
    void aStandingPoseThatIsNone() {
        Matrix4fc[] one = {new Matrix4f()};
        refuses(builder -> builder.bones(List.of("a", "b")).standing(one).build(), "2 bones", "1 matrices");
        refuses(builder -> builder.standing(new Matrix4fc[] {one[0], new Matrix4f().m11(Float.NaN)}), "bone 1");
        refuses(
                builder -> builder.bones(List.of("a"))
                        .standing(new Matrix4fc[] {new Matrix4f().scale(0)})
                        .build(),
                "bone 0",
                "scaled to nothing");
    }

    @Test
    void callsThatCannotWork() {
        refuses(builder -> builder.morph("fat", new float[12]).morph("fat", new float[12]), EAR, "\"fat\" already");
        refuses(builder -> builder.axes(new Vector3f(), new Vector3f(0, 1, 0)), "forward");
        assertThatIllegalArgumentException()
                .isThrownBy(FurMesh.builder("cat")::build)
                .withMessageContaining("cat has no triangles");
        assertThatIllegalStateException()
                .isThrownBy(FurMesh.builder("cat")::leftToHost)
                .withMessageContaining("addPart");
        assertThatIllegalStateException()
                .isThrownBy(withEar().build()::paintMesh)
                .withMessageContaining("paintable(false)");
    }

    @Test
    void aRefusalChangesNothing() {
        FurMeshBuilder builder = withEar();
        assertThatIllegalArgumentException().isThrownBy(() -> builder.morph("fat", new float[1]));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SQUARE.withNormals(new float[1]).addTo(builder));
        assertThatIllegalArgumentException().isThrownBy(() -> builder.skin(new int[1], SQUARE.all(1, 0, 0, 0)));
        FurMesh mesh = builder.build();
        assertThat(mesh.morphNames()).isEmpty();
        assertThat(mesh.parts()).hasSize(2);
    }
}
