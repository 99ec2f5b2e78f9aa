package org.fakefur.core.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.fluid.Scent;
import org.fakefur.core.fluid.Splash;
import org.fakefur.core.mesh.UvAtlas;
import org.fakefur.fixtures.PaintBall;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FurCharacterTest {
    static final PaintMesh BALL = PaintBall.builder(24).build();
    static final Vector3fc UP = new Vector3f(0, 1, 0);

    static FurCharacter dunked(FurCharacter ball, Fluid fluid) {
        ball.immerse(fluid, new Vector3f(0, 5, 0), UP, 5);
        return ball;
    }

    @ParameterizedTest
    @ValueSource(doubles = {1 / 24.0, 1e-3, 450})
    void dryingIsTheSameAtAnyFrameRate(double step) {
        FurCharacter ball = dunked(new FurCharacter(BALL), Fluids.WATER).setDryingTime(600);
        for (long frame = 0; frame < Math.round(450 / step); frame++) {
            ball.advance(step);
        }
        assertThat(ball.wetness()).isCloseTo(0.25f, within(1e-4f));
    }

    @Test
    void dirtAndStainsOutlastDryingAndWaterRemovesThem() {
        FurCharacter ball =
                dunked(dunked(new FurCharacter(BALL), Fluids.MUD), Fluids.MILK).advance(1e6);
        assertThat(new float[] {ball.wetness(), ball.stickiness(), ball.dirt()})
                .containsExactly(new float[] {0, 1, 1}, within(1e-3f));
        dunked(ball, Fluids.WATER);
        assertThat(new float[] {ball.wetness(), ball.stickiness(), ball.dirt()})
                .containsExactly(new float[] {1, 0, 0}, within(1e-3f));
    }

    @Test
    void aLevelFollowsThePose() {
        FurCharacter ball = new FurCharacter(BALL)
                .setPose(new Matrix4f()
                        .translation(7, 3, 0)
                        .rotateX((float) Math.PI)
                        .scale(2));
        ball.immerse(Fluids.MUD, new Vector3f(0, 2, 0), UP, 0.3);
        assertThat(ball.dirt(BALL.bone("top")))
                .as("a cap of half the radius, upside down")
                .isCloseTo(0.5f, within(0.03f));
        assertThat(ball.dirt(BALL.bone("bottom"))).isZero();
    }

    @Test
    void rainWetsWhatFacesItAtAnyFrameRateAndShelterSlowsIt() {
        Vector3f down = new Vector3f(0, -1, 0);
        FurCharacter once = new FurCharacter(BALL);
        FurCharacter often = new FurCharacter(BALL);
        FurCharacter sheltered = new FurCharacter(BALL);
        once.rain(Fluids.WATER, down, 1, 0, 2);
        IntStream.range(0, 2000).forEach(frame -> often.rain(Fluids.WATER, down, 1, 0, 1e-3));
        sheltered.rain(Fluids.WATER, down, 1, 0.5f, 4);
        assertThat(once.wetness(0)).isGreaterThan(0.6f).isGreaterThan(10 * once.wetness(1));
        assertThat(List.of(often.wetness(), sheltered.wetness()))
                .allSatisfy(wetness -> assertThat(wetness).isCloseTo(once.wetness(), within(1e-3f)));
    }

    @Test
    void aBriefDipIsPaintedWhereItWasAndCleaningForgetsIt() {
        FurCharacter ball = new FurCharacter(BALL);
        ball.immerse(Fluids.MUD, new Vector3f(0, -0.5f, 0), UP, 0.05);
        ball.setPose(new Matrix4f().translation(0, 9, 0)).advance(0.02).advance(0.02);
        assertThat(ball.dirt(1)).isGreaterThan(0.1f);
        ball.immerse(Fluids.MUD, new Vector3f(0, 20, 0), UP, 0.05);
        ball.clean();
        assertThat(ball.advance(0.02).advance(0.02).dirt()).isZero();
    }

    @Test
    void twoRainsAtOnceBothLandAndALevelFarBelowCostsNothing() {
        PaintQueue queue = new PaintQueue();
        FurCharacter ball = new FurCharacter(BALL, queue);
        ball.immerse(Fluids.MUD, new Vector3f(0, -5, 0), UP, 1);
        assertThat(queue.submitted()).isZero();
        for (int frame = 0; frame < 60; frame++) {
            ball.advance(1 / 60.0).rain(Fluids.WATER, UP, 1, 0, 1 / 60.0);
            ball.rain(Fluids.WATER, new Vector3f(0, -1, 0), 1, 0, 1 / 60.0);
        }
        assertThat(ball.wetness(0)).isGreaterThan(0.3f).isCloseTo(ball.wetness(1), within(0.02f));
        assertThat(queue.submitted()).isEqualTo(20);
    }

    @Test
    void aSplashIsUprightWhenItsHeadingPointsRight() {
        FurCharacter ball = new FurCharacter(BALL);
        ball.paint(Hit.stamp(
                        ball.locate(new Vector3f(0, 0, 1), PaintBall.ANY_WAY), Fluids.MUD, new Vector3f(1, 0, 0), 1, 1)
                .withSplash(Splash.of(1, 2, new byte[] {-1, 0})));
        assertThat(ball.dirt(BALL.bone("top"))).isGreaterThan(0.03f).isGreaterThan(10 * ball.dirt(BALL.bone("bottom")));
    }

    @Test
    void zeroNormalsFallBackOnTheTriangles() {
        FurCharacter sheet = new FurCharacter(PaintMesh.builder("sheet")
                .addPart(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new float[9], new int[] {0, 1, 2})
                .build());
        sheet.paint(PaintBall.hit(sheet, Fluids.WATER, 0.3f, 0.3f, 0, 0.2f));
        assertThat(sheet.wetness()).isBetween(0.1f, 0.25f);
    }

    @Test
    void aRayLandsOnTheSkinOfAMovedBoneFarFromTheOrigin() {
        Matrix4f[] bones = {new Matrix4f().translation(0, 1, 0).rotateY(1), new Matrix4f()};
        FurCharacter ball = new FurCharacter(BALL).setPose(new Matrix4f().translation(1e4f, 0, 0), bones);
        Spot spot = ball.raycast(new Vector3f(1e4f, 1.6f, 5), new Vector3f(0, 0, -1), 10);
        assertThat(spot.bone()).isZero();
        assertThat(spot.restPosition().distance(new Vector3f(0, 0.6f, 0.8f).rotateY(-1)))
                .isLessThan(0.02f);
        assertThat(ball.raycast(new Vector3f(1e4f, 1.6f, 5), new Vector3f(0, 0, -1), 3))
                .isNull();
        assertThat(ball.raycast(new Vector3f(1e4f, 3, 5), new Vector3f(0, 0, -1), 10))
                .isNull();
        assertThat(ball.touch(new Vector3f(1e4f, -1.5f, 0), 0.6f).restPosition().distance(0, -1, 0))
                .isLessThan(0.1f);
        assertThat(ball.touch(new Vector3f(1e4f, -2, 0), 0.2f)).isNull();
        assertThat(ball.locate(1, new Vector3f(1e4f, 5, 0), PaintBall.ANY_WAY).bone())
                .isEqualTo(1);
    }

    @Test
    void scentFollowsTheCoatTheDistanceAndTheWind() {
        FurCharacter ball = dunked(new FurCharacter(BALL), Fluids.MUD);
        Vector3f wind = new Vector3f(3, 0, 0);
        float downwind = ball.scent(Scent.DIRT, new Vector3f(10, 0, 0), wind);
        assertThat(downwind).isCloseTo(0.1f, within(0.005f));
        assertThat(ball.scent(Scent.DIRT, new Vector3f(20, 0, 0), wind)).isCloseTo(downwind / 2, withinPercentage(3));
        assertThat(ball.scent(Scent.DIRT, new Vector3f(-10, 0, 0), wind)).isLessThan(downwind / 1000);
        assertThat(ball.scent(Scent.STICKY, new Vector3f(10, 0, 0), wind)).isZero();
        assertThat(ball.scent(Scent.BODY, new Vector3f(10, 0, 0), wind)).isCloseTo(downwind / 2, withinPercentage(3));
        assertThat(ball.advance(1000).scent(Scent.DIRT, new Vector3f(10, 0, 0), wind))
                .isCloseTo(downwind / 3, withinPercentage(3));
        assertThat(ball.scent(Scent.WET, new Vector3f(10, 0, 0), wind)).isZero();
    }

    @Test
    void aFullQueueMergesOrDropsAndCountsEveryHitFromAnyThread() {
        PaintQueue queue = new PaintQueue(50, PaintPolicy.BATCH);
        FurCharacter ball = new FurCharacter(BALL, queue);
        IntStream.range(0, 400)
                .parallel()
                .forEach(i -> ball.paint(PaintBall.hit(ball, Fluids.MUD, i % 40 < 20 ? 1 : -1, 0, 0, 0.2f)));
        assertThat(queue.waiting()).isEqualTo(50);
        assertThat(List.of(queue.merged(), queue.dropped())).allMatch(count -> count > 0);
        ball.close();
        ball.paint(PaintBall.hit(ball, Fluids.MUD, 1, 0, 0, 0.2f));
        assertThat(queue.discarded()).isEqualTo(51);
        assertThat(queue.submitted()).isEqualTo(401).isEqualTo(queue.merged() + queue.dropped() + queue.discarded());
    }

    @Test
    void badInputIsRefusedAtTheCall() {
        FurCharacter ball = new FurCharacter(BALL);
        Spot spot = ball.locate(UP, PaintBall.ANY_WAY);
        Vector3f broken = new Vector3f(Float.NaN, 0, 0);
        Map.<String, Runnable>of(
                        "radius", () -> Hit.sphere(spot, Fluids.MUD, Float.NaN),
                        "heading", () -> Hit.stamp(spot, Fluids.MUD, broken, 1, 1),
                        "origin", () -> ball.raycast(broken, UP, 1),
                        "the bone", () -> ball.locate(2, UP, UP),
                        "\"tail\"", () -> BALL.bone("tail"),
                        "time step", () -> ball.advance(-1),
                        "2 bones", () -> ball.setPose(new Matrix4f(), new Matrix4f[] {new Matrix4f()}),
                        "not this character's mesh",
                                () -> new FurCharacter(PaintBall.builder(4).build())
                                        .paint(Hit.sphere(spot, Fluids.MUD, 1)),
                        "no surface",
                                () -> PaintMesh.builder("dot")
                                        .addPart(new float[9], new float[9], new int[] {0, 1, 2})
                                        .build(),
                        "joint 1",
                                () -> PaintBall.builder(4).bones(List.of("one")).build())
                .forEach((cause, call) -> assertThatIllegalArgumentException()
                        .isThrownBy(call::run)
                        .withMessageContaining(cause));
        assertThat(ball.dirt()).isZero();
    }

    @Test
    void ownUvsAreKeptOnlyIfNoPartSharesThem() {
        float[] positions = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0};
        float[] normals = {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1};
        float[] apart = {0, 0, 5, 1, 0, 5, 0, 1, 5, 1, 1, 5};
        int[] indices = {0, 1, 2, 2, 1, 3};
        float[] left = {0, 0, 0.4f, 0, 0, 1, 0.4f, 1};
        Function<float[], PaintMesh> withSecond = uvs -> PaintMesh.builder("two")
                .addPart(positions, normals, indices)
                .uvs(left)
                .addPart(apart, normals, indices)
                .uvs(uvs)
                .build();
        assertThat(withSecond
                        .apply(new float[] {0.6f, 0, 1, 0, 0.6f, 1, 1, 1})
                        .layout(0)
                        .uvs())
                .isEqualTo(left);
        for (float[] unusable : List.of(left, new float[8], new float[] {1, 0, 2, 0, 1, 1, 2, 1})) {
            PaintMesh mesh = withSecond.apply(unusable);
            assertThat(mesh.usesOwnUvs()).isFalse();
            UvAtlas second = mesh.layout(1);
            assertThat(Arrays.stream(second.indices()).map(index -> second.sourceVertices()[index]))
                    .containsExactly(0, 1, 2, 2, 1, 3);
            assertThat(second.uvs()).isNotEqualTo(mesh.layout(0).uvs()).hasSize(2 * second.remap(apart).length / 3);
        }
    }

    @Test
    void aRayFindsTheVeryPointOnAFlatPropAtAnyAngle() {
        FurCharacter floor = new FurCharacter(PaintMesh.builder("floor")
                        .addPart(
                                new float[] {0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0},
                                new float[] {0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0},
                                new int[] {0, 1, 2, 0, 2, 3})
                        .build())
                .setPose(new Matrix4f().scaling(100));
        Random random = new Random(1);
        for (int ray = 0; ray < 500; ray++) {
            Vector3f target = new Vector3f(2 + 96 * random.nextFloat(), 0, 2 + 96 * random.nextFloat());
            Vector3f way = new Vector3f(1, -0.05f - random.nextFloat(), 0).rotateY(7 * random.nextFloat());
            assertThat(floor.raycast(target.fma(-300, way, new Vector3f()), way, 1000)
                            .worldPosition()
                            .distance(target))
                    .isLessThan(0.5f);
        }
    }
}
