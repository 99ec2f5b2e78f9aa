package org.fakefur.core.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.liquid.Liquid;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Splashes on a ball of 15 cm radius, whose mesh has a radius of 1. */
class RunoffTest {
    private static final Matrix4fc PLACE = new Matrix4f().scale(0.15f);
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final Vector3fc SHOULDER = new Vector3f(0.8f, 0.6f, 0);
    private static final Vector3fc STILL = new Vector3f();

    private final PaintQueue queue = new PaintQueue(65_536, PaintPolicy.BATCH);
    private final FurCharacter ball = new FurCharacter(FurCharacterTest.BALL, queue).setPose(PLACE);

    private static FurCharacter splashed(FurCharacter ball, Fluid fluid, double milliliters) {
        ball.splash(ball.locate(SHOULDER.mulPosition(PLACE, new Vector3f()), STILL), fluid, milliliters, STILL);
        return ball;
    }

    private static FurCharacter run(FurCharacter ball, double seconds, int rate) {
        for (long frame = 0; frame < Math.round(seconds * rate); frame++) {
            ball.advance(1.0 / rate);
        }
        return ball;
    }

    /** The centres of the hits since the last call, on the mesh at rest. */
    private List<Vector3f> marks() {
        return Opener.open(queue).take(Integer.MAX_VALUE, body -> false).jobs().stream()
                .map(waiting -> new Vector3f(waiting.job().data()))
                .toList();
    }

    private static DoubleSummaryStatistics along(List<Vector3f> marks, int axis) {
        return marks.stream().mapToDouble(mark -> mark.get(axis)).summaryStatistics();
    }

    @Test
    void paintRunsToTheUndersideWandersAndDripsAndNoVolumeIsLost() {
        splashed(ball, Fluids.PAINT, 150);
        assertThat(ball.soakedVolume()).as("what the mark holds").isBetween(10.0, 50.0);
        assertThat(ball.amount(Fluids.PAINT, 1)).isZero();
        marks();
        for (int frame = 0; frame < 600; frame++) {
            ball.advance(1 / 60.0);
            assertThat(ball.soakedVolume() + ball.runningVolume() + ball.drippedVolume())
                    .isCloseTo(150, within(1e-9));
        }
        assertThat(along(marks(), 1).getMin()).isLessThan(-0.9);
        assertThat(ball.amount(Fluids.PAINT, 1)).isGreaterThan(0.02f);
        assertThat(ball.drippedVolume()).isGreaterThan(10);
        assertThat(ball.advance(120).runningVolume()).isZero();
    }

    @Test
    void oneRivuletNeverClimbsAndDoesNotRunStraight() {
        // Just more than the mark holds, and too little to fork.
        ball.splash(ball.locate(SHOULDER.mulPosition(PLACE, new Vector3f()), STILL), Fluids.WATER, 0.51, STILL, 0.002f);
        marks();
        ball.advance(10);
        List<Vector3f> trail = marks();
        assertThat(trail).hasSizeGreaterThan(10);
        for (int i = 1; i < trail.size(); i++) {
            assertThat(trail.get(i).y).isLessThan(trail.get(i - 1).y);
        }
        assertThat(along(trail, 2).getMax() - along(trail, 2).getMin())
                .as("its meander")
                .isGreaterThan(0.03);
    }

    @Test
    void itRunsByThePoseAndByGravity() {
        splashed(ball, Fluids.PAINT, 150).setPose(new Matrix4f(PLACE).rotateZ((float) Math.PI));
        double lowest = along(marks(), 1).getMin();
        run(ball, 10, 60);
        List<Vector3f> overturned = marks();
        assertThat(along(overturned, 1).getMin()).isGreaterThan(lowest);
        assertThat(along(overturned, 1).getMax()).isGreaterThan(0.9);

        ball.clean();
        splashed(ball.setPose(PLACE).setGravity(new Vector3f(0, 0, 9.81f)), Fluids.PAINT, 150)
                .advance(10);
        assertThat(along(marks(), 2).getMax()).isGreaterThan(0.9);
    }

    @Test
    void waterRunsFastAndHoneySlowly() {
        ToDoubleFunction<Fluid> lowestAfterTwoSeconds = fluid -> {
            ball.clean();
            splashed(ball, fluid, 100).advance(2);
            return along(marks(), 1).getMin();
        };
        assertThat(lowestAfterTwoSeconds.applyAsDouble(Fluids.WATER)).isLessThan(-0.9);
        assertThat(lowestAfterTwoSeconds.applyAsDouble(Fluids.HONEY)).isGreaterThan(0);
        ball.advance(120);
        assertThat(along(marks(), 1).getMin()).as("honey, in the end").isLessThan(-0.7);
    }

    @Test
    void anyFrameRateGivesTheSameMarks() {
        run(splashed(ball, Fluids.PAINT, 150), 4, 30);
        List<Vector3f> slow = marks();
        double[] state = {ball.runningVolume(), ball.drippedVolume(), ball.wetness()};
        for (int rate : new int[] {240, 77, 1}) {
            ball.clean();
            run(splashed(ball, Fluids.PAINT, 150), 4, rate);
            assertThat(marks()).hasSizeGreaterThan(100).isEqualTo(slow);
            assertThat(new double[] {ball.runningVolume(), ball.drippedVolume(), ball.wetness()})
                    .containsExactly(state, within(1e-6));
        }
    }

