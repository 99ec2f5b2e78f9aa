package org.fakefur.core.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.internal.Body;
import org.fakefur.core.paint.internal.SkinSamples;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnowTest {
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);

    private final PaintQueue queue = new PaintQueue();
    private final FurCharacter ball = snowedOn(new FurCharacter(FurCharacterTest.BALL, queue));

    private static Matrix4f place(float height) {
        return new Matrix4f().translation(0, height, 0).scale(0.12f);
    }

    private static FurCharacter snowedOn(FurCharacter ball) {
        ball.setPose(place(0)).rain(Fluids.SNOW, DOWN, 1, 0, 10);
        return ball;
    }

    @Test
    void itSettlesUnevenlyOnWhatFacesTheSkyAndWetsNothing() {
        assertThat(ball.amount(Fluids.SNOW, 0)).isGreaterThan(0.25f);
        assertThat(ball.amount(Fluids.SNOW, 1)).isZero();
        assertThat(ball.wetness()).isZero();
        Body body = Opener.open(ball);
        SkinSamples samples = body.surface.samples;
        double[] onTop = IntStream.range(0, samples.count)
                .filter(i -> samples.normals[3 * i + 1] > 0.9f)
                .mapToDouble(body::snowAt)
                .sorted()
                .toArray();
        assertThat(onTop[onTop.length * 9 / 10]).as("its clumps").isGreaterThan(2 * onTop[onTop.length / 10]);
    }

    @Test
    void itMeltsIntoWetnessWhichDriesAndThenCostsNothing() {
        float fallen = ball.amount(Fluids.SNOW);
        assertThat(ball.advance(600).amount(Fluids.SNOW)).isBetween(0.05f * fallen, 0.5f * fallen);
        assertThat(ball.wetness(0)).isGreaterThan(0.1f);
        assertThat(ball.wetness(1)).isZero();
        assertThat(ball.advance(800).amount(Fluids.SNOW)).isZero();
        assertThat(ball.wetness()).isZero();
        long hits = queue.submitted();
        ball.advance(600);
        assertThat(queue.submitted()).isEqualTo(hits);
    }

    @Test
    void itMeltsAlikeAtAnyFrameRateAndNotAtAllInAFrost() {
        FurCharacter fast = snowedOn(new FurCharacter(FurCharacterTest.BALL)).setMeltingTime(100);
        IntStream.range(0, 30 * 240).forEach(frame -> fast.advance(1 / 240.0));
        ball.setMeltingTime(100);
        IntStream.range(0, 30 * 30).forEach(frame -> ball.advance(1 / 30.0));
        assertThat(ball.amount(Fluids.SNOW)).isCloseTo(fast.amount(Fluids.SNOW), within(1e-6f));
        assertThat(ball.wetness()).isPositive().isCloseTo(fast.wetness(), within(1e-3f));

        long hits = queue.submitted();
        ball.setMeltingTime(Double.POSITIVE_INFINITY).advance(1e6);
        assertThat(queue.submitted()).isEqualTo(hits);
        assertThat(ball.wetness()).isZero();
    }

    @Test
    void waterSinksIt() {
        float fallen = ball.amount(Fluids.SNOW);
        ball.rain(Fluids.WATER, DOWN, 1, 0, 8);
        assertThat(ball.amount(Fluids.SNOW)).isLessThan(fallen / 50);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 240})
    void aShakeThrowsItOffDryButAJumpOrASuddenTurnDoesNot(int rate) {
        float fallen = ball.setMeltingTime(Double.POSITIVE_INFINITY).amount(Fluids.SNOW);
        for (int frame = 0; frame < 2 * rate; frame++) {
            float height = 0.2f * (1 - (float) Math.cos(4 * Math.PI * frame / rate));
            ball.setPose(place(height).rotateY(frame > rate ? 3 : 0)).advance(1.0 / rate);
        }
        assertThat(ball.amount(Fluids.SNOW)).isEqualTo(fallen);

        Liquid liquid = new Liquid(5000, 1).add(ball);
        for (int frame = 0; frame < 2 * rate; frame++) {
            ball.setPose(place(0).rotateY(3).rotateZ(0.5f * (float) Math.sin(8 * Math.PI * frame / rate)))
                    .advance(1.0 / rate);
            liquid.advance(1.0 / rate);
        }
        assertThat(ball.amount(Fluids.SNOW)).isLessThan(fallen / 20);
        assertThat(ball.wetness()).isZero();
        List<Fluid> thrown = new ArrayList<>();
        liquid.forEach(drop -> thrown.add(drop.fluid()));
        assertThat(thrown).hasSizeGreaterThan(20).containsOnly(Fluids.SNOW);
    }
}
