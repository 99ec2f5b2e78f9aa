package org.fakefur.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class FurMotionResetTest {
    private static final double FRAME = 1 / 60.0;
    private static final int BONE = 0;

    private static void moveTo(FurMotion motion, float x) {
        motion.advance(FRAME, new Matrix4f().translation(x, 0, 0), new Matrix4f[] {new Matrix4f().rotationY(x)});
    }

    private static FurMotion accelerating() {
        FurMotion motion = new FurMotion();
        for (int frame = 0; frame <= 10; frame++) {
            moveTo(motion, 0.002f * frame * frame);
        }
        return motion;
    }

    private static float push(FurMotion motion) {
        return motion.sway(BONE, new Matrix4f())
                .transformPosition(new Vector3f(1, 0, 0))
                .length();
    }

    @Test
    void theHairIsAtRestAtOnce() {
        FurMotion motion = accelerating();
        assertThat(push(motion)).isGreaterThan(0.5f);
        motion.reset();
        assertThat(push(motion)).isZero();
    }

    @Test
    void afterAShortTeleportItMovesAsANewBodyDoes() {
        FurMotion whipped = accelerating();
        FurMotion reset = accelerating();
        FurMotion fresh = new FurMotion();
        reset.reset();
        for (int frame = 0; frame < 5; frame++) {
            float x = 1 + 0.002f * frame * frame;
            moveTo(whipped, x);
            moveTo(reset, x);
            moveTo(fresh, x);
            assertThat(reset.sway(BONE, new Matrix4f())).isEqualTo(fresh.sway(BONE, new Matrix4f()));
        }
        assertThat(push(whipped)).as("without a reset").isGreaterThan(5 * push(fresh));
    }

    @Test
    void windAndGravityStay() {
        FurMotion motion = accelerating().setWind(3, 0, 0).setGravity(0, 0, -5);
        Vector4f gust = motion.gust(new Vector4f());
        Vector3f weight = motion.weight(new Vector3f());
        motion.reset();
        assertThat(motion.gust(new Vector4f())).isEqualTo(gust);
        assertThat(motion.weight(new Vector3f())).isEqualTo(weight);
    }

    @Test
    void aPoseThatIsSwappedInNoTimeIsACut() {
        FurMotion motion = new FurMotion();
        for (int frame = 0; frame < 6; frame++) {
            motion.advance(1e-6, new Matrix4f(), new Matrix4f[] {new Matrix4f().translation(frame < 4 ? 0 : 0.1f, 0, 0)
            });
            assertThat(motion.sway(0, new Matrix4f()).m30()).isZero();
        }
    }
}
