package org.fakefur.core.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.fakefur.core.FurParameter;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalibrationTest {
    /** Three greys with the given median and mean L*, exposed {@code gain} times as long. */
    private static PhotoSample greys(double median, double mean, double gain) {
        float[] channels = new float[3 * 101];
        double bright = (101 * mean - 51 * median) / 50;
        for (int i = 0; i < channels.length; i++) {
            double luminance = gain * Math.pow(((i / 3 < 51 ? median : bright) + 16) / 116, 3);
            channels[i] = (float) (1.055 * Math.pow(luminance, 1 / 2.4) - 0.055);
        }
        return PhotoSample.ofSrgb(channels);
    }

    private static PhotoSample flat(int rgb) {
        return PhotoSample.ofSrgb(new int[] {rgb});
    }

    private static void isThePapers(Calibration measured) {
        FurParameters coat = measured.applyTo(FurPresets.DACHSHUND);
        assertThat(new double[] {measured.dryMedian(), measured.wetMedian(), measured.dryMean(), measured.wetMean()})
                .containsExactly(new double[] {17.7, 12.5, 41.4, 30.2}, within(0.01));
        assertThat(new double[] {coat.diffuse(1), coat.specular(1), coat.exponent(1), coat.get(FurParameter.FILM_ESCAPE)
                })
                .containsExactly(new double[] {0.706, 0.091, 7.295, 0.6}, within(0.005));
        assertThat(measured.colorMoved()).isFalse();
    }

    @Test
    void thePapersStatisticsGiveThePapersTable() {
        isThePapers(Calibration.of(greys(17.7, 41.4, 1), greys(12.5, 30.2, 1)));
    }

    @Test
    void aGreyCardCancelsAutoExposure() {
        Calibration measured =
                Calibration.of(greys(17.7, 41.4, 1), greys(12.5, 30.2, 1.9), greys(50, 50, 1), greys(50, 50, 1.9));
        isThePapers(measured);
        assertThat(measured.exposureRatio()).isCloseTo(1.9, within(1e-3));
    }

    @Test
    void theMedianIsOfLightnessAndTheMeanOfGrey() {
        Calibration measured = Calibration.of(flat(0xFD0000), flat(0x000090));
        assertThat(measured.dryMedian()).isCloseTo(52.8, within(0.1));
        assertThat(measured.dryMean()).isCloseTo(32.2, within(0.1));
        assertThat(measured.colorMoved()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "0x202020, 0x404040, swapped",
        "0x404040, 0x404040, swapped or the same",
        "0x404040, 0x020202, wet photograph is black",
        "0xFFFFFF, 0x808080, dry photograph is blown out"
    })
    void unusablePhotographsNameTheCause(int dry, int wet, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Calibration.of(flat(dry), flat(wet)))
                .withMessageContaining(cause);
    }
}
