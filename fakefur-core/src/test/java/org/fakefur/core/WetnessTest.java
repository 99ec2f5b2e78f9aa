package org.fakefur.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WetnessTest {
    @ParameterizedTest
    @CsvSource({"0, 1", "100, 0.75", "150, 0.5", "200, 0.25", "255, 0", "50, 0.875", "175, 0.375"})
    void halfWayShowsThePapersTable(int grey, double expected) {
        assertThat(Wetness.localWetness(0.5, Wetness.mapLevel(grey / 255.0))).isCloseTo(expected, within(1e-12));
    }

    @Test
    void everyGreyRisesSteadilyFromDryToSoaked() {
        for (int grey = 0; grey <= 255; grey++) {
            double level = Wetness.mapLevel(grey / 255.0);
            double[] steps = IntStream.rangeClosed(0, 100)
                    .mapToDouble(i -> Wetness.localWetness(i / 100.0, level))
                    .toArray();
            assertThat(steps).isSorted().startsWith(0).endsWith(1);
        }
    }

    @Property(seed = "1")
    void turningRoundNeitherPopsNorRunsBackwards(
            @ForAll @Size(max = 30) List<@FloatRange(min = 0, max = 1) Float> targets,
            @ForAll @DoubleRange(min = 0, max = 1) double wettingLevel,
            @ForAll @DoubleRange(min = 0, max = 1) double dryingLevel) {
        WetnessTracker body = new WetnessTracker();
        double before = 0;
        for (float target : targets) {
            float start = body.wetness();
            for (int step = 1; step <= 50; step++) {
                float previous = body.wetness();
                body.update(start + (target - start) * step / 50);
                double level = wettingLevel + body.drying() * (dryingLevel - wettingLevel);
                double local = Wetness.localWetness(body.wetness(), level);
                double moved = body.wetness() - previous;
                assertThat((local - before) * (moved < 0 ? -1 : 1)).isBetween(-1e-6, 4 * Math.abs(moved) + 1e-6);
                before = local;
            }
        }
    }

    @Test
    void theTurnDoesNotDependOnTheFrameRate() {
        WetnessTracker once = new WetnessTracker(0.7f, 0);
        WetnessTracker often = new WetnessTracker(0.7f, 0);
        once.update(0.5f);
        IntStream.rangeClosed(1, 1000).forEach(i -> often.update(0.7f - 0.2f * i / 1000));
        assertThat(often.drying()).isCloseTo(once.drying(), within(1e-5f)).isCloseTo(0.4f, within(1e-5f));
    }

    @Test
    void aSoakedBodyDriesByItsDryingMapAlone() {
        WetnessTracker body = new WetnessTracker();
        body.update(1.2f);
        body.update(0.9f);
        assertThat(body.drying()).isEqualTo(1);
    }
}
