package org.fakefur.examples.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Sphere;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurScene;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@NeedsGl
@Tag("slow")
class StrandFilteringTest {
    private static final int WINDOW = 32;
    private static final int PLACES = 12;
    private static final int STEPS = 8;

    /** A key over the camera's shoulder, in which the manual's figures for strands were measured. */
    private static final Lighting FROM_THE_FRONT = new Lighting(
            Lighting.direction(-52, 50),
            new Vector3f(1.2f, 1.13f, 1.02f),
            Lighting.direction(62, 35),
            new Vector3f(0.36f, 0.39f, 0.45f),
            new Vector3f(0.24f, 0.265f, 0.31f),
            new Vector3f(0.11f, 0.11f, 0.11f));

    @ParameterizedTest
    @CsvSource({"0.03, 0", "0.03, 1", "0.3, 0.5", "0.85, 0", "0.85, 1"})
    void theMeanIsTheFarFieldsAtEveryDistance(float color, float wetness) {
        try (Ball ball = new Ball(color)) {
            for (LightRig rig : List.of(LightRig.SUN, LightRig.STUDIO)) {
                Shot shot = ball.shot(FurPresets.DACHSHUND, wetness, rig);
                for (int size = 24; size <= 768; size *= 2) {
                    double far = Ball.body(ball.draw(FurDetail.FAR, shot, size))
                            .average()
                            .orElseThrow();
                    assertThat(Ball.body(ball.draw(FurDetail.STRANDS, shot, size))
                                    .average()
                                    .orElseThrow())
                            .as("%s, %d pixels", rig, size)
                            .isCloseTo(far, withinPercentage(2));
                }
            }
        }
    }

    /**
     * A hair is 0.08 mm wide. The ball slides by a whole pixel in steps, and each pixel's error against 4 x 4 samples is
     * followed over time.
     */
    @ParameterizedTest
    @MethodSource("widthsWetnessesAndColors")
    void hairsThinnerOrWiderThanAPixelDoNotFlicker(float hairPixels, float wetness, float color) {
        try (Ball ball = new Ball(color)) {
            Shot shot =
                    ball.shot(FurPresets.DACHSHUND, wetness, LightRig.STUDIO).withLighting(FROM_THE_FRONT);
            Vector2d varianceAndMean = new Vector2d();
            for (int place = 0; place < PLACES; place++) {
                // A sunflower over the ball's disc, 15 cm in radius, up to where the skin slants by 60 degrees.
                Vector3f center =
                        new Vector3f(0.13f * (float) Math.sqrt((place + 0.5) / PLACES), 0, 0).rotateZ(2.39996f * place);
                varianceAndMean.add(follow(ball, FurDetail.STRANDS, shot, center, 0.08e-3f / hairPixels, WINDOW));
            }
            varianceAndMean.div(PLACES);
            double flicker = Math.sqrt(varianceAndMean.x) / varianceAndMean.y;
            // The manual's figures, which are rounded to a tenth of a percent.
            assertThat(flicker).isLessThan(hairPixels < 1 ? 0.0185 : hairPixels < 4 ? 0.0105 : 0.0075);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.25, 0.85", "1, 0.03", "2, 0.85"})
    void realHairsDoNotFlickerWhenDry(float pixelMillimeters, float color) {
        assertThat(flickerOfRealHairs(pixelMillimeters, 0, color)).isLessThan(0.03);
    }

    /** Most miss the 3% that dry hair keeps to. The manual's limits give the figures and the cause. */
    @ParameterizedTest
    @CsvSource({"1, 0.85, 0.04", "1, 0.3, 0.065", "0.25, 0.03, 0.03", "1, 0.03, 0.18"})
    void soakedHairsFlickerNoMoreThanTheManualSays(float pixelMillimeters, float color, double most) {
        assertThat(flickerOfRealHairs(pixelMillimeters, 1, color)).isLessThan(most);
    }

    private static double flickerOfRealHairs(float pixelMillimeters, float wetness, float color) {
        try (Ball ball = new Ball(color);
                FurScene scene = FurScene.create()) {
            // Pixels keep their size in the finer picture, so that it shows the same hairs with more samples.
            FurBody body = scene.setViewportHeight(3 * WINDOW).add(FurMeshes.of(Sphere.model(), false));
            Shot shot = ball.shot(FurPresets.HUSKY, wetness, LightRig.STUDIO).withBody(body);
            Vector2d varianceAndMean =
                    follow(ball, FurDetail.AUTO, shot, new Vector3f(), pixelMillimeters / 1000, 3 * WINDOW);
            return Math.sqrt(varianceAndMean.x) / varianceAndMean.y;
        }
    }

    static Stream<Arguments> widthsWetnessesAndColors() {
        return Stream.of(0.25f, 0.5f, 1f, 4f)
                .flatMap(width -> Stream.of(0f, 1f)
                        .flatMap(wetness ->
                                Stream.of(0.03f, 0.3f, 0.85f).map(color -> Arguments.of(width, wetness, color))));
    }

    /** In one window: the variance over time of a pixel's error, and the mean luminance. */
    private static Vector2d follow(Ball ball, FurDetail detail, Shot shot, Vector3f center, float pixel, int window) {
        float half = window * pixel / 2;
        double[][] errors = new double[window * window][STEPS];
        double mean = 0;
        for (int step = 0; step < STEPS; step++) {
            float slide = pixel * step / STEPS;
            Shot moved = shot.withCamera(new Camera(
                    shot.camera().view(),
                    new Matrix4f()
                            .ortho(-half, half, -half, half, 0.1f, 5)
                            .translate(center.x + slide, center.y + slide, 0)));
            float[] plain = ball.draw(detail, moved, window);
            float[] fine = ball.draw(detail, moved, 4 * window);
            for (int i = 0; i < errors.length; i++) {
                int first = 4 * (i / window * 4 * window + i % window);
                errors[i][step] = plain[4 * i]
                        - IntStream.range(0, 16)
                                .mapToDouble(j -> fine[4 * (first + j / 4 * 4 * window + j % 4)])
                                .average()
                                .orElseThrow();
            }
            mean += Ball.body(fine).average().orElseThrow() / STEPS;
        }
        return new Vector2d(
                Arrays.stream(errors)
                        .mapToDouble(StrandFilteringTest::variance)
                        .average()
                        .orElseThrow(),
                mean);
    }

    private static double variance(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElseThrow();
    }
}
