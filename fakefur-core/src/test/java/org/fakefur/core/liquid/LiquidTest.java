package org.fakefur.core.liquid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.fakefur.core.liquid.Spills.*;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Spills.Seen;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintPolicy;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.fixtures.PaintBall;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiquidTest {
    /** A bit of everything, with poses that depend only on the liquid's time. */
    private static final class Storm implements DoubleConsumer {
        final PaintQueue queue = new PaintQueue(64, PaintPolicy.BATCH);
        final FurCharacter dog = new FurCharacter(BALL, queue);
        final FurCharacter prop = new FurCharacter(PaintBall.rigid(12), queue).setPose(place(0.2f, 0, 0, 0.1f));
        final Matrix4f pose = new Matrix4f();
        final Liquid liquid;

        Storm(int capacity, long seed) {
            liquid = new Liquid(capacity, seed)
                    .add(dog)
                    .add(GROUND)
                    .add(Colliders.sphere(new Vector3f(0.2f, 0, 0), 0.1f), prop)
                    .add(Colliders.box(new Vector3f(-0.2f, 0, 0), new Vector3f(0.2f), new Quaternionf().rotateZ(0.5f)));
            liquid.addEmitter(Fluids.WATER)
                    .setPosition(UP)
                    .setVelocity(new Vector3f(0, -4, 0))
                    .setNozzleRadius(0.4f)
                    .setFlow(150);
            liquid.addEmitter(Fluids.HONEY)
                    .setPosition(new Vector3f(0, 0.7f, 0))
                    .setFlow(20)
                    .setDropMillimeters(5);
        }

        @Override
        public void accept(double time) {
            // JOML's rotations call Math.sin, which some JDKs run with a scratch array.
            float swing = Math.abs((float) (time % 0.25) * 8 - 1) - 0.5f;
            dog.setPose(pose.translation(0.01f * swing, 0.4f, 0)
                            .scale(0.12f)
                            .m01(0.1f * swing)
                            .m10(-0.1f * swing)
                            .determineProperties())
                    .advance(Liquid.STEP);
        }

        Storm play(double seconds, int rate) {
            for (int frame = 0; frame < seconds * rate; frame++) {
                liquid.advance(1f / rate, this);
            }
            return this;
        }

        List<Object> outcome() {
            // Where drops are shown also depends on the time since the last step.
            return List.of(
                    drops(liquid).stream()
                            .map(drop -> List.of(drop.velocity(), drop.radius(), drop.waist(), drop.normal()))
                            .toList(),
                    liquid.depositedVolume(),
                    queue.submitted(),
                    ByteBuffer.wrap(dog.snapshot().toBytes()));
        }
    }

    @Test
    void aSeedGivesOneResultAtAnyFrameRate() {
        Storm at60 = new Storm(3000, 7).play(3, 60);
        assertThat(at60.liquid.count()).isGreaterThan(300);
        for (int rate : new int[] {30, 240}) {
            Storm other = new Storm(3000, 7).play(3, rate);
            assertThat(other.outcome()).isEqualTo(at60.outcome());
            List<Seen> expected = drops(at60.liquid);
            List<Seen> actual = drops(other.liquid);
            assertThat(IntStream.range(0, expected.size()))
                    .allMatch(i ->
                            actual.get(i).position().distance(expected.get(i).position()) < 1e-5);
        }
        assertThat(new Storm(3000, 8).play(3, 60).outcome()).isNotEqualTo(at60.outcome());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 200, 5000})
    void allVolumeIsAccountedFor(int capacity) {
        Storm storm = new Storm(capacity, 1);
        for (int second = 0; second < 4; second++) {
            assertBalanced(storm.play(1, 30).liquid);
            assertThat(drops(storm.liquid))
                    .hasSize(storm.liquid.count())
                    .allMatch(drop -> drop.position().isFinite());
        }
        double withTheCoatsSpray = storm.liquid.emittedVolume();
        assertThat(withTheCoatsSpray).isGreaterThan(4 * 170 - 1.0);
        storm.liquid.remove(storm.dog);
        assertBalanced(storm.play(1, 30).liquid);
        assertThat(storm.liquid.emittedVolume() - withTheCoatsSpray).isCloseTo(170, within(1.0));
        assertThat(storm.liquid.overflowed() > 0).isEqualTo(capacity < 5000);
        storm.liquid.clear();
        assertThat(storm.liquid.aliveVolume()).isZero();
        assertBalanced(storm.liquid);
    }

    @Test
    void aStepAllocatesNothingEvenAsItPaintsAndOverflows() {
        Storm storm = new Storm(400, 1).play(2, 60);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The least of several, since the compiler's own switches can allocate on this thread.
        for (int round = 0; round < 5; round++) {
            long hits = storm.queue.submitted();
            long before = threads.getCurrentThreadAllocatedBytes();
            storm.play(1, 60).liquid.advance(0.1);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            assertThat(storm.queue.submitted()).isGreaterThan(hits + 100);
        }
        assertThat(least).isZero();
    }

    @Test
    void overflowRetiresTheOldest() {
        Liquid liquid = new Liquid(3, 1).setGravity(new Vector3f());
        for (int x = 0; x < 5; x++) {
            shoot(liquid, Fluids.WATER, 3, new Vector3f(x, 0, 0), new Vector3f());
        }
        assertThat(drops(liquid)).extracting(drop -> drop.position().x).containsExactlyInAnyOrder(2f, 3f, 4f);
        assertThat(liquid.overflowed()).isEqualTo(2);
        assertThat(liquid.retiredVolume()).isCloseTo(0.4 * liquid.emittedVolume(), withinPercentage(0.01));
    }

    @Test
    void aFloodAndAFallIntoNothingAreCounted() {
        Liquid liquid = new Liquid(100, 1);
        liquid.addEmitter(Fluids.WATER).setDropMillimeters(1).burst(1e9);
        liquid.advance(0.1);
        assertThat(liquid.count()).as("drops vary in size").isBetween(90, 100);
        assertThat(liquid.emittedVolume()).isCloseTo(1e9, within(0.01));
        run(liquid, 10.1);
        assertThat(liquid.count()).isZero();
        assertBalanced(liquid);
    }

    @Test
    void aTenSecondFrameIsCutShortAndAZeroOneDoesNothing() {
        Storm storm = new Storm(3000, 1).play(1, 60);
        List<Seen> before = drops(storm.liquid);
        storm.liquid.advance(0);
        assertThat(drops(storm.liquid)).isEqualTo(before);
        double emitted = storm.liquid.emittedVolume();
        storm.dog.setPose(place(2, 0.4f, 0, 0.12f));
        storm.liquid.advance(10);
        assertThat(storm.liquid.emittedVolume() - emitted).isCloseTo(170 / 4.0, within(2.0));
        assertThat(drops(storm.liquid)).allMatch(drop -> drop.velocity().length() < 7);
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY})
    void whatIsNotFiniteIsRefusedAndChangesNothing(float bad) {
        Liquid liquid = new Liquid(100, 1);
        Emitter emitter = liquid.addEmitter(Fluids.WATER).setFlow(10);
        Vector3f vector = new Vector3f(0, bad, 0);
        List<Runnable> calls = List.of(
                () -> liquid.advance(bad),
                () -> liquid.advance(bad, time -> {}),
                () -> liquid.setGravity(vector),
                () -> liquid.setUnitsPerMeter(bad),
                () -> emitter.setPosition(vector),
                () -> emitter.setVelocity(vector),
                () -> emitter.setFlow(bad),
                () -> emitter.burst(bad),
                () -> emitter.setDropMillimeters(bad),
                () -> emitter.setSpread(bad),
                () -> emitter.setNozzleRadius(bad),
                () -> Colliders.plane(vector, UP),
                () -> Colliders.plane(UP, vector),
                () -> Colliders.sphere(UP, bad),
                () -> Colliders.capsule(UP, vector, 1),
                () -> Colliders.box(UP, vector, new Quaternionf()),
                () -> Colliders.box(UP, new Vector3f(1), new Quaternionf(bad, 0, 0, 1)),
                () -> Fluids.WATER.withViscosity(bad));
        calls.forEach(call ->
                assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining("must be"));
        run(liquid, 0.5);
        assertThat(drops(liquid))
                .hasSizeGreaterThan(30)
                .allMatch(drop -> drop.position().isFinite());
    }

    @Test
    void aBurstIsAllEmittedHoweverSmallOrLong() {
        Liquid liquid = new Liquid(110_000, 1);
        liquid.addEmitter(Fluids.WATER).setDropMillimeters(10).burst(1);
        liquid.addEmitter(Fluids.WATER).setDropMillimeters(1).burst(420);
        liquid.advance(Liquid.STEP);
        assertThat(liquid.aliveVolume()).isCloseTo(421, within(0.001));
    }

    @Test
    void itsOwnRulesAreEnforced() {
        Liquid liquid = new Liquid(100, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> liquid.add(
                        Colliders.plane(new Vector3f(), UP),
                        new FurCharacter(PaintBall.builder(4).build())))
                .withMessageContaining("a prop has no bones");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> liquid.add(new FurCharacter(BALL).setUnitsPerMeter(100)))
                .withMessageContaining("setUnitsPerMeter on the liquid");
        liquid.addEmitter(Fluids.WATER).burst(1);
        liquid.advance(Liquid.STEP);
        assertThatIllegalStateException()
                .isThrownBy(() -> liquid.setUnitsPerMeter(100))
                .withMessageContaining("unit first");
    }

    @Test
    void aRemovedPropTakesItsColliderAway() {
        FurCharacter rug = new FurCharacter(PaintMesh.builder("rug")
                .addPart(
                        new float[] {-1, 0, -1, -1, 0, 3, 3, 0, -1},
                        new float[] {0, 1, 0, 0, 1, 0, 0, 1, 0},
                        new int[] {0, 1, 2})
                .build());
        Liquid liquid =
                new Liquid(100, 1).add(Colliders.plane(new Vector3f(), UP), rug).remove(rug);
        liquid.addEmitter(Fluids.WATER).setPosition(new Vector3f(0, 0.1f, 0)).burst(1);
        run(liquid, 0.5);
        assertThat(drops(liquid)).isNotEmpty().allMatch(drop -> drop.position().y() < -0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"collider", "collider under a callback", "callback"})
    void timeDoesNotPileUpWhileTheHostThrows(String culprit) {
        AtomicBoolean broken = new AtomicBoolean(true);
        Runnable host = () -> {
            if (broken.get()) {
                throw new IllegalStateException("the host's");
            }
        };
        Liquid liquid = new Liquid(10_000, 1).add((from, to, radius, normal) -> {
            host.run();
            return Collider.MISS;
        });
        liquid.addEmitter(Fluids.WATER).setFlow(100);
        Runnable frame = switch (culprit) {
            case "collider" -> () -> liquid.advance(0.1);
            case "callback" -> () -> liquid.advance(0.1, time -> host.run());
            default -> () -> liquid.advance(0.1, time -> {});
        };
        for (int i = 0; i < 100; i++) {
            assertThatIllegalStateException().isThrownBy(frame::run).withMessage("the host's");
        }
        broken.set(false);
        AtomicInteger steps = new AtomicInteger();
        liquid.advance(10, time -> steps.incrementAndGet());
        assertThat(steps).hasValue(30);
        assertThat(liquid.emittedVolume()).isCloseTo(25, within(1.0));
        assertThat(drops(liquid)).allMatch(drop -> drop.velocity().length() < 3);
        assertBalanced(liquid);
    }

    @Test
    void aStepThatAColliderBrokeOffEndsAsIfItHadNot() {
        Storm broken = new Storm(3000, 7);
        AtomicInteger sweeps = new AtomicInteger();
        broken.liquid.add((from, to, radius, normal) -> {
            if (sweeps.incrementAndGet() % 101 == 0) {
                throw new IllegalStateException("the host's");
            }
            return Collider.MISS;
        });
        int failures = 0;
        for (int step = 0; step < 120; step++) {
            for (double seconds = Liquid.STEP; ; seconds = 0) {
                try {
                    broken.liquid.advance(seconds, broken);
                    break;
                } catch (IllegalStateException expected) {
                    failures++;
                }
            }
        }
        assertThat(failures).isGreaterThan(100);
        assertThat(broken.outcome()).isEqualTo(new Storm(3000, 7).play(1, 120).outcome());
    }
}
