package org.fakefur.examples.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.calibration.Calibration;
import org.fakefur.core.calibration.PhotoSample;
import org.fakefur.examples.image.Srgb;
import org.fakefur.gl.FurDetail;
import org.fakefur.testing.NeedsGl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@NeedsGl
class SoakingTest {
    private static double[] render(float color, FurParameters coat, FurDetail detail, float wetness) {
        try (Ball ball = new Ball(color)) {
            float[] pixels = ball.draw(detail, ball.shot(coat, wetness, LightRig.SUN), 400);
            // A wide, faint fringe of real hairs is mostly background.
            for (int alpha = 3;
                    alpha < pixels.length && (detail == FurDetail.AUTO || detail == FurDetail.HAIRS);
                    alpha += 4) {
                pixels[alpha] = pixels[alpha] > 0.9f ? 1 : 0;
            }
            return Ball.body(pixels).sorted().toArray();
        }
    }

    private static PhotoSample photograph(double... greys) {
        return PhotoSample.ofSrgb(Arrays.stream(greys)
                .mapToInt(grey -> 0x010101 * Math.round(255 * Math.min(1, Srgb.fromLinear((float) grey))))
                .toArray());
    }

    private static Calibration soak(float color, FurParameters coat, FurDetail detail) {
        return Calibration.of(photograph(render(color, coat, detail, 0)), photograph(render(color, coat, detail, 1)));
    }

    @ParameterizedTest
    @EnumSource(
            value = FurDetail.class,
            names = {"FAR", "STRANDS", "SHELLS"})
    void aDarkCoatDarkensAsInThePapersPhotographsAndGlints(FurDetail detail) {
        Calibration measured = soak(0.025f, FurPresets.DACHSHUND, detail);
        assertThat(measured.dryMedian()).isCloseTo(17, within(0.5));
        assertThat(measured.medianChange()).isBetween(-0.325, -0.305);
        assertGlints(detail);
    }

    private static void assertGlints(FurDetail detail) {
        double[] dry = render(0.025f, FurPresets.DACHSHUND, detail, 0);
        double[] wet = render(0.025f, FurPresets.DACHSHUND, detail, 1);
        assertThat(wet[wet.length * 99 / 100])
                .as("where the brightest 1%% begin")
                .isGreaterThan(dry[dry.length * 99 / 100]);
    }

    @ParameterizedTest
    @EnumSource(
            value = FurDetail.class,
            names = {"AUTO", "HAIRS"})
    void realHairsDarkenAsInThePapersPhotographsAndGlint(FurDetail detail) {
        Calibration measured = soak(0.025f, FurPresets.DACHSHUND, detail);
        assertThat(measured.dryMedian()).isCloseTo(17, within(0.5));
        assertThat(measured.medianChange()).isCloseTo(-0.294, within(0.05));
        assertGlints(detail);
    }

    @ParameterizedTest
    @CsvSource({"0.8, -0.07", "0.9, -0.045", "1, -0.02"})
    void aWhiteCoatDarkensLittle(float color, double change) {
        assertThat(soak(color, FurPresets.DACHSHUND, FurDetail.STRANDS).medianChange())
                .isCloseTo(change, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"0.0245, 0.0148", "0.04, 0.018", "0.1, 0.075", "0.3, 0.19", "0.6, 0.5"})
    void aCalibratedPresetReproducesItsPhotographsDrop(float dry, float wet) {
        Calibration photographs = Calibration.of(photograph(dry), photograph(wet));
        assertThat(soak(dry, photographs.applyTo(FurPresets.DACHSHUND), FurDetail.STRANDS)
                        .medianChange())
                .isCloseTo(photographs.medianChange(), within(0.05));
    }
}
