package org.fakefur.core.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Spot;
import org.fakefur.fixtures.TestMesh;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Morphs as a server has them, with no GL. */
class MorphsTest {
    private static final float RADIUS = 0.1f;
    private static final TestMesh BALL = TestMesh.ball(24, RADIUS);
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);
    private static final Matrix4fc[] AT_REST = {};
    private static final FurMesh MESH = BALL.skin(BALL.plain(), point -> 0)
            .bones(List.of("body"))
            .morph("tall", BALL.each(point -> new float[] {0, point.y + RADIUS, 0}))
            .morph("nose", BALL.each(point -> new float[] {0, 0, point.z > 0 ? nose(point.x, point.y) : 0}))
            .paintable(true)
            .build();

    private final FurCharacter ball = new FurCharacter(MESH.paintMesh());

    /** No affine map comes near it. */
    private static float nose(float x, float y) {
        return 0.08f * (float) Math.exp(-(x * x + y * y) / 0.001);
    }

    private void pose(float tall, float nose) {
        ball.setPose(new Matrix4f(), AT_REST, new float[] {tall, nose});
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.5f, 1, -0.5f})
    void aRayMeetsTheMorphedSkin(float weight) {
        pose(weight, 0);
        Spot top = ball.raycast(new Vector3f(0.06f, 1, 0), DOWN, 9);
        assertThat(top.worldPosition().distance(0.06f, 0.08f + 0.18f * weight, 0))
                .isLessThan(0.003f);
        assertThat(top.restPosition().distance(0.06f, 0.08f, 0)).isLessThan(0.003f);
    }

    @Test
    void raysMeetEveryPlaceOnABumpAndNothingMovesElsewhere() {
        pose(0, 1);
        for (int i = 0; i < 400; i++) {
            float x = (i % 20 - 9.5f) / 200;
            float y = (Math.floorDiv(i, 20) - 9.5f) / 200;
            float rest = (float) Math.sqrt(RADIUS * RADIUS - x * x - y * y);
            Spot spot = ball.raycast(new Vector3f(x, y, 1), new Vector3f(0, 0, -1), 9);
            assertThat(spot.worldPosition().distance(x, y, rest + nose(x, y)))
                    .as("at %s, %s", x, y)
                    .isLessThan(0.008f);
            assertThat(spot.restPosition().distance(x, y, rest))
                    .as("at %s, %s, at rest", x, y)
                    .isLessThan(0.008f);
        }
        assertThat(ball.raycast(new Vector3f(0, 0, -1), new Vector3f(0, 0, 1), 9)
                        .worldPosition()
                        .z())
                .isCloseTo(-RADIUS, within(0.001f));
    }

    @Test
    void morphsComeBeforeBonesAndEndWithAPoseThatHasNone() {
        Matrix4fc[] lying = {new Matrix4f().rotationZ((float) -Math.PI / 2)};
        ball.setPose(new Matrix4f().translation(1, 0, 0), lying, new float[] {1, 0});
        Vector3f west = new Vector3f(-1, 0, 0);
        assertThat(ball.raycast(new Vector3f(5, 0, 0), west, 9).worldPosition().x())
                .isCloseTo(1.3f, within(0.003f));
        ball.setPose(new Matrix4f().translation(1, 0, 0), lying);
        assertThat(ball.raycast(new Vector3f(5, 0, 0), west, 9).worldPosition().x())
                .isCloseTo(1.1f, within(0.003f));
    }

    @Test
    void aLevelReachesOnlyWhatTheMorphLeavesUnderIt() {
        pose(1, 0);
        ball.immerse(Fluids.WATER, new Vector3f(0, RADIUS, 0), UP, 1);
        assertThat(ball.wetness()).isCloseTo(0.5f, within(0.05f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1})
    void aDropLandsOnTheMorphedSkin(float weight) {
        pose(weight, 0);
        Liquid liquid = new Liquid(10, 1).setGravity(new Vector3f()).add(ball);
        liquid.addEmitter(Fluids.WATER)
                .setPosition(new Vector3f(0.3f, 0.2f, 0))
                .setVelocity(new Vector3f(-2, 0, 0))
                .burst(1);
        liquid.advance(0.1);
        liquid.advance(0.1);
        assertThat(ball.wetness() > 0).as("it flies over the ball at rest").isEqualTo(weight > 0);
    }

    @Test
    void partsShareTheWeightOfAName() {
        TestMesh left = TestMesh.ball(8, RADIUS).moved(-1, 0, 0);
        FurMeshBuilder builder = left.plain().morph("up", left.all(0, 1, 0));
        FurMesh mesh = left.moved(2, 0, 0)
                .addTo(builder)
                .morph("down", left.all(0, -1, 0))
                .morph("up", left.all(0, 2, 0))
                .paintable(true)
                .build();
        assertThat(mesh.morphNames()).containsExactly("up", "down");
        FurCharacter pair = new FurCharacter(mesh.paintMesh()).setPose(new Matrix4f(), AT_REST, new float[] {1, 0.5f});
        assertThat(pair.raycast(new Vector3f(-1, 5, 0), DOWN, 9).worldPosition().y())
                .isCloseTo(1.1f, within(0.01f));
        assertThat(pair.raycast(new Vector3f(1, 5, 0), DOWN, 9).worldPosition().y())
                .isCloseTo(1.6f, within(0.01f));
    }

    @Test
    void badWeightsAreNamedAndChangeNothing() {
        pose(1, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pose(0, Float.NaN))
                .withMessageContaining("morph target 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ball.setPose(new Matrix4f(), AT_REST, new float[3]))
                .withMessage("ball has 2 morph targets, but was given 3 weights");
        assertThat(ball.raycast(UP, DOWN, 9).worldPosition().y()).isCloseTo(0.3f, within(0.003f));
    }
}