    @Test
    void theWorldsUnitChangesNothing() {
        splashed(ball, Fluids.PAINT, 150).advance(2);
        FurCharacter inCentimeters =
                new FurCharacter(FurCharacterTest.BALL).setUnitsPerMeter(100).setPose(new Matrix4f().scale(15));
        inCentimeters.splash(inCentimeters.locate(SHOULDER.mul(15, new Vector3f()), STILL), Fluids.PAINT, 150, STILL);
        assertThat(inCentimeters.advance(2).amount(Fluids.PAINT)).isCloseTo(ball.amount(Fluids.PAINT), within(0.002f));
    }

    @Test
    void aGlancingSplashIsStretchedAlongItsTravelWithSpatterAhead() {
        Spot side = ball.locate(new Vector3f(0.15f, 0, 0), STILL);
        ball.splash(side, Fluids.BLOOD, 8, new Vector3f(-1, 0, 6));
        List<Vector3f> marks = marks();
        DoubleSummaryStatistics travel = along(marks, 2);
        assertThat(travel.getMax() - travel.getMin())
                .isGreaterThan(1.5 * (along(marks, 1).getMax() - along(marks, 1).getMin()));
        assertThat(travel.getMax()).isGreaterThan(-1.5 * travel.getMin());
        ball.splash(side, Fluids.BLOOD, 8, STILL);
        assertThat(marks()).as("a pour spatters less").hasSizeLessThan(marks.size() / 2);
    }

    @Test
    void aCoatThatCanHoldItAllLetsNothingRunAndASoakedOneHoldsLess() {
        Spot spot = ball.locate(new Vector3f(0.15f, 0, 0), STILL);
        ball.splash(spot, Fluids.WATER, 6, STILL, 0.05f);
        assertThat(ball.runningVolume()).isZero();
        ball.splash(spot, Fluids.WATER, 6, STILL, 0.05f);
        assertThat(ball.runningVolume()).isGreaterThan(3);
    }

    @Test
    void aWadingLineDrainsOnceTheBodyIsOutAndThenCostsNothing() {
        for (int frame = 0; frame < 120; frame++) {
            ball.immerse(Fluids.MUD, new Vector3f(0, -0.04f, 0), UP, 1 / 60.0);
            assertThat(ball.advance(1 / 60.0).runningVolume()).isZero();
        }
        marks();
        assertThat(run(ball, 0.5, 60).runningVolume()).isGreaterThan(5);
        run(ball, 60, 60);
        assertThat(ball.drippedVolume()).isPositive();
        assertThat(along(marks(), 1).getMax()).as("it starts at the line").isBetween(-0.3, -0.1);
        run(ball, 60, 60);
        assertThat(marks()).isEmpty();
    }

    @Test
    void aSaveInMidRunGoesOnAsTheOriginalDoes() throws IOException {
        ball.immerse(Fluids.MUD, new Vector3f(0, -0.1f, 0), UP, 1);
        splashed(ball, Fluids.PAINT, 150).advance(0.11);
        FurCharacter copy = new FurCharacter(FurCharacterTest.BALL).setPose(PLACE);
        copy.restore(Snapshot.fromBytes(ball.snapshot().toBytes()));
        assertThat(copy.snapshot().toBytes()).isEqualTo(ball.snapshot().toBytes());
        assertThat(copy.advance(8).drippedVolume())
                .isPositive()
                .isEqualTo(ball.advance(8).drippedVolume());
        assertThat(copy.amount(Fluids.PAINT, 1)).isCloseTo(ball.amount(Fluids.PAINT, 1), within(1e-4f));
    }

    @Test
    void aLiquidShowsTheDripsInTheirOwnFluid() {
        Liquid liquid = new Liquid(1000, 1).add(splashed(ball, Fluids.BLOOD, 100));
        List<Fluid> falling = new ArrayList<>();
        for (int frame = 0; frame < 120; frame++) {
            ball.advance(1 / 60.0);
            liquid.advance(1 / 60.0);
        }
        liquid.forEach(drop -> falling.addAll(drop.position().y() < -0.2f ? List.of(drop.fluid()) : List.of()));
        assertThat(falling).hasSizeGreaterThan(20).containsOnly(Fluids.BLOOD);
    }

    @Test
    void runningAllocatesNothing() {
        com.sun.management.ThreadMXBean threads =
                (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        Opener.open(ball).reserve();
        splashed(ball, Fluids.SLIME, 300);
        long least = Long.MAX_VALUE;
        // The least of several, since the compiler's own switches can allocate on this thread.
        for (int round = 0; round < 5; round++) {
            long hits = queue.submitted();
            long before = threads.getCurrentThreadAllocatedBytes();
            run(ball, 2, 60);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            assertThat(queue.submitted()).isGreaterThan(hits);
        }
        assertThat(least).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
    void aBadVolumeIsRefusedAndChangesNothing(double milliliters) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> splashed(ball, Fluids.PAINT, milliliters))
                .withMessageContaining("millilitres");
        assertThat(queue.submitted()).isZero();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1e-6f, 1, 1e6f})
    void aFloodOnABodyOfAnySizeEndsAndAddsUp(float scale) {
        ball.setPose(new Matrix4f().scale(scale));
        ball.splash(ball.locate(SHOULDER.mul(scale, new Vector3f()), STILL), Fluids.HONEY, 1e9, new Vector3f(1e9f));
        assertThat(ball.advance(1e6).runningVolume()).isZero();
        assertThat(ball.soakedVolume() + ball.drippedVolume()).isCloseTo(1e9, within(1e-2));
        assertThat(marks()).allMatch(Vector3f::isFinite);
    }
}
