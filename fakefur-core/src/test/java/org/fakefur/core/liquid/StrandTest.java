package org.fakefur.core.liquid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fakefur.core.liquid.Spills.*;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Spills.Seen;
import org.fakefur.core.paint.FurCharacter;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class StrandTest {
    private final Liquid liquid = new Liquid(2000, 1);

    @Test
    void waterScattersWhereHoneyHangsInOneThread() {
        assertThat(longestOfAPour(Fluids.HONEY)).isGreaterThan(0.9f);
        assertThat(longestOfAPour(Fluids.MUD)).isBetween(longestOfAPour(Fluids.WATER), 0.9f);
        assertThat(longestOfAPour(Fluids.WATER)).isBetween(0.005f, 0.15f);
    }

    @Test
    void aPouredThreadThinsAsItFallsAndIsAsThickAsItsFlowLessItsNecking() {
        liquid.add(GROUND)
                .addEmitter(Fluids.HONEY)
                .setPosition(UP)
                .setVelocity(new Vector3f(0, -0.3f, 0))
                .setFlow(30)
                .setDropMillimeters(5);
        run(liquid, 3);
        List<Seen> thread = drops(liquid).stream()
                .filter(drop -> drop.waist() > 0 && drop.position().y > 0.2 && drop.position().y < 0.8)
                .toList();
        assertThat(thread.stream()
                        .mapToDouble(drop -> 1e6 * Math.PI * drop.waist() * drop.waist() * -drop.velocity().y)
                        .average()
                        .orElseThrow())
                .isBetween(15.0, 30.0);
        assertThat(thread.get(0).waist())
                .isLessThan(0.8f * thread.get(thread.size() - 1).waist());
    }

    @Test
    void honeyBetweenTwoBodiesThatPartThinsSagsAndSnaps() {
        FurCharacter left = ball(-0.1f, 0, 0, 0.1f);
        FurCharacter right = ball(0.2f, 0, 0, 0.1f);
        liquid.add(left).add(right);
        shoot(liquid, Fluids.HONEY, 8, new Vector3f(0.03f, 0.01f, 0), new Vector3f(-1, 0, 0));
        run(liquid, 0.05);
        liquid.advance(0.2, new Slide(right, 0.2f, -0.45f));
        assertThat(right.stickiness()).as("a touch paints the clean one").isPositive();

        Slide parting = new Slide(right, 0.11f, 0.25f);
        List<Double> waists = new ArrayList<>();
        double sag = 0;
        for (int frame = 0; frame < 40; frame++) {
            liquid.advance(0.1, parting);
            List<Seen> bridge = strands(liquid).stream()
                    .filter(strand -> strand.get(0).normal().x
                                    * strand.get(strand.size() - 1).normal().x
                            < 0)
                    .findFirst()
                    .orElse(null);
            if (bridge == null) {
                break;
            }
            waists.add(bridge.stream().skip(1).mapToDouble(Seen::waist).min().orElseThrow());
            sag = bridge.get(0).position().y - bridge.get(bridge.size() / 2).position().y;
        }
        assertThat(waists).hasSizeBetween(4, 30).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(waists.get(waists.size() - 1)).isLessThan(waists.get(0) / 3);
        assertThat(sag).isGreaterThan(0.02);
        assertBalanced(liquid);
    }

    @Test
    void stringyDropsLinkWhenTheyMeetAndWaterDoesNot() {
        for (Fluid fluid : List.of(Fluids.HONEY, Fluids.WATER)) {
            Liquid pair = new Liquid(10, 1).setGravity(new Vector3f());
            shoot(pair, fluid, 5, new Vector3f(-0.05f, 0, 0), new Vector3f(0.1f, 0, 0));
            shoot(pair, fluid, 5, new Vector3f(0.05f, 0, 0), new Vector3f(-0.1f, 0, 0));
            assertThat(strands(pair)).hasSize(2);
            run(pair, 0.6);
            assertThat(strands(pair)).hasSize(fluid.equals(Fluids.HONEY) ? 1 : 2);
        }
    }

    @Test
    void aCloudOfHoneyNeverLinksIntoARing() {
        liquid.setGravity(new Vector3f())
                .addEmitter(Fluids.HONEY)
                .setNozzleRadius(0.03f)
                .setVelocity(new Vector3f(0.01f))
                .setSpread(1)
                .setFlow(60);
        for (int step = 0; step < 240; step++) {
            liquid.advance(Liquid.STEP);
            assertThat(drops(liquid)).as("a ring has no head to start from").hasSize(liquid.count());
        }
    }

    private static float longestOfAPour(Fluid fluid) {
        Liquid poured = new Liquid(2000, 1).add(GROUND);
        poured.addEmitter(fluid)
                .setPosition(UP)
                .setVelocity(new Vector3f(0, -0.5f, 0))
                .setFlow(20);
        run(poured, 2);
        return strands(poured).stream()
                .map(strand -> strand.get(0)
                        .position()
                        .distance(strand.get(strand.size() - 1).position()))
                .max(Float::compare)
                .orElseThrow();
    }

    private static final class Slide implements DoubleConsumer {
        private final FurCharacter ball;
        private final float speed;
        private float x;

        Slide(FurCharacter ball, float x, float speed) {
            this.ball = ball;
            this.x = x;
            this.speed = speed;
        }

        @Override
        public void accept(double time) {
            x += speed * (float) Liquid.STEP;
            ball.setPose(place(x, 0, 0, 0.1f));
        }
    }
}
