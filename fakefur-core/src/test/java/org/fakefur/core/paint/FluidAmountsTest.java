package org.fakefur.core.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.fixtures.PaintBall;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What gameplay learns of single fluids, with no GL. */
class FluidAmountsTest {

    private final FurCharacter ball = new FurCharacter(FurCharacterTest.BALL);

    @Test
    void bloodIsToldFromPaintBoneByBone() {
        ball.paint(PaintBall.hit(ball, Fluids.BLOOD, 0, 1, 0, 0.8f));
        ball.paint(PaintBall.hit(ball, Fluids.PAINT.withColor(0.3f, 0, 0), 0, -1, 0, 0.4f));
        // A cap of chord c has c^2 / 2 of a hemisphere, and a mark is half as strong at 0.76 of its radius.
        assertThat(ball.amount(Fluids.BLOOD, 0)).isCloseTo(0.185f, within(0.02f));
        assertThat(ball.amount(Fluids.PAINT, 1)).isCloseTo(0.046f, within(0.01f));
        assertThat(new float[] {
                    ball.amount(Fluids.BLOOD, 1),
                    ball.amount(Fluids.PAINT, 0),
                    ball.amount(Fluids.SLIME),
                    ball.amount(Fluids.PAINT.withName("red team"))
                })
                .containsOnly(0);
        assertThat(ball.amount(Fluids.BLOOD)).isCloseTo(ball.amount(Fluids.BLOOD, 0) / 2, within(0.005f));
        assertThat(ball.stickiness(0)).as("a coloured fluid is still sticky").isGreaterThan(0.04f);
    }

    @Test
    void aStainOutlastsDryingAndSmellsAThirdAsMuchButWaterGoes() {
        FurCharacterTest.dunked(FurCharacterTest.dunked(ball, Fluids.WATER), Fluids.BLOOD);
        Vector3f downwind = new Vector3f(10, 0, 0);
        Vector3f wind = new Vector3f(3, 0, 0);
        assertThat(ball.scent(Fluids.BLOOD, downwind, wind)).isCloseTo(0.1f, within(0.002f));
        assertThat(ball.scent(Fluids.BLOOD, downwind.negate(new Vector3f()), wind))
                .isLessThan(1e-4f);
        assertThat(ball.scent(Fluids.SLIME, downwind, wind)).isZero();
        assertThat(ball.advance(60).amount(Fluids.WATER)).isCloseTo(0.5f, within(0.01f));
        assertThat(ball.advance(600).amount(Fluids.WATER)).isZero();
        assertThat(ball.amount(Fluids.BLOOD)).isCloseTo(1, within(1e-3f));
        assertThat(ball.scent(Fluids.BLOOD, downwind, wind)).isCloseTo(0.1f / 3, within(0.002f));
    }

    @Test
    void eachFluidWashesOutAsHardAsItSays() {
        Fluid ink = Fluids.PAINT.withName("ink").withWashResistance(1);
        Stream.of(Fluids.MUD, Fluids.BLOOD, Fluids.PAINT, ink).forEach(fluid -> FurCharacterTest.dunked(ball, fluid));
        ball.immerse(Fluids.WATER, new Vector3f(0, 5, 0), new Vector3f(0, 1, 0), 0.2);
        double mud = ball.amount(Fluids.MUD);
        assertThat(mud).isBetween(0.05, 0.2);
        assertThat((double) ball.amount(Fluids.BLOOD)).isCloseTo(Math.pow(mud, 0.5), within(1e-3));
        assertThat((double) ball.amount(Fluids.PAINT)).isCloseTo(Math.pow(mud, 0.1), within(1e-3));
        assertThat(ball.amount(ink)).isCloseTo(1, within(1e-3f));
    }

    @Test
    void aSeventeenthFluidIsNotCountedUntilAnotherHasGone() {
        List<Fluid> fluids = IntStream.range(0, 17)
                .mapToObj(i -> Fluids.BLOOD.withName("blood " + i))
                .toList();
        fluids.forEach(fluid -> ball.paint(PaintBall.hit(ball, fluid, 1, 0, 0, 0.5f)));
        assertThat(fluids.subList(0, 16)).allMatch(fluid -> ball.amount(fluid) > 0.01f);
        assertThat(ball.amount(fluids.get(16))).isZero();
        FurCharacterTest.dunked(ball, Fluids.WATER).paint(PaintBall.hit(ball, fluids.get(16), 1, 0, 0, 0.5f));
        assertThat(ball.amount(fluids.get(16))).isGreaterThan(0.01f);
    }

    @Test
    void amountsSurviveASaveAndAChangeOfMesh() throws IOException {
        ball.paint(PaintBall.hit(ball, Fluids.BLOOD, 0, 1, 0, 0.8f));
        ball.paint(PaintBall.hit(ball, Fluids.WATER, 0, -1, 0, 0.8f));
        ball.rain(Fluids.SNOW, new Vector3f(1, 0, 0), 1, 0, 1);
        Snapshot saved = Snapshot.fromBytes(ball.advance(30).snapshot().toBytes());
        FurCharacter same = new FurCharacter(FurCharacterTest.BALL);
        same.restore(saved);
        FurCharacter patched = new FurCharacter(PaintBall.builder(10).build());
        patched.restoreByBoneName(saved);
        for (FurCharacter restored : List.of(same, patched)) {
            for (Fluid fluid : List.of(Fluids.BLOOD, Fluids.WATER, Fluids.SNOW)) {
                assertThat(restored.amount(fluid)).as("%s", fluid).isPositive();
                assertThat(restored.amount(fluid, 0)).isCloseTo(ball.amount(fluid, 0), within(1e-4f));
                assertThat(restored.amount(fluid, 1)).isCloseTo(ball.amount(fluid, 1), within(1e-4f));
            }
            assertThat(restored.advance(1300).amount(Fluids.SNOW))
                    .as("it goes on melting")
                    .isZero();
        }
    }

    @Test
    void aBadLookIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fluids.PAINT.withColor(255, 0, 0))
                .withMessageContaining("colour");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fluids.PAINT.withGloss(Float.NaN))
                .withMessageContaining("gloss");
        assertThatIllegalStateException()
                .isThrownBy(() -> Fluids.MUD.withDryColor(1, 0, 0))
                .withMessageContaining("withColor");
    }
}
