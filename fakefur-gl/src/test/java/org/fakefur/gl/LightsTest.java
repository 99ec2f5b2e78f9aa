package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.DoubleStream;
import org.fakefur.core.FurPresets;
import org.fakefur.testing.NeedsGl;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@NeedsGl
class LightsTest {
    private static final Vector3f WHITE = new Vector3f(1);
    private static final Vector3f TO_LIGHT = new Vector3f(0.6f, 0, 0.8f);
    private static final Vector3f MIDDLE = new Vector3f(1f / Canvas.SIZE, 1f / Canvas.SIZE, 0);

    private Canvas canvas;
    private FurMaterial fur;
    private float underSun;

    @BeforeEach
    void lightBySun() {
        canvas = new Canvas();
        fur = Canvas.linear(FurPresets.DOG).build();
        underSun = red(Canvas.lightFrom(TO_LIGHT));
        assertThat(underSun).isGreaterThan(0.05f);
    }

    private float red(FurLights lights) {
        return canvas.middle(fur.setLights(lights), 0)[0];
    }

    @Test
    void aPointLightFadesWithTheSquareOfDistanceAndEndsAtItsRange() {
        Vector3f position = new Vector3f(MIDDLE).fma(3, TO_LIGHT);
        assertThat(red(new FurLights().addPoint(position, WHITE, Float.POSITIVE_INFINITY)))
                .isCloseTo(underSun / 9, withinPercentage(0.1));
        assertThat(red(new FurLights().addPoint(position, WHITE, 6)))
                .isCloseTo(underSun / 9 * 15 / 16, withinPercentage(0.1));
        assertThat(red(new FurLights().addPoint(position, WHITE, 2.9f))).isZero();
        assertThat(red(new FurLights().addPoint(MIDDLE, WHITE, 1))).isFinite();
    }

    @Test
    void aSpotLightKeepsToItsCone() {
        Vector3f position = new Vector3f(MIDDLE).add(TO_LIGHT);
        double[] byTurn = DoubleStream.of(0.15, 0.3, 0.45)
                .map(turn -> red(new FurLights()
                                .addSpot(
                                        position,
                                        TO_LIGHT.negate(new Vector3f()).rotateY((float) turn),
                                        WHITE,
                                        1000,
                                        0.2f,
                                        0.4f))
                        / underSun)
                .toArray();
        assertThat(byTurn).containsExactly(new double[] {1, 0.3375, 0}, within(2e-3));
    }

    @Test
    void eightLightsAddUpUnclampedAndANinthIsRefused() {
        FurLights lights = new FurLights();
        for (int i = 0; i < FurLights.MAX_LIGHTS; i++) {
            lights.addDirectional(TO_LIGHT.negate(new Vector3f()), new Vector3f(10));
        }
        assertThat(red(lights)).isCloseTo(80 * underSun, withinPercentage(0.01)).isGreaterThan(1);
        assertThatIllegalStateException()
                .isThrownBy(() -> lights.addPoint(MIDDLE, WHITE, 1))
                .withMessageContaining("at most 8 lights");
    }

    @Test
    void theDirectionalVariantDrawsTheSameAndRefusesOtherLights() {
        fur = Canvas.linear(FurPresets.DOG).directionalLights(3).build();
        assertThat(red(Canvas.lightFrom(TO_LIGHT))).isCloseTo(underSun, withinPercentage(0.01));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fur.setLights(new FurLights().addPoint(MIDDLE, WHITE, 1)))
                .withMessageContaining("directionalLights()");
    }

    @Test
    void badLightsAreRefusedAndLeaveTheRest() {
        FurLights lights = Canvas.lightFrom(TO_LIGHT);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> lights.addDirectional(new Vector3f(), WHITE))
                .withMessageContaining("zero vector");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> lights.addPoint(MIDDLE, new Vector3f(-1), 1))
                .withMessageContaining("light colour");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> lights.addSpot(TO_LIGHT, TO_LIGHT, WHITE, 5, 20, 30))
                .withMessageContaining("radians");
        assertThat(red(lights)).isEqualTo(underSun);
    }
}
