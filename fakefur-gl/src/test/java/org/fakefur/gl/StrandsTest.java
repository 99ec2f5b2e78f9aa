package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurPresets;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsGl
class StrandsTest {
    private static final int SIZE = 64;

    private Canvas canvas;

    @BeforeEach
    void createCanvas() {
        canvas = new Canvas(GL_RGBA32F, SIZE);
    }

    /** With a map the comb's axes are worked out for each fragment, and without one for each vertex. */
    private static FurMaterialBuilder strands(boolean perFragment) {
        FurMaterialBuilder builder = Canvas.linear(FurPresets.DACHSHUND).detail(FurDetail.STRANDS);
        return perFragment ? builder.map(FurMap.TANGENT, Canvas.texture(GL_RGBA8, Canvas.grey(128))) : builder;
    }

    /** Makes the square 4 cm wide, combed along x, under light that is the same from all sides. */
    private static FurMaterial close(FurMaterialBuilder builder) {
        return builder.build()
                .setUnitsPerMeter(50)
                .setComb(1, 0, 0)
                .setLights(new FurLights().setAmbient(new Vector3f(1)));
    }

    private static double roughness(float[] pixels, int step) {
        return IntStream.range(0, SIZE * (SIZE - 1))
                .mapToDouble(i -> Math.abs(pixels[4 * i] - pixels[4 * (i + step)]))
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void hairsRunAlongTheComb(boolean perFragment) {
        FurMaterial fur = close(strands(perFragment));
        float[] alongX = canvas.draw(fur, 0);
        float[] alongY = canvas.draw(fur.setComb(0, 1, 0), 0);
        assertThat(roughness(alongX, SIZE))
                .isGreaterThan(2 * roughness(alongX, 1))
                .isGreaterThan(0.01);
        assertThat(roughness(alongY, 1)).isGreaterThan(2 * roughness(alongY, SIZE));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void hairsStayOnTheSkinWhenBonesMoveIt(boolean perFragment) {
        canvas.constant(4, 0, 0, 0, 0);
        canvas.constant(5, 1, 0, 0, 0);
        FurMaterial fur = close(strands(perFragment).skinned(1));
        float[] atRest = canvas.draw(fur, 1);
        Matrix4f moved = new Matrix4f().translation(0.37f, 5, -2).rotateXYZ(1, 2, 0.5f);
        assertThat(canvas.draw(
                        fur.setBones(new Matrix4f[] {moved})
                                .setCamera(moved.invert(new Matrix4f()), new Matrix4f(Canvas.FLAT)),
                        1))
                .containsExactly(atRest, within(0.01f));
    }

    @Test
    void hairsHaveTheirSizeWhateverTheUvsUnitsAndScale() {
        float[] expected = canvas.draw(close(strands(false)), 0);
        canvas.attribute(2, 0, 0, 30, 0, 0, -2, 30, -2);
        assertThat(canvas.draw(close(strands(true)), 0)).as("stretched UVs").containsExactly(expected, within(0.01f));
        canvas.attribute(0, -100, -10, 0, 100, -10, 0, -100, 10, 0, 100, 10, 0);
        assertThat(canvas.draw(close(strands(false)).setModel(new Matrix4f().scale(0.01f, 0.1f, 1)), 0))
                .as("a mesh in other units")
                .containsExactly(expected, within(0.01f));
        assertThat(roughness(
                        canvas.draw(
                                close(strands(false))
                                        .setModel(new Matrix4f().scale(0.01f, 0.1f, 1))
                                        .setUnitsPerMeter(500),
                                0),
                        SIZE))
                .as("ten times nearer")
                .isNotCloseTo(roughness(expected, SIZE), withinPercentage(10));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1})
    void farAwayItIsExactlyTheFarField(float wetness) {
        assertThat(canvas.draw(strands(false).build(), wetness))
                .containsExactly(canvas.draw(Canvas.linear(FurPresets.DACHSHUND).build(), wetness), within(1e-5f));
    }

    @Test
    void wetHairGathersIntoDarkerLocks() {
        FurMaterial fur = close(strands(false));
        float[] dry = canvas.draw(fur, 0);
        float[] wet = canvas.draw(fur, 1);
        // A pixel here is eight hairs wide, so what shows is the locks and the dark between them.
        assertThat(roughness(wet, SIZE) / roughness(dry, SIZE)).isGreaterThan(1.2 * mean(wet) / mean(dry));
        assertThat(mean(wet)).isLessThan(0.8 * mean(dry));
    }

    @Test
    void scalingABoneOrAPinnedModelStretchesTheHairInsteadOfSlidingIt() {
        canvas.constant(4, 0, 0, 0, 0);
        canvas.constant(5, 1, 0, 0, 0);
        FurMaterial fur = close(strands(false).skinned(1));
        float[] atRest = canvas.draw(fur, 1);
        Matrix4f larger = new Matrix4f().scale(1.3f);
        fur.setCamera(new Matrix4f(), new Matrix4f(Canvas.FLAT).scale(1 / 1.3f));
        assertThat(canvas.draw(fur.setBones(new Matrix4f[] {larger}), 1)).containsExactly(atRest, within(0.01f));
        assertThat(canvas.draw(
                        fur.setBones(new Matrix4f[] {new Matrix4f()})
                                .setModel(larger)
                                .setMeshUnitsPerMeter(50),
                        1))
                .containsExactly(atRest, within(0.01f));
    }

    @Test
    void bothPathsAgreeOnMirroredBonesAndBackFaces() {
        canvas.constant(4, 0, 0, 0, 0);
        canvas.constant(5, 1, 0, 0, 0);
        for (Matrix4f bone : List.of(new Matrix4f().scale(1, -1, 1), new Matrix4f().rotateX((float) Math.PI))) {
            List<float[]> pictures = Stream.of(false, true)
                    .map(perFragment -> canvas.draw(
                            close(strands(perFragment).skinned(1).twoSided(true))
                                    .setBones(new Matrix4f[] {bone})
                                    .setLights(Canvas.lightFrom(new Vector3f(0, 1, 1))),
                            1))
                    .toList();
            assertThat(pictures.get(0)).containsExactly(pictures.get(1), within(0.01f));
        }
    }

    @Test
    void aBaldCoatHasNoPattern() {
        assertThat(roughness(
                        canvas.draw(close(strands(false)).setCoat(FurPresets.DOG.with(FurParameter.DENSITY, 0)), 1),
                        SIZE))
                .isLessThan(1e-6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void uprightHairStillFadesWithDistance(boolean perFragment) {
        FurMaterial fur = close(strands(perFragment)).setComb(0, 0, 1);
        assertThat(roughness(canvas.draw(fur, 0), SIZE)).isGreaterThan(1e-4);
        assertThat(roughness(canvas.draw(fur.setUnitsPerMeter(0.5f), 0), SIZE)).isLessThan(1e-6);
    }

    private static double mean(float[] pixels) {
        return IntStream.range(0, SIZE * SIZE)
                .mapToDouble(i -> pixels[4 * i])
                .average()
                .orElseThrow();
    }
}
