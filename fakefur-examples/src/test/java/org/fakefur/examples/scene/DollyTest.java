package org.fakefur.examples.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.Shells;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.render.Studio;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurScene;
import org.fakefur.testing.NeedsGl;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The near field averages to the far field all the way from the nose to 60 m. */
@NeedsGl
@Tag("slow")
class DollyTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 360;
    private static final Look FAR = Look.plain(Shading.PHYSICAL, FurDetail.FAR);
    private static final Look AUTO = Look.plain(Shading.PHYSICAL, FurDetail.AUTO);
    private static final Look SHELLS = AUTO.withHairBudget(0);
    private static final Model DOG = Subject.of(Animal.DOG).model();

    @ParameterizedTest
    @CsvSource({"0.03, 0", "0.03, 1", "0.87, 0", "0.87, 1"})
    void theMeanOfShellsHoldsAndNeverSteps(float color, float wetness) {
        Model dog = DOG.withSurfaces(surface -> surface.withColor(new Vector3f(color)));
        Dolly dolly = new Dolly(dog, FurPresets.HUSKY, (float) WIDTH / HEIGHT);
        try (Studio studio = new Studio(dog);
                RenderTarget target = new RenderTarget(WIDTH, HEIGHT, GL_RGBA16F, 0)) {
            List<Float> counts = new ArrayList<>();
            for (int step = 0; step <= 12; step++) {
                Shot shot = dolly.shot(step / 12f).withWetness(wetness, 0);
                studio.draw(target, FAR, shot, true);
                double far = target.meanLuminance();
                counts.add(studio.draw(target, SHELLS, shot, true));
                assertThat(target.meanLuminance())
                        .as("at %.1f m", dolly.distance(step / 12f))
                        .isCloseTo(far, withinPercentage(3));
            }
            assertThat(counts).startsWith((float) Shells.DEFAULT_CAP).endsWith(0f);

            for (int count : new int[] {0, 1, 2, 3, 4, 8, 15}) {
                Shot shot = dolly.shot(shareWithCount(count, dolly)).withWetness(wetness, 0);
                assertThat(studio.draw(target, SHELLS, shot.withCoat(longer(0.998)), true))
                        .isLessThanOrEqualTo(count);
                double before = target.meanLuminance();
                assertThat(studio.draw(target, SHELLS, shot.withCoat(longer(1.002)), true))
                        .isGreaterThan(count);
                assertThat(target.meanLuminance())
                        .as("where shell %d comes in", count + 1)
                        .isCloseTo(before, withinPercentage(1));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0.03, 0", "0.03, 1", "0.87, 0", "0.87, 1"})
    void theMeanOfHairsHoldsAndNeverSteps(float color, float wetness) {
        Model dog = DOG.withSurfaces(surface -> surface.withColor(new Vector3f(color)));
        Dolly dolly = new Dolly(dog, FurPresets.HUSKY, (float) WIDTH / HEIGHT);
        try (Studio studio = new Studio(dog);
                RenderTarget target = new RenderTarget(WIDTH, HEIGHT, GL_RGBA16F, 0)) {
            DoubleUnaryOperator percentOverFar = share -> {
                Shot shot = dolly.shot((float) share).withWetness(wetness, 0);
                studio.draw(target, FAR, shot, true);
                double far = target.meanLuminance();
                assertThat(studio.draw(target, AUTO, shot, true)).as("shells").isZero();
                return Math.round(10_000 * (target.meanLuminance() / far - 1)) / 100.0;
            };
            double[] whole = IntStream.rangeClosed(0, 12)
                    .mapToDouble(step -> step / 12.0)
                    .map(percentOverFar)
                    .toArray();
            // Hairs fade out between 16 pixels long and 2. Each step is about 6% further away.
            double near = shareWithCount(7, dolly);
            double far = shareWithCount(0, dolly);
            double[] fading = IntStream.rangeClosed(0, 30)
                    .mapToDouble(step -> near + (far - near) * step / 30)
                    .map(percentOverFar)
                    .toArray();
            String figures = "percent over the far field: " + Arrays.toString(whole) + ", and as they fade: "
                    + Arrays.toString(fading);
            assertThat(DoubleStream.concat(Arrays.stream(whole), Arrays.stream(fading))
                            .map(Math::abs)
                            .max()
                            .orElseThrow())
                    .as(figures)
                    .isLessThan(3);
            assertThat(IntStream.range(1, fading.length)
                            .mapToDouble(step -> Math.abs(fading[step] - fading[step - 1]))
                            .max()
                            .orElseThrow())
                    .as("the largest step in " + figures)
                    .isLessThan(1);
        }
    }

    // Tips the count over without moving the outline across pixels, as the camera would.
    private static FurParameters longer(double factor) {
        return FurPresets.HUSKY.with(FurParameter.HAIR_LENGTH, factor * FurPresets.HUSKY.get(FurParameter.HAIR_LENGTH));
    }

    private static float shareWithCount(int count, Dolly dolly) {
        Bounds bounds = dolly.subject().bounds();
        float near = 0;
        float far = 1;
        for (int round = 0; round < 16; round++) {
            Camera camera = dolly.shot((near + far) / 2).camera();
            double depth = Math.max(
                    camera.eye().distance(bounds.center()) - bounds.size().length() / 2, 0);
            if (Shells.count(FurPresets.HUSKY, camera.projection().m11() * HEIGHT / 2000 / depth, Shells.MAX) > count) {
                near = (near + far) / 2;
            } else {
                far = (near + far) / 2;
            }
        }
        return near;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, FurScene.DEFAULT_HAIR_BUDGET})
    void theBackgroundDoesNotShowBetweenTheSkinAndItsFringe(int hairBudget) {
        try (Studio studio = new Studio(DOG);
                RenderTarget target = new RenderTarget(WIDTH, HEIGHT, GL_RGBA16F, 0)) {
            // From the side, where the rump's hair leans out of the outline.
            Camera camera = Camera.orbit(DOG.bounds().center(), 2.6f, 0, 10, (float) WIDTH / HEIGHT);
            Shot side = new Dolly(DOG, FurPresets.HUSKY, 1).shot(0);
            studio.draw(
                    target,
                    AUTO.withHairBudget(hairBudget),
                    new Shot(camera, side.lighting(), side.bones(), FurPresets.HUSKY),
                    true);
            float[] pixels = target.readPixels();
            long holes = IntStream.range(2 * WIDTH, WIDTH * (HEIGHT - 2))
                    .filter(at -> IntStream.of(2, 2 * WIDTH)
                            .anyMatch(step -> Math.min(pixels[4 * (at - step) + 3], pixels[4 * (at + step) + 3])
                                    > pixels[4 * at + 3] + 0.2))
                    .count();
            assertThat(holes).as("some are the gaps between legs").isLessThan(150);
        }
    }
}
