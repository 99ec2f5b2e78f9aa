package org.fakefur.examples.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.examples.animals.Animal;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.scene.PlaygroundScene;
import org.fakefur.examples.subject.Subject;
import org.fakefur.gl.FurDetail;
import org.fakefur.testing.NeedsGl;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PlaygroundTest {
    private static final Subject DOG = new Subject(Subject.of(Animal.DOG).model(), PlaygroundScene.COAT);

    private final Controls controls = new Controls();
    private final Yard yard = new Yard(DOG);

    private void playTo(double seconds) {
        while (yard.seconds < seconds) {
            yard.advance(0.05, controls, time -> Script.play(time, yard, controls));
        }
    }

    @Test
    void theStoryHappensByTheLiquidAndTheWind() {
        FurCharacter dog = yard.dog();
        playTo(3.5);
        assertThat(dog.wetness()).as("rained on").isGreaterThan(0.5f);
        assertThat(yard.paving.wetness()).isGreaterThan(0.02f);
        assertThat(dog.dirt()).isLessThan(0.01f);
        playTo(7);
        assertThat(dog.dirt(dog.mesh().bone("wrist.L"))).as("waded").isGreaterThan(0.8f);
        assertThat(dog.dirt(dog.mesh().bone("head"))).isLessThan(0.05f);
        assertThat(yard.liquid.count()).as("it drips, but walking is no shake").isBetween(1, 200);
        playTo(10.9);
        assertThat(dog.stickiness()).as("poured on").isGreaterThan(0.06f);
        assertThat(yard.isNoticed()).as("upwind").isFalse();
        playTo(12.5);
        assertThat(yard.isNoticed()).as("downwind").isTrue();
        playTo(19.2);
        assertThat(dog.stickiness() + dog.dirt()).as("hosed").isLessThan(0.03f);
        float soaked = dog.wetness();
        playTo(21.3);
        assertThat(dog.wetness()).as("shaken").isLessThan(soaked - 0.25f);
        playTo(Script.SECONDS);
        assertThat(dog.wetness()).as("dried, but for a stray drop").isLessThan(0.001f);
        assertThat(yard.isNoticed()).isFalse();
    }

    @Test
    void snowFallsBalloonsBurstAndAShakeThrowsTheSnowOff() {
        DoubleConsumer play = seconds ->
                IntStream.range(0, (int) (20 * seconds)).forEach(frame -> yard.advance(0.05, controls, time -> {}));
        controls.snow = true;
        for (Fluid fluid : List.of(Fluids.PAINT, Fluids.SLIME, Fluids.BLOOD)) {
            controls.balloon = true;
            play.accept(1.5);
            assertThat(yard.dog().amount(fluid)).as("%s", fluid).isGreaterThan(0.005f);
        }
        controls.snow = false;
        controls.walk = 1;
        play.accept(1);
        float snow = yard.dog().amount(Fluids.SNOW);
        assertThat(snow).isGreaterThan(0.05f);
        assertThat(yard.paving.amount(Fluids.BLOOD)).as("dripped on").isPositive();
        controls.shake = true;
        play.accept(2);
        assertThat(yard.dog().amount(Fluids.SNOW)).isLessThan(snow / 5);
    }

    @Test
    @NeedsGl
    void aSaveBringsBackTheFluidsAndADamagedOneChangesNothing() throws IOException {
        try (YardPainter painter = new YardPainter(yard, Look.staged(Shading.PHYSICAL, FurDetail.FAR))) {
            playTo(1.6);
            byte[] saved = painter.save();
            float wetness = yard.dog().wetness();
            float position = yard.dog.position;
            playTo(2.5);
            float later = yard.dog().wetness();
            assertThatThrownBy(() -> painter.restore(Arrays.copyOf(saved, saved.length - 9)))
                    .hasMessageContaining("cut short");
            assertThat(yard.dog().wetness()).isEqualTo(later).isGreaterThan(wetness + 0.1f);
            painter.restore(saved);
            assertThat(yard.dog().wetness()).isCloseTo(wetness, within(0.03f));
            assertThat(yard.dog.position).isEqualTo(position);
        }
    }
}
