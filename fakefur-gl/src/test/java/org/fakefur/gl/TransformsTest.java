package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurPresets;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsGl
class TransformsTest {
    private static final Vector3f NORMAL = new Vector3f(0.3f, 0.4f, 0.8f);
    private static final Vector3f COMB = new Vector3f(1, -0.4f, 0.1f);
    private static final Matrix4f SKEWED_MIRROR = new Matrix4f().rotateZ(0.7f).scale(-2, 3, 0.5f);

    private Canvas canvas;

    @BeforeEach
    void createCanvas() {
        canvas = new Canvas();
        canvas.constant(1, NORMAL.x, NORMAL.y, NORMAL.z);
    }

    /** The colour of a mesh that has the transform baked into its normal and its comb. */
    private static float[] baked(Matrix4f transform) {
        Canvas other = new Canvas();
        Vector3f normal = transform.normal(new Matrix3f()).transform(NORMAL, new Vector3f());
        Vector3f comb = transform.transformDirection(COMB, new Vector3f());
        other.constant(1, normal.x, normal.y, normal.z);
        try (FurMaterial fur = Canvas.linear(FurPresets.DOG).build()) {
            return other.middle(fur.setComb(comb.x, comb.y, comb.z), 0);
        }
    }

    private static FurMaterial combed(FurMaterialBuilder builder) {
        return builder.build().setComb(COMB.x, COMB.y, COMB.z);
    }

    @Test
    void mirroringAndUnevenScaleAreLitAsIfBakedIn() {
        float[] moved = canvas.middle(combed(Canvas.linear(FurPresets.DOG)).setModel(SKEWED_MIRROR), 0);
        assertThat(moved).containsExactly(baked(SKEWED_MIRROR), within(1e-4f));
        assertThat(Math.abs(moved[0] - baked(new Matrix4f())[0])).isGreaterThan(0.01f);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theLastOf1024BonesCarriesNormalAndComb(boolean integerJoints) {
        canvas.constant(4, 1023, 5000, 0, 0);
        if (integerJoints) {
            glBufferData(
                    GL_ARRAY_BUFFER,
                    IntStream.range(0, 16).map(i -> i % 4 == 0 ? 1023 : 5000).toArray(),
                    GL_STATIC_DRAW);
            glVertexAttribIPointer(4, 4, GL_UNSIGNED_INT, 0, 0);
        }
        canvas.constant(5, 0.6f, 0, 0, 0);
        Matrix4f[] bones = Stream.generate(Matrix4f::new).limit(1024).toArray(Matrix4f[]::new);
        bones[1023] = SKEWED_MIRROR;
        FurMaterial fur = combed(Canvas.linear(FurPresets.DOG).skinned(1024).integerJoints(integerJoints));
        assertThat(canvas.middle(fur.setBones(bones), 0)).containsExactly(baked(SKEWED_MIRROR), within(1e-4f));
    }

    @ParameterizedTest
    @EnumSource(TangentSpace.class)
    void aTangentMapFollowsTheBones(TangentSpace space) {
        canvas.constant(1, 0, 0, 1);
        canvas.constant(3, 1, 0, 0, 1);
        canvas.constant(4, 0, 0, 0, 0);
        canvas.constant(5, 1, 0, 0, 0);
        FurMaterial fur = Canvas.linear(FurPresets.DOG)
                .skinned(1)
                .attribute(FurAttribute.TANGENT, 3)
                .tangentSpace(space)
                .map(FurMap.TANGENT, Canvas.texture(GL_RGBA8, 0xFF8080FF))
                .build();
        float[] turned = canvas.middle(fur.setBones(new Matrix4f[] {new Matrix4f().rotateZ((float) Math.PI / 2)}), 0);
        assertThat(turned)
                .containsExactly(
                        canvas.middle(Canvas.linear(FurPresets.DOG).build().setComb(-1, 255, 1), 0), within(1e-4f));
    }

    @Test
    void bonesBlendAndUnweightedVerticesStay() {
        canvas.constant(4, 0, 1, 0, 0);
        canvas.attribute(5, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0);
        FloatBuffer heap = FloatBuffer.allocate(35).position(3);
        heap.put(new Matrix4f().get(new float[16]))
                .put(new Matrix4f().translation(-2, 0, 0).get(new float[16]))
                .position(3);
        float[] pixels =
                canvas.draw(Canvas.linear(FurPresets.DOG).skinned(2).build().setBones(heap), 0);
        assertThat(IntStream.range(0, Canvas.SIZE).filter(x -> Canvas.pixel(pixels, x, 8)[3] > 0))
                .containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
        assertThat(heap.position()).isEqualTo(3);
    }

    @Test
    void aSceneFarFromTheOriginLooksTheSame() {
        FurMaterial fur = combed(Canvas.linear(FurPresets.DOG));
        List<float[]> pictures = new ArrayList<>();
        for (float x : new float[] {0, 1 << 20}) {
            fur.setCamera(new Matrix4f().translation(-x, 0, -2), new Matrix4f().perspective(0.8f, 1, 0.1f, 10))
                    .setModel(new Matrix4f().translation(x, 0, 0).rotateY(0.3f))
                    .setLights(new FurLights().addPoint(new Vector3f(x + 1, 1, 1), new Vector3f(2), 10));
            pictures.add(canvas.draw(fur, 0));
        }
        assertThat(pictures.get(1)).containsExactly(pictures.get(0), within(1e-5f));
        assertThat(Canvas.pixel(pictures.get(0), 8, 8)[0]).isGreaterThan(0.01f);
    }

    @Test
    void aTwoSidedBackIsLitAsAFront() {
        FurMaterial fur = combed(Canvas.linear(FurPresets.DOG).twoSided(true));
        float[] front = canvas.middle(fur, 0);
        canvas.constant(1, -NORMAL.x, -NORMAL.y, -NORMAL.z);
        assertThat(canvas.middle(fur, 0))
                .containsExactly(front, within(1e-5f))
                .containsExactly(baked(new Matrix4f()), within(1e-4f));
    }

    @Test
    void zeroNormalsStayFinite() {
        canvas.constant(1, 0, 0, 0);
        assertThat(canvas.middle(Canvas.linear(FurPresets.DOG), 0)[0]).isBetween(0.05f, 1f);
    }

    @Test
    void attributesGoWhereTheHostSays() {
        float[] expected = canvas.middle(Canvas.linear(FurPresets.DOG), 0);
        canvas.constant(9, NORMAL.x, NORMAL.y, NORMAL.z);
        canvas.constant(1, 1, 0, 0);
        assertThat(canvas.middle(Canvas.linear(FurPresets.DOG).attribute(FurAttribute.NORMAL, 9), 0))
                .containsExactly(expected);
        assertThatIllegalArgumentException()
                .isThrownBy(Canvas.linear(FurPresets.DOG).attribute(FurAttribute.UV, 1)::build)
                .withMessageContaining("NORMAL and UV are both at attribute location 1");
    }
}
