package org.fakefur.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FurMotionTest {
    private static Vector3f push(FurMotion motion, int bone, float x) {
        return motion.sway(bone, new Matrix4f()).transformPosition(new Vector3f(x, 0, 0));
    }

    private static FurMotion after(double seconds, int rate, DoubleUnaryOperator place) {
        FurMotion motion = new FurMotion();
        for (int step = 0; step <= Math.round(seconds * rate); step++) {
            motion.advance(
                    1.0 / rate, new Matrix4f().translation((float) place.applyAsDouble((double) step / rate), 0, 0));
        }
        return motion;
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 60, 500})
    void anAccelerationOfOneGravityPushesAsMuchBackwardsAtAnyFrameRate(int rate) {
        // Thrown so that it is at rest after a second, when only inertia acts.
        assertThat(push(after(1, rate, t -> 9.81 / 2 * (t - 1) * (t - 1)), -1, 0).x)
                .isCloseTo(-1, within(0.06f));
    }

    @Test
    void hairOvershootsWhenTheBodyStopsAndThenSettles() {
        DoubleUnaryOperator runAndStop = t -> 2 * Math.min(t, 1);
        assertThat(push(after(1, 120, runAndStop), -1, 0).x).isNegative();
        assertThat(push(after(1.05, 120, runAndStop), -1, 0).x).isGreaterThan(1);
        assertThat(push(after(2.5, 120, runAndStop), -1, 0).x).isCloseTo(0, within(1e-3f));
    }

    @Test
    void runningIsTheSameAsAHeadWind() {
        assertThat(push(after(1, 60, t -> 3 * t), -1, 0).x)
                .isCloseTo(new FurMotion().setWind(-3, 0, 0).gust(new Vector4f()).x, within(1e-3f));
    }

    @Test
    void aSpinningBoneThrowsItsOwnHairOutwards() {
        FurMotion motion = new FurMotion().setUnitsPerMeter(100);
        for (int step = -400; step <= 0; step++) {
            motion.advance(
                    0.005, new Matrix4f(), new Matrix4f[] {new Matrix4f(), new Matrix4f().rotationY(0.025f * step)});
        }
        assertThat(push(motion, 1, 50).x).isCloseTo(25 * 0.5f / 9.81f, withinPercentage(10));
        assertThat(push(motion, 0, 50).length()).isZero();
    }

    @Test
    void teleportsPausesAndZeroStepsDoNotWhipTheHair() {
        FurMotion motion = after(1, 60, t -> t < 0.9 ? 0 : 500);
        assertThat(push(motion, -1, 0).length()).isZero();
        motion.advance(10, new Matrix4f());
        motion.advance(0, new Matrix4f().translation(1, 0, 0));
        assertThat(push(motion, -1, 0).length()).isZero();
    }

    @Test
    void badValuesAreRefused() {
        FurMotion motion = new FurMotion();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> motion.advance(-1, new Matrix4f()))
                .withMessageContaining("time step");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> motion.setWind(Float.NaN, 0, 0))
                .withMessageContaining("wind");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> motion.advance(
                        1, new Matrix4f(), new Matrix4f[] {new Matrix4f(), new Matrix4f().m30(Float.NaN)}))
                .withMessageContaining("bone 1 ");
    }

    /** Frames take their mean time, give or take a share of it. */
    record Host(double updates, double frames, double unevenness) {
        double lastUpdate(double time) {
            return Math.floor(time * updates) / updates;
        }

        /** The pushes at half a metre along x, from the third second to the sixth, for a model and one bone. */
        List<Vector3f> pushes(DoubleFunction<Matrix4f> model, DoubleFunction<Matrix4f> bone) {
            Random random = new Random(1);
            FurMotion motion = new FurMotion();
            List<Vector3f> pushes = new ArrayList<>();
            for (double time = 0; time < 6; ) {
                double seconds = (1 + unevenness * random.nextDouble(-1, 1)) / frames;
                time += seconds;
                motion.advance(seconds, model.apply(time), new Matrix4fc[] {bone.apply(time)});
                if (time > 2) {
                    pushes.add(push(motion, 0, 0.5f));
                }
            }
            return pushes;
        }

        List<Vector3f> pushesAlongZ(DoubleUnaryOperator place) {
            return pushes(time -> alongZ(place.applyAsDouble(lastUpdate(time))), time -> new Matrix4f());
        }
    }

    private static Matrix4f alongZ(double place) {
        return new Matrix4f().translation(0, 0, (float) place);
    }

    static Stream<Host> hosts() {
        return Stream.of(20, 30, 50, 60, 120)
                .flatMap(updates -> Stream.of(30, 59, 60, 61, 144, 240)
                        .flatMap(frames -> Stream.of(new Host(updates, frames, 0), new Host(updates, frames, 0.4))));
    }

    @ParameterizedTest
    @MethodSource("hosts")
    void aSteadyRunOnAFixedStepIsASteadyHeadWind(Host host) {
        assertThat(host.pushesAlongZ(t -> 3 * t)).allMatch(push -> push.distance(0, 0, -0.75f) < 0.2);
        assertThat(host.pushesAlongZ(t -> 10_000 + 3 * t)).allMatch(push -> push.distance(0, 0, -0.75f) < 0.2);
        assertThat(host.pushesAlongZ(t -> 20 * t)).allMatch(push -> push.distance(0, 0, -5) < 0.2);
    }

    @ParameterizedTest
    @MethodSource("hosts")
    void aSteadySpinOnAFixedStepIsASteadyPush(Host host) {
        DoubleFunction<Matrix4f> spin = time -> new Matrix4f().rotationY((float) (4 * host.lastUpdate(time)));
        double outwardsAndWind = Math.hypot(4 * 4 * 0.5 / 9.81, 0.25 * 4 * 0.5);
        assertThat(host.pushes(spin, time -> new Matrix4f()))
                .allMatch(push -> Math.abs(push.length() - outwardsAndWind) < 0.2);
        assertThat(host.pushes(time -> new Matrix4f(), spin))
                .allMatch(push -> Math.abs(push.length() - outwardsAndWind) < 0.2);
    }

    @ParameterizedTest
    @MethodSource("hosts")
    void bonesThatMoveEveryFrameRideSteadilyOnABodyThatSteps(Host host) {
        DoubleFunction<Matrix4f> wag = time -> new Matrix4f().rotationY(0.2f * (float) Math.sin(6 * time));
        List<Vector3f> smooth = host.pushes(time -> alongZ(3 * time), wag);
        assertThat(host.pushes(time -> alongZ(3 * host.lastUpdate(time)), wag))
                .zipSatisfy(
                        smooth,
                        (push, expected) -> assertThat(push.distance(expected)).isLessThan(0.2f));
    }

    @ParameterizedTest
    @MethodSource("hosts")
    void startsStopsAndShakesOnAFixedStepStillSwingTheHair(Host host) {
        List<Vector3f> dash = host.pushesAlongZ(t -> 3 * Math.max(0, Math.min(1.5, t - 2.5)));
        assertThat(dash).anyMatch(push -> push.z < -2.5).anyMatch(push -> push.z > 2);
        assertThat(dash.get(dash.size() - 1).length()).isLessThan(0.001f);
        // Smooth, this shake peaks at 3.2 g.
        assertThat(host.pushesAlongZ(t -> 0.03 * Math.sin(25 * t)))
                .anyMatch(push -> push.z > 2)
                .anyMatch(push -> push.z < -2)
                .allMatch(push -> push.length() < 6);
    }

    @Test
    void aResetForgetsTheSwingAndTheWayToTheNextPlace() {
        FurMotion motion = after(1.05, 120, t -> 2 * Math.min(t, 1));
        motion.reset();
        assertThat(push(motion, -1, 0).length()).isZero();
        for (int frame = 0; frame < 10; frame++) {
            motion.advance(1 / 120.0, new Matrix4f().translation(2.5f, 0, 0));
            assertThat(push(motion, -1, 0).length()).isZero();
        }
    }

    @Test
    void aFrameAllocatesNothing() {
        FurMotion motion = new FurMotion();
        Matrix4f pose = new Matrix4f();
        Matrix4fc[] bones = {pose, pose};
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The least of several, since the first sizes the arrays and the compiler can allocate on this thread.
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                motion.advance(1 / 60.0, pose.translation(0.15f * Math.floorDiv(frame, 3), 0, 0), bones);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
