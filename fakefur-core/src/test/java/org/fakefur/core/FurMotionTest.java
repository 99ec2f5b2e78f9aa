package org.fakefur.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.function.DoubleUnaryOperator;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
                .isThrownBy(() -> motion.advance(1, new Matrix4f(), new Matrix4f[] {new Matrix4f().m30(Float.NaN)}))
                .withMessageContaining("bone");
    }
}
