package org.fakefur.core.liquid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.fakefur.core.liquid.Spills.*;

import java.util.List;
import java.util.function.DoubleFunction;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Spills.Seen;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.Spot;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OnBodiesTest {
    private final FurCharacter ball = ball(0, 1, 0, 0.12f);
    private final Liquid liquid = new Liquid(5000, 1).add(ball);

    @Test
    void honeyFollowsItsOwnBone() {
        liquid.setGravity(new Vector3f());
        shoot(liquid, Fluids.HONEY, 5, new Vector3f(0.2f, 1.08f, 0), new Vector3f(-2, 0, 0));
        shoot(liquid, Fluids.HONEY, 5, new Vector3f(0.2f, 0.92f, 0), new Vector3f(-2, 0, 0));
        run(liquid, 0.1);
        List<Seen> before = drops(liquid);
        for (int frame = 1; frame <= 30; frame++) {
            ball.setPose(place(0, 1, 0, 0.12f), new Matrix4fc[] {new Matrix4f().rotateY(frame / 30f), new Matrix4f()});
            liquid.advance(1 / 30.0);
        }
        List<Seen> after = drops(liquid);
        assertThat(after.get(0).position().distance(before.get(0).position().rotateY(1)))
                .isLessThan(0.003f);
        assertThat(after.get(1).position().distance(before.get(1).position())).isLessThan(0.003f);
    }

    @Test
    void waterRunsDownTheFlankAndDripsFromUnderneath() {
        shoot(liquid, Fluids.WATER, 5, new Vector3f(0.04f, 1.14f, 0), new Vector3f());
        Seen last = null;
        for (int step = 0; step < 300 && drops(liquid).get(0).position().y > 0.8; step++) {
            liquid.advance(Liquid.STEP);
            Seen drop = drops(liquid).get(0);
            if (drop.clings()) {
                assertThat(drop.position().distance(UP) - drop.radius()).isBetween(0.12f, 0.126f);
                last = drop;
            }
        }
        assertThat(last.normal().y).isLessThan(-0.75f);
        assertThat(drops(liquid).get(0).clings()).isFalse();
        assertThat(ball.wetness(0)).isGreaterThan(0.02f);
        assertThat(ball.wetness(1)).isGreaterThan(0.02f);
        assertThat(liquid.depositedVolume()).isGreaterThan(0.3 * liquid.emittedVolume());
    }

    @Test
    void aHoseWashesHoneyOff() {
        Emitter honey = liquid.addEmitter(Fluids.HONEY)
                .setPosition(new Vector3f(0, 1.2f, 0))
                .setFlow(20)
                .setDropMillimeters(6);
        run(liquid, 1.5);
        liquid.remove(honey);
        float sticky = ball.stickiness();
        liquid.addEmitter(Fluids.WATER)
                .setPosition(new Vector3f(0, 1.4f, 0))
                .setNozzleRadius(0.1f)
                .setVelocity(new Vector3f(0, -3, 0))
                .setFlow(200);
        run(liquid, 3);
        assertThat(sticky).isGreaterThan(0.01f);
        assertThat(ball.stickiness()).isLessThan(sticky / 10);
        assertThat(drops(liquid))
                .noneMatch(drop -> drop.clings() && drop.fluid().equals(Fluids.HONEY));
    }

    @Test
    void onlyASoakedCoatDripsAndOnlyFromUnderneath() {
        ball.immerse(Fluids.WATER, new Vector3f(0, 9, 0), UP, 0.1);
        ball.advance(30);
        run(liquid, 1);
        assertThat(liquid.count()).isZero();
        ball.immerse(Fluids.MUD, new Vector3f(0, 9, 0), UP, 1);
        run(liquid, 2);
        assertThat(drops(liquid))
                .hasSizeGreaterThan(5)
                .allMatch(drop -> drop.position().y < 0.94f && drop.fluid().equals(Fluids.MUD));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void shakingThrowsDropsAndDriesButJumpingDoesNot(int rate) {
        ball.immerse(Fluids.WATER, new Vector3f(0, 9, 0), UP, 1);
        for (int frame = 0; frame < rate; frame++) {
            ball.setPose(place(0, 1 + 0.2f * (1 - (float) Math.cos(4 * Math.PI * frame / rate)), 0, 0.12f));
            liquid.advance(1.0 / rate);
        }
        assertThat(ball.wetness()).isGreaterThan(0.99f);
        double dripped = liquid.emittedVolume();
        for (int frame = 0; frame < 2 * rate; frame++) {
            ball.setPose(place(0, 1, 0, 0.12f).rotateZ(0.5f * (float) Math.sin(8 * Math.PI * frame / rate)));
            liquid.advance(1.0 / rate);
        }
        assertThat(ball.wetness()).isCloseTo(0.3f, within(0.05f));
        assertThat(liquid.emittedVolume()).isGreaterThan(10 * dripped);
        assertThat(drops(liquid))
                .anyMatch(drop -> drop.position().x > 0.6f)
                .anyMatch(drop -> drop.position().x < -0.6f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, 3, 100_000})
    void aTeleportTakesWhatClingsAndThrowsNothing(float distance) {
        liquid.addEmitter(Fluids.HONEY).setPosition(new Vector3f(0, 1.3f, 0)).setFlow(20);
        run(liquid, 1);
        long clinging = drops(liquid).stream().filter(Seen::clings).count();
        ball.setPose(place(distance, 1, 0, 0.12f));
        for (int frame = 0; frame < 3; frame++) {
            liquid.advance(1 / 30.0);
            assertThat(drops(liquid)).allMatch(drop -> drop.velocity().length() < 4);
            assertThat(strands(liquid))
                    .allMatch(strand -> Math.abs(strand.get(0).position().x
                                    - strand.get(strand.size() - 1).position().x)
                            < 0.3);
        }
        assertThat(drops(liquid).stream()
                        .filter(drop -> drop.clings() && drop.position().distance(distance, 1, 0) < 0.16f)
                        .count())
                .isGreaterThan(clinging / 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"removed", "closed", "scaled to nothing"})
    void whatClingsFallsWhenItsBodyIs(String fate) {
        shoot(liquid, Fluids.HONEY, 5, new Vector3f(0, 1.15f, 0), new Vector3f());
        run(liquid, 0.3);
        assertThat(drops(liquid).get(0).clings()).isTrue();
        switch (fate) {
            case "removed" -> liquid.remove(ball);
            case "closed" -> ball.close();
            default -> ball.setPose(place(0, 1, 0, 0));
        }
        run(liquid, 0.5);
        assertThat(drops(liquid).get(0).position().distance(0, -0.1f, 0)).isLessThan(0.06f);
    }

    /** Resizes the top half about the ball's centre. */
    private void scaleTop(float scale) {
        ball.setPose(place(0, 1, 0, 0.12f), new Matrix4fc[] {new Matrix4f().scale(scale), new Matrix4f()});
        run(liquid, 0.05);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "0.001, false", "0.019, false", "0.1, true"})
    void onlyABoneThatShowsHoldsADrop(float scale, boolean shows) {
        shoot(liquid, Fluids.HONEY, 5, new Vector3f(0, 1.15f, 0), new Vector3f());
        run(liquid, 0.3);
        assertThat(drops(liquid).get(0).clings()).isTrue();
        liquid.setGravity(new Vector3f());
        scaleTop(scale);
        assertThat(drops(liquid).get(0).clings()).isEqualTo(shows);
        scaleTop(1);
        assertThat(drops(liquid).get(0).clings()).isEqualTo(shows);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.05f, 0.1f, 0.3f})
    void aDropOnAShrunkenBoneMarksAsMuchAsAHitOfItsSize(float scale) {
        shoot(liquid, Fluids.HONEY, 5, new Vector3f(0, 1.15f, 0), new Vector3f());
        run(liquid, 0.3);
        liquid.setGravity(new Vector3f());
        scaleTop(scale);
        ball.clean();
        // A resting drop paints once in this time.
        run(liquid, 60 * Liquid.STEP);
        float byDrop = ball.stickiness();
        ball.clean();
        Spot top = ball.locate(new Vector3f(0, 1 + 0.12f * scale, 0), new Vector3f(0, -1, 0));
        ball.paint(Hit.sphere(
                top, Fluids.HONEY, 0.007f + 2.5f * drops(liquid).get(0).radius()));
        assertThat(byDrop).isBetween(0.005f, 0.05f).isCloseTo(ball.stickiness(), withinPercentage(10));
    }

    @ParameterizedTest
    @ValueSource(strings = {"turned", "mirrored", "enlarged"})
    void aSnapThrowsNothing(String how) {
        liquid.addEmitter(Fluids.MUD)
                .setPosition(new Vector3f(0, 1.15f, 0))
                .setVelocity(new Vector3f(0, -0.1f, 0))
                .setNozzleRadius(0.08f)
                .setFlow(30);
        run(liquid, 0.3);
        long clinging = drops(liquid).stream().filter(Seen::clings).count();
        Matrix4f pose = place(0, 1, 0, 0.12f);
        ball.setPose(
                how.equals("turned")
                        ? pose.rotateY((float) Math.PI)
                        : how.equals("mirrored") ? pose.scale(-1, 1, 1) : pose.scale(3));
        liquid.advance(1 / 30.0);
        liquid.advance(1 / 30.0);
        assertThat(drops(liquid)).allMatch(drop -> drop.velocity().length() < 4);
        assertThat(drops(liquid).stream().filter(Seen::clings).count()).isGreaterThan(clinging / 2);
    }

    /** Plays from one second to another, with poses that change only so many times a second. */
    private void playStepped(int from, int to, int updates, int frames, DoubleFunction<Matrix4f> pose) {
        for (int frame = from * frames; frame < to * frames; frame++) {
            ball.setPose(pose.apply(Math.floor((double) frame * updates / frames) / updates));
            liquid.advance(1.0 / frames);
        }
    }

    @ParameterizedTest
    @CsvSource({"20, 60", "20, 144", "50, 60", "60, 59", "60, 144"})
    void turningOnAFixedStepIsNoShakeButShakingIs(int updates, int frames) {
        DoubleFunction<Matrix4f> turn = time -> place(0, 1, 0, 0.12f).rotateY((float) (4 * time));
        playStepped(0, 1, updates, frames, turn);
        ball.immerse(Fluids.WATER, new Vector3f(0, 9, 0), UP, 1);
        playStepped(1, 3, updates, frames, turn);
        assertThat(ball.wetness()).isGreaterThan(0.99f);
        playStepped(
                3,
                5,
                updates,
                frames,
                time -> place(0, 1, 0, 0.12f).rotateZ(0.5f * (float) Math.sin(8 * Math.PI * time)));
        assertThat(ball.wetness()).isCloseTo(0.3f, within(0.1f));
    }

    @ParameterizedTest
    @CsvSource({"20, 60, 3", "20, 144, 8", "50, 60, 3", "60, 59, 20"})
    void dripsLeaveABodyOnAFixedStepAtItsSpeed(int updates, int frames, float speed) {
        DoubleFunction<Matrix4f> ride = time -> place((float) (speed * time), 1, 0, 0.12f);
        playStepped(0, 2, updates, frames, ride);
        ball.immerse(Fluids.WATER, new Vector3f(0, 9, 0), UP, 1);
        playStepped(2, 4, updates, frames, ride);
        assertThat(drops(liquid))
                .hasSizeGreaterThan(5)
                .allMatch(drop -> Math.abs(drop.velocity().x / speed - 1) < 0.05);
    }
}
