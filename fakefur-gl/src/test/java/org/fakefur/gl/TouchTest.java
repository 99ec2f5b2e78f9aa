package org.fakefur.gl;

import static org.assertj.core.api.Assertions.*;

import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@NeedsGl
@Tag("slow")
class TouchTest {
    private static final Vector3fc RIGHT = new Vector3f(0.13f, 0, 0);
    private static final float HAND = 0.045f;
    private FurryBall ball;
    private FurBody body;
    private FurMaterial fur;

    @BeforeEach
    void prepare() {
        ball = new FurryBall();
        body = ball.scene.add(FurryBall.MESH
                .skin(FurryBall.MESH.plain(), point -> 0)
                .bones(List.of("all"))
                .build());
        fur = FurryBall.fur(FurPresets.HUSKY, FurDetail.HAIRS);
    }

    private void pass(double seconds) {
        IntStream.range(0, 10).forEach(frame -> ball.scene.advance(seconds / 10));
    }

    /** The fringe within 15 degrees of a direction in the picture, in radians from the right. */
    private double fringe(double direction, float wetness) {
        return Globe.sum(ball.see(fur, body, wetness), 3, pixel -> {
            Vector2f place = new Vector2f(pixel % Globe.SIZE - 127.5f, Math.floorDiv(pixel, Globe.SIZE) - 127.5f);
            return place.length() > 88
                    && Math.abs(place.angle(new Vector2f().set(Math.cos(direction), Math.sin(direction)))) < 0.26;
        });
    }

    @ParameterizedTest
    @CsvSource({"husky, HAIRS", "collie, HAIRS", "husky, SHELLS"})
    void aHandPressesHairDownAndItReturnsToTheUntouchedPicture(String preset, FurDetail detail) {
        fur = FurryBall.fur(FurPresets.byName().get(preset), detail);
        float[] untouched = ball.see(fur, body, 0);
        double right = fringe(0, 0);
        double left = fringe(Math.PI, 0);
        for (int frame = 0; frame < 3; frame++) {
            body.touch(RIGHT, HAND);
            ball.scene.advance(1);
        }
        assertThat(fringe(0, 0)).isLessThan(0.6 * right);
        assertThat(fringe(Math.PI, 0)).isCloseTo(left, withinPercentage(1));
        pass(2);
        ball.see(fur, body, 0);
        pass(3);
        assertThat(Globe.meanDifference(ball.see(fur, body, 0), untouched)).isLessThan(1e-4);
        pass(10);
        assertThat(Globe.meanDifference(ball.see(fur, body, 0), untouched)).isLessThan(1e-7);
    }

    @Test
    void aSoakedCoatKeepsTheMarkLonger() {
        float[][] untouched = {ball.see(fur, body, 0), ball.see(fur, body, 1)};
        body.touch(new Vector3f(0, 0, 0.12f), HAND);
        pass(3);
        assertThat(Globe.meanDifference(ball.see(fur, body, 0), untouched[0])).isLessThan(1e-4);
        assertThat(Globe.meanDifference(ball.see(fur, body, 1), untouched[1])).isGreaterThan(1e-3);
    }

    @Test
    void aStrokeLeavesATrailThatRidesOnItsBone() {
        body.motion().setGravity(0, 0, 0);
        double untouched = fringe(Math.PI / 4, 0);
        for (int frame = 0; frame <= 30; frame++) {
            body.touch(new Vector3f(RIGHT).rotateZ(frame / 30f * (float) Math.PI / 2), HAND);
            ball.scene.advance(0.01);
        }
        assertThat(fringe(Math.PI / 4, 0)).isLessThan(0.7 * untouched);
        body.setPose(FurryBall.HERE, new Matrix4fc[] {new Matrix4f().rotationZ((float) Math.PI)});
        assertThat(fringe(Math.PI / 4, 0)).isGreaterThan(1.4 * fringe(5 * Math.PI / 4, 0));
    }

    @Test
    void aCapsulePressesAllAlongItself() {
        double[] untouched = {fringe(Math.PI / 2, 0), fringe(0, 0)};
        body.touch(new Vector3f(-5, 0.14f, 0), new Vector3f(5, 0.14f, 0), HAND);
        assertThat(fringe(Math.PI / 2, 0)).isLessThan(0.6 * untouched[0]);
        assertThat(fringe(0, 0)).isCloseTo(untouched[1], withinPercentage(1));
    }

    @Test
    void badTouchesAreRefusedAndManyAreHarmless() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> body.touch(RIGHT, 0))
                .withMessageContaining("radius");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> body.touch(new Vector3f(Float.NaN), 1))
                .withMessageContaining("touch's start");
        double untouched = fringe(0, 0);
        for (int i = 0; i < 100; i++) {
            body.touch(new Vector3f(i, 5, 0), HAND);
            ball.scene.advance(0.01);
        }
        body.touch(RIGHT, HAND);
        assertThat(fringe(0, 0)).as("the latest counts").isLessThan(0.6 * untouched);
    }
}
