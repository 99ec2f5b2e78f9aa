package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.opengl.GL33C.*;

import java.util.function.ToDoubleFunction;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsGl
class SceneLightingTest {
    private static final FurParameters BALD = FurPresets.DOG.with(FurParameter.DENSITY, 0);
    private static final Vector3f ABOVE = new Vector3f(0, 0, 1);

    private Canvas canvas;

    @BeforeEach
    void createCanvas() {
        canvas = new Canvas();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHemisphereLightsWhiteSkinByHowMuchOfEachHalfItFaces(boolean perFragment) {
        FurMaterial fur = Canvas.linear(BALD).twoSided(perFragment).build().setColor(1, 1, 1);
        fur.setLights(
                new FurLights().setHemisphere(new Vector3f(0, 5, 0), new Vector3f(1, 0, 0), new Vector3f(0, 1, 0)));
        canvas.constant(1, 0, 0.6f, 0.8f);
        assertThat(canvas.middle(fur, 0)).containsExactly(new float[] {0.8f, 0.2f, 0, 1}, within(1e-3f));
    }

    @Test
    void sphericalHarmonicsGiveTheIrradianceOfTheSkyThatTheyCameFrom() {
        Vector3f sun = new Vector3f(1, 2, -2).div(3);
        ToDoubleFunction<Vector3f> sky = d -> Math.pow(1 + d.dot(sun), 2);
        Vector3f normal = new Vector3f(0.48f, 0.6f, 0.64f);
        float[] harmonics = new float[27];
        double irradiance = 0;
        int count = 4000;
        for (int i = 0; i < count; i++) {
            Vector3f d = new Vector3f(0, 0, 1)
                    .rotateY((float) Math.acos(1 - (2 * i + 1.0) / count))
                    .rotateZ((float) (2.399963 * i % (2 * Math.PI)));
            double[] basis = {
                0.282095,
                0.488603 * d.y,
                0.488603 * d.z,
                0.488603 * d.x,
                1.092548 * d.x * d.y,
                1.092548 * d.y * d.z,
                0.315392 * (3 * d.z * d.z - 1),
                1.092548 * d.x * d.z,
                0.546274 * (d.x * d.x - d.y * d.y)
            };
            for (int j = 0; j < 9; j++) {
                harmonics[3 * j] += (float) (basis[j] * sky.applyAsDouble(d) * 4 * Math.PI / count);
            }
            irradiance += Math.max(0, d.dot(normal)) * sky.applyAsDouble(d) * 4 / count;
        }
        canvas.constant(1, normal.x, normal.y, normal.z);
        FurMaterial fur = Canvas.linear(BALD)
                .build()
                .setColor(1, 1, 1)
                .setLights(new FurLights().setSphericalHarmonics(harmonics));
        assertThat((double) canvas.middle(fur, 0)[0]).isCloseTo(irradiance, withinPercentage(0.3));
    }

    @Test
    void onlyWetFurMirrorsTheEnvironmentAndFromTheRightSide() {
        FurMaterial fur = Canvas.linear(FurPresets.DOG)
                .map(FurMap.ENVIRONMENT, Canvas.cubeMap(50, 0, 0, 0, 0, 0))
                .build()
                .setLights(new FurLights());
        canvas.constant(1, 1, 0, 1);
        assertThat(canvas.middle(fur, 0)[0]).isZero();
        assertThat(canvas.middle(fur, 1)[0]).as("3%% of 50").isBetween(1.5f, 1.7f);
        canvas.constant(1, -1, 0, 1);
        assertThat(canvas.middle(fur, 1)[0]).isZero();
    }

    @Test
    void aShadowMapDarkensItsOwnLightWhereSomethingIsNearerWithNoAcne() {
        // The right half of the map holds the square's own depth.
        FurMaterial fur = Canvas.linear(FurPresets.DOG)
                .map(FurMap.SHADOW, Canvas.depthTexture(0.2f, 0.5f))
                .build();
        fur.setLights(Canvas.lightFrom(ABOVE).addDirectional(new Vector3f(0, 0, -1), new Vector3f(3)));
        fur.setModel(new Matrix4f().translation(50, 0, 0))
                .setCamera(new Matrix4f().translation(-50, 0, 0), Canvas.FLAT);
        float lit = canvas.middle(fur, 0)[0];
        float[] pixels = canvas.draw(fur.setShadow(1, new Matrix4f(Canvas.FLAT).translate(-50, 0, 0)), 0);
        assertThat(new float[] {Canvas.pixel(pixels, 3, 8)[0], Canvas.pixel(pixels, 12, 8)[0]})
                .containsExactly(new float[] {lit / 4, lit}, within(1e-4f));
        assertThat(Canvas.pixel(canvas.draw(fur.setShadow(1, Canvas.FLAT), 0), 3, 8)[0])
                .as("outside the map")
                .isCloseTo(lit, within(1e-4f));
        assertThatIllegalArgumentException()
                .isThrownBy(Canvas.linear(BALD).map(FurMap.SHADOW, Canvas.texture(GL_RGBA8, 0))::build)
                .withMessageContaining("must have a depth format");
    }

    @Test
    void aNormalMapLightsLikeTheNormalThatItHolds() {
        float[] bumped = canvas.middle(
                Canvas.linear(FurPresets.DOG)
                        .map(FurMap.NORMAL, Canvas.texture(GL_RG8, (128 + 50) << 24 | (128 - 30) << 16)),
                0);
        canvas.constant(1, 50, -30, (float) Math.sqrt(127 * 127 - 50 * 50 - 30 * 30));
        assertThat(bumped).containsExactly(canvas.middle(Canvas.linear(FurPresets.DOG), 0), within(1e-4f));
    }

    @Test
    void aCombAttributeCombsLikeTheSameDirection() {
        canvas.constant(7, 3, 4, 0);
        assertThat(canvas.middle(Canvas.linear(FurPresets.DOG).attribute(FurAttribute.COMB, 7), 0))
                .containsExactly(
                        canvas.middle(Canvas.linear(FurPresets.DOG).build().setComb(3, 4, 0), 0), within(1e-5f));
    }
}
