package org.fakefur.core.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Random;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.internal.SaveFile;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Animators hide a part by scaling its bone to nothing, or nearly. */
class HiddenBonesTest {
    private static final PaintMesh BALL = FurCharacterTest.BALL;

    private static FurCharacter withTopScaled(float scale) {
        return new FurCharacter(BALL, new PaintQueue())
                .setPose(new Matrix4f(), new Matrix4f[] {new Matrix4f().scale(scale), new Matrix4f()});
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1e-6f, 0.01f, 0.1f, 0.4f})
    void aMarkNearTheJointKeepsItsSize(float scale) {
        FurCharacter ball = withTopScaled(scale);
        Random random = new Random(1);
        double largest = 0;
        for (int i = 0; i < 100; i++) {
            Vector3f near = new Vector3f()
                    .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .mul(0.1f);
            Vector3f down = new Vector3f(0, -1, 0);
            for (Spot spot : new Spot[] {
                ball.raycast(new Vector3f(0, 3, 0).add(near), down, 9),
                ball.touch(near, 0.5f),
                ball.locate(0, near, down)
            }) {
                if (spot != null) {
                    assertThat(spot.bone() == 1 || scale > 0.02f)
                            .as("a hidden part takes no hits")
                            .isTrue();
                    ball.clean();
                    ball.paint(Hit.sphere(spot, Fluids.MUD, 0.2f));
                    largest = Math.max(largest, ball.dirt(1));
                }
            }
        }
        // A disc of that radius is 2% of the half that keeps its size.
        assertThat(largest).isLessThan(0.05);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void rainAndLevelsLeaveAHiddenPartAloneAndTheSaveReadsBack(int hidden) throws IOException {
        Matrix4f[] bones = {new Matrix4f(), new Matrix4f()};
        bones[hidden].scale(0);
        FurCharacter ball = new FurCharacter(BALL, new PaintQueue()).setPose(new Matrix4f(), bones);
        ball.rain(Fluids.HONEY, new Vector3f(1, 0, 0), 9, 0, 1);
        FurCharacterTest.dunked(ball, Fluids.MUD);
        assertThat(ball.dirt(1 - hidden)).isGreaterThan(0.7f);
        assertThat(ball.dirt(hidden)).isLessThan(0.01f);
        assertThat(ball.stickiness(hidden)).isLessThan(0.01f);
        FurCharacter copy = new FurCharacter(BALL);
        copy.restore(
                Snapshot.fromBytes(new Snapshot(new SaveFile(Opener.open(ball).save(true), null)).toBytes()));
        assertThat(copy.dirt()).isCloseTo(ball.dirt(), within(1e-4f));
    }

    @Test
    void aBoneThatIsNotFiniteIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> withTopScaled(Float.NaN))
                .withMessageContaining("bone 0 (top)");
    }
}
