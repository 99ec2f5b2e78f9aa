package org.fakefur.core.liquid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.fakefur.core.liquid.Spills.*;

import java.util.Random;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.liquid.Spills.Seen;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.fixtures.PaintBall;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlightTest {
    private static final PaintMesh ROD = PaintBall.builder(12, 30).build();

    private final Liquid liquid = new Liquid(100, 1);

    @ParameterizedTest
    @ValueSource(floats = {1, 100})
    void aFreeDropFollowsItsParabola(float units) {
        liquid.setUnitsPerMeter(units);
        shoot(liquid, Fluids.WATER, 3, new Vector3f(), new Vector3f(2, 5, 0).mul(units));
        for (int frame = 1; frame <= 70; frame++) {
            liquid.advance(1 / 47.0);
            float t = frame / 47f;
            Vector3f exact = new Vector3f(2 * t, 5 * t - 9.81f * t * t / 2, 0);
            assertThat(drops(liquid).get(0).position().div(units).distance(exact))
                    .isLessThan(0.01f * exact.length());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"character", "capsule", "sphere", "box", "plane"})
    void nothingOneCentimetreThickIsPassedAtFiftyMetresASecond(String kind) {
        FurCharacter rod = new FurCharacter(ROD).setPose(place(0, 0, 0, 0.005f));
        Random random = new Random(1);
        for (int shot = 0; shot < 200; shot++) {
            Liquid one = new Liquid(1, shot).setGravity(new Vector3f());
            switch (kind) {
                case "character" -> one.add(rod);
                case "capsule" -> one.add(Colliders.capsule(new Vector3f(0, -1, 0), UP, 0.005f));
                case "sphere" -> one.add(Colliders.sphere(new Vector3f(), 0.005f));
                case "box" ->
                    one.add(Colliders.box(new Vector3f(), new Vector3f(0.01f, 1, 1), new Quaternionf().rotateX(1)));
                default -> one.add(Colliders.plane(new Vector3f(), new Vector3f(-1, 0, 0)));
            }
            float height = kind.equals("sphere") ? 0 : random.nextFloat(-0.14f, 0.14f);
            shoot(
                    one,
                    Fluids.HONEY,
                    1,
                    new Vector3f(-1 - random.nextFloat(), height, random.nextFloat(-0.005f, 0.005f)),
                    new Vector3f(50, 0, 0));
            run(one, 0.05);
            Seen drop = drops(one).get(0);
            assertThat(drop.clings()).isTrue();
            assertThat(drop.position().x).isBetween(-0.012f, 0.008f);
        }
    }

    @Test
    void aDropThatPassesBesideAShapeFliesOn() {
        liquid.setGravity(new Vector3f())
                .add(new FurCharacter(ROD).setPose(place(0, 0, 0, 0.005f)))
                .add(Colliders.capsule(new Vector3f(1, -1, 0), new Vector3f(1, 1, 0), 0.005f))
                .add(Colliders.box(new Vector3f(2, 0, 0), new Vector3f(1, 1, 0.01f), new Quaternionf()));
        shoot(liquid, Fluids.HONEY, 1, new Vector3f(-1, 0, 0.013f), new Vector3f(50, 0, 0));
        run(liquid, 0.1);
        assertThat(drops(liquid).get(0).position().x).isCloseTo(4, within(0.01f));
    }

    @Test
    void aFastLimbCatchesAStillDrop() {
        FurCharacter rod = new FurCharacter(ROD);
        liquid.setGravity(new Vector3f()).add(rod.setPose(place(-3, 0, 0, 0.005f)));
        shoot(liquid, Fluids.HONEY, 2, new Vector3f(), new Vector3f());
        liquid.advance(0.1, time -> rod.setPose(place((float) (50 * time - 3.1), 0, 0, 0.005f)));
        assertThat(drops(liquid).get(0).position().x).isCloseTo(50 * 13 / 120f - 3.1f, within(0.02f));
        assertThat(rod.stickiness()).isPositive();
    }

    @Test
    void aHostsColliderPaintsItsPropWhereItIsHit() {
        PaintQueue queue = new PaintQueue();
        FurCharacter prop = new FurCharacter(PaintBall.rigid(24), queue)
                .setPose(place(500, 0, 0, 10).rotateZ((float) Math.PI));
        Collider ball = Colliders.sphere(new Vector3f(500, 0, 0), 10);
        liquid.setUnitsPerMeter(100).add((from, to, radius, normal) -> ball.sweep(from, to, radius, normal), prop);
        shoot(liquid, Fluids.HONEY, 5, new Vector3f(500, 30, 0), new Vector3f());
        run(liquid, 0.5);
        assertThat(prop.stickiness()).isGreaterThan(0.002f);
        assertThat(Opener.open(queue).take(Integer.MAX_VALUE, body -> false).jobs())
                .isNotEmpty()
                .allSatisfy(hit -> {
                    float[] mark = hit.job().data();
                    assertThat(new Vector3f(mark).distance(0, -1, 0))
                            .as("the prop is upside down")
                            .isLessThan(0.05f);
                });
    }

    @Test
    void waterRunsOffASlopeAndOverItsEdge() {
        liquid.add(Colliders.box(
                new Vector3f(0, 1, 0), new Vector3f(0.2f, 0.05f, 0.2f), new Quaternionf().rotateZ(-0.7f)));
        shoot(liquid, Fluids.WATER, 5, new Vector3f(0, 1.05f, 0), new Vector3f());
        run(liquid, 1.2);
        Seen drop = drops(liquid).get(0);
        assertThat(drop.position().y).isLessThan(0.7f);
        assertThat(drop.position().x).isGreaterThan(0.03f);
    }

    @Test
    void aColliderThatAnswersNonsenseIsNamed() {
        liquid.add((from, to, radius, normal) -> Float.NaN);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> shoot(liquid, Fluids.WATER, 3, UP, UP))
                .withMessageContaining("collider");
        Liquid other = new Liquid(1, 1).add((from, to, radius, normal) -> 0.5f);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> shoot(other, Fluids.WATER, 3, UP, UP))
                .withMessageContaining("normal");
        assertBalanced(other);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.001f, 10})
    void whatRunsOverOneShapeStopsAtAnother(float viscosity) {
        Liquid poured = new Liquid(2000, 1)
                .add(Colliders.plane(new Vector3f(), new Vector3f(1, 1, 0)))
                .add(Colliders.box(new Vector3f(0.1f, 0, 0), new Vector3f(0.01f, 9, 9), new Quaternionf()));
        poured.addEmitter(Fluids.MILK.withViscosity(viscosity))
                .setPosition(new Vector3f(0.04f, 0, 0))
                .setDropMillimeters(5)
                .setFlow(60);
        for (int frame = 0; frame < 30; frame++) {
            run(poured, 0.1);
            assertThat(drops(poured)).allMatch(drop -> drop.position().x < 0.097f);
        }
        assertThat(drops(poured)).anyMatch(drop -> drop.position().x > 0.08f);
    }

    @Test
    void aLimbThatIsPosedLessOftenThanFramesStillCatchesDrops() {
        FurCharacter rod = new FurCharacter(ROD);
        liquid.setGravity(new Vector3f()).add(rod.setPose(place(-0.53f, 0, 0, 0.005f)));
        shoot(liquid, Fluids.HONEY, 2, new Vector3f(), new Vector3f());
        for (int frame = 0; frame < 30; frame++) {
            rod.setPose(place(0.1f * Math.floorDiv(50 * frame, 144) - 0.53f, 0, 0, 0.005f));
            liquid.advance(1 / 144.0);
        }
        assertThat(drops(liquid).get(0).clings()).isTrue();
    }

    @Test
    void whatIsEmittedInsideABoxDoesNotLiveForEver() {
        Liquid inside = new Liquid(1000, 1)
                .add(Colliders.box(new Vector3f(0.3f, 0.1f, 0), new Vector3f(0.2f), new Quaternionf().rotateY(1)));
        inside.addEmitter(Fluids.WATER)
                .setPosition(new Vector3f(0.3f, 0.1f, 0))
                .setNozzleRadius(0.09f)
                .burst(50);
        run(inside, 13);
        assertThat(inside.count()).isZero();
    }
}
