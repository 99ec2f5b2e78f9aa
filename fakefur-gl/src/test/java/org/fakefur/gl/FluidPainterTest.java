package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.fluid.Splash;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintPolicy;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.core.paint.Spot;
import org.fakefur.fixtures.PaintBall;
import org.fakefur.testing.NeedsGl;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsGl
class FluidPainterTest {
    static final PaintMesh BALL = PaintBall.builder(24).build();

    private static final Splash HALF = Splash.of(2, 1, new byte[] {0, -1});

    /** Wetness, stickiness, dirt and the pale part, for each texel. */
    static float[] state(FluidMap map) {
        glBindTexture(GL_TEXTURE_2D, map.texture());
        float[] texels = new float[4 * (int) Math.pow(glGetTexLevelParameteri(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH), 2)];
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, texels);
        for (int i = 0; i < texels.length; i += 4) {
            texels[i] = Math.max(0, 2 * texels[i] - map.owedDrying());
        }
        return texels;
    }

    static float[] atVertices(FluidMap map) {
        float[] texels = state(map);
        float[] uvs = BALL.layout(0).uvs();
        int size = (int) Math.sqrt(texels.length / 4.0);
        float[] values = new float[2 * uvs.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = texels[4 * ((int) (size * uvs[i / 4 * 2 + 1]) * size + (int) (size * uvs[i / 4 * 2])) + i % 4];
        }
        return values;
    }

    static void doSomething(FurCharacter ball, Random random) {
        Fluid fluid = Fluids.all().get(random.nextInt(4));
        Vector3f way = new Vector3f()
                .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
        Spot spot = ball.locate(way, PaintBall.ANY_WAY);
        switch (random.nextInt(12)) {
            case 0 -> ball.rain(fluid, way, 1, 0.2f, 0.5);
            case 1 -> ball.immerse(fluid, way.mul(-0.6f, new Vector3f()), way, 0.1);
            case 2, 3 ->
                ball.paint(Hit.stamp(spot, fluid, new Vector3f(1, 2, 3), 0.9f, 0.4f)
                        .withSplash(HALF));
            default ->
                ball.paint(Hit.sphere(spot, fluid, random.nextFloat(0.1f, 0.6f)).withStrength(random.nextFloat()));
        }
        ball.advance(random.nextInt(30) == 0 ? 150 : random.nextDouble(5));
    }

    private static double largestDifference(float[] first, float[] second) {
        return IntStream.range(0, first.length)
                .mapToDouble(i -> Math.abs(first[i] - second[i]))
                .max()
                .orElseThrow();
    }

    private static float[] afterAStorm(PaintPolicy policy, int hitsPerFrame, int budget) {
        PaintQueue queue = new PaintQueue(4096, policy);
        try (FluidPainter painter = FluidPainter.create(queue, 256)) {
            // With no gravity no wading line drains, so these are all the hits.
            FurCharacter ball = new FurCharacter(BALL, queue).setGravity(new Vector3f());
            Random random = new Random(5);
            for (int hit = 1; hit <= 150; hit++) {
                doSomething(ball, random);
                painter.paint(hit % hitsPerFrame == 0 ? budget : 0);
            }
            while (queue.waiting() > 0) {
                painter.paint(budget);
            }
            assertThat(queue.painted()).isEqualTo(150);
            assertThat(ball.wetness()).as("something is left to compare").isGreaterThan(0.02f);
            return state(painter.mapOf(ball));
        }
    }

    @Test
    void everyPolicyAndBudgetEndsInTheSameMap() {
        float[] prompt = afterAStorm(PaintPolicy.BATCH, 1, 1000);
        assertThat(largestDifference(afterAStorm(PaintPolicy.BATCH, 150, 100_000), prompt))
                .isLessThan(1 / 255.0);
        assertThat(largestDifference(afterAStorm(PaintPolicy.BATCH, 9, 3), prompt))
                .isLessThan(1 / 255.0);
        assertThat(largestDifference(afterAStorm(PaintPolicy.NEWEST_AND_RANDOM, 7, 256), prompt))
                .isLessThan(1 / 255.0);
    }

    @Test
    void theNewestHitJumpsTheQueueAndTheBudgetIsShared() {
        PaintQueue queue = new PaintQueue(100, PaintPolicy.NEWEST_AND_RANDOM);
        FluidPainter painter = FluidPainter.create(queue, 128);
        List<FurCharacter> balls =
                Stream.generate(() -> new FurCharacter(BALL, queue)).limit(20).toList();
        balls.forEach(ball -> ball.paint(PaintBall.hit(ball, Fluids.MUD, 1, 0, 0, 0.3f)));
        painter.paint();
        assertThat(balls)
                .filteredOn(ball -> painter.mapOf(ball).texture() != 0)
                .hasSize(2)
                .contains(balls.get(19));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1 / 24.0, 1e-3, 450})
    void theMapDriesAlikeAtAnyFrameRateEvenWhileItIsBeingPainted(double step) {
        PaintQueue queue = new PaintQueue();
        FluidPainter painter = FluidPainter.create(queue, 128);
        FurCharacter ball = new FurCharacter(BALL, queue).setDryingTime(600);
        ball.immerse(Fluids.WATER, new Vector3f(0, 5, 0), new Vector3f(0, 1, 0), 5);
        Hit speck = PaintBall.hit(ball, Fluid.named("soot").withDirt(1), 0, 1, 0, 0.1f);
        for (long frame = 0; frame < Math.round(450 / step); frame++) {
            ball.advance(step);
            if (frame % Math.round(Math.max(1, 5 / step)) == 0) {
                ball.paint(speck);
            }
            painter.paint();
        }
        float[] state = state(painter.mapOf(ball));
        assertThat(IntStream.range(0, state.length / 4)
                        .mapToDouble(i -> state[4 * i])
                        .filter(wetness -> wetness > 0)
                        .boxed()
                        .toList())
                .hasSizeGreaterThan(5000)
                .allMatch(wetness -> Math.abs(wetness - 0.25) < 2e-4);
    }

    @Test
    void dryingCostsNoGlCallAndACleanCharacterHoldsNoMap() throws Exception {
        PaintQueue queue = new PaintQueue();
        FluidPainter painter = FluidPainter.create(queue, 256);
        painter.prepare(BALL);
        FurCharacter wet = new FurCharacter(BALL, queue);
        FurCharacter muddy = new FurCharacter(BALL, queue);
        assertThat(painter.mapOf(wet).texture()).isZero();
        wet.paint(PaintBall.hit(wet, Fluids.WATER, 1, 0, 0, 0.5f));
        painter.paint();
        long one = painter.bytes();
        muddy.paint(PaintBall.hit(muddy, Fluids.MUD, 1, 0, 0, 0.5f));
        painter.paint();
        assertThat(painter.bytes() - one).as("a second map, and no second bake").isEqualTo(8 * (256 * 256 + 128 * 128));

        assertThat(QueryCounter.count("gl.*", () -> {
                    wet.advance(60);
                    painter.paint();
                }))
                .isZero();
        int texture = painter.mapOf(wet).texture();
        List.of(wet, muddy).forEach(ball -> ball.advance(200));
        painter.paint();
        assertThat(glIsTexture(texture)).isFalse();
        assertThat(painter.bytes()).isEqualTo(one);
        muddy.immerse(Fluids.WATER, new Vector3f(0, 5, 0), new Vector3f(0, 1, 0), 3);
        muddy.advance(200);
        painter.paint();
        assertThat(painter.mapOf(muddy).texture()).as("washed and dried").isZero();
        painter.forget(BALL);
        assertThat(painter.bytes()).as("only scratch space").isEqualTo(8 * 256 * 256);
        muddy.paint(PaintBall.hit(muddy, Fluids.MUD, 1, 0, 0, 0.5f));
        painter.paint();
        muddy.close();
        painter.paint();
        assertThat(painter.mapOf(muddy).texture()).isZero();
    }

    @Test
    void saveLoadAndSaveGivesTheSameBytesAndTheSameFuture() throws IOException {
        PaintQueue queue = new PaintQueue();
        FluidPainter painter = FluidPainter.create(queue, 256);
        FurCharacter ball = new FurCharacter(BALL, queue);
        Random random = new Random(2);
        IntStream.range(0, 60).forEach(i -> doSomething(ball, random));
        painter.paint(50);
        assertThat(queue.waiting()).isPositive();
        byte[] saved = painter.mapOf(ball).capture().toBytes();
        PendingSnapshot later = painter.mapOf(ball).captureLater();
        painter.paint(10_000);
        glFinish();
        assertThat(later.poll().toBytes())
                .as("of the moment that it was asked for")
                .isEqualTo(saved);

        FurCharacter copy = new FurCharacter(BALL, queue);
        copy.paint(PaintBall.hit(copy, Fluids.HONEY, 0, 0, 1, 2));
        copy.restore(Snapshot.fromBytes(saved));
        assertThat(painter.mapOf(copy).capture().toBytes()).isEqualTo(saved);
        painter.paint(10_000);
        assertThat(state(painter.mapOf(copy))).isEqualTo(state(painter.mapOf(ball)));
    }

    @ParameterizedTest
    @ValueSource(ints = {128, 1024})
    void aSnapshotRestoresAtAnotherResolutionAndFromAServer(int resolution) throws IOException {
        PaintQueue queue = new PaintQueue();
        FluidPainter painter = FluidPainter.create(queue, 512);
        FurCharacter ball = new FurCharacter(BALL, queue);
        FurCharacter direct = new FurCharacter(BALL, queue);
        FurCharacter copy = new FurCharacter(BALL, queue);
        List.of(direct, copy).forEach(each -> painter.mapOf(each).setResolution(resolution));
        List.of(ball, direct).forEach(each -> each.immerse(Fluids.MUD, new Vector3f(), new Vector3f(0, 1, 0), 1));
        painter.paint();
        float[] expected = atVertices(painter.mapOf(direct));
        copy.restore(painter.mapOf(ball).capture());
        painter.paint();
        assertThat(Globe.meanDifference(atVertices(painter.mapOf(copy)), expected))
                .isLessThan(0.005);
        copy.restore(ball.snapshot());
        painter.paint();
        assertThat(Globe.meanDifference(atVertices(painter.mapOf(copy)), expected))
                .as("from its own state")
                .isLessThan(0.015);
    }

    @Test
    void closingFreesEverythingAndMisuseIsNamed() {
        long before = LifecycleTest.liveObjects();
        PaintQueue queue = new PaintQueue();
        FluidPainter painter = FluidPainter.create(queue, 128);
        FurCharacter ball = new FurCharacter(BALL, queue);
        Random random = new Random(2);
        IntStream.range(0, 30).forEach(i -> doSomething(ball, random));
        painter.paint(10_000);
        PendingSnapshot pending = painter.mapOf(ball).captureLater();
        assertThatIllegalStateException()
                .isThrownBy(() -> painter.mapOf(ball).setResolution(256))
                .withMessageContaining("has paint");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> painter.mapOf(new FurCharacter(BALL)))
                .withMessageContaining("queue");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FluidPainter.create(queue, 1000))
                .withMessageContaining("power of two");
        FluidPainter.create(queue, 128).close();
        assertThatIllegalStateException().isThrownBy(painter::paint).withMessageContaining("newer");
        painter.close();
        assertThatIllegalStateException().isThrownBy(pending::poll).withMessageContaining("closed");
        assertThat(LifecycleTest.liveObjects()).isEqualTo(before);
    }
}
