package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fakefur.gl.FluidPainterTest.BALL;
import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.fluid.Splash;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintPolicy;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.fixtures.PaintBall;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The colour map of a ball, against the state on its sample points and against other ways of getting to the same map. */
@NeedsGl
@Tag("slow")
class ColorMapTest {
    private static final int SIDE = 512;
    private static final int CHANNELS = 12;
    private static final int AMOUNT = 3;
    private static final int SNOW = 11;
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final Fluid YELLOW = Fluids.PAINT.withColor(0.8f, 0.7f, 0);

    private final PaintQueue queue = new PaintQueue();
    private final FurCharacter ball = new FurCharacter(BALL, queue);
    private FluidPainter painter;

    @BeforeEach
    void createPainter() {
        painter = FluidPainter.create(queue, SIDE);
    }

    /** For each vertex, the twelve channels and then the wetness. */
    private static float[][] atVertices(FluidMap map) {
        glBindTexture(GL_TEXTURE_2D_ARRAY, map.colorTexture());
        int size = glGetTexLevelParameteri(GL_TEXTURE_2D_ARRAY, 0, GL_TEXTURE_WIDTH);
        float[] texels = new float[CHANNELS * size * size];
        glGetTexImage(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA, GL_FLOAT, texels);
        float[] plain = FluidPainterTest.atVertices(map);
        float[] uvs = BALL.layout(0).uvs();
        float[][] values = new float[uvs.length / 2][CHANNELS + 1];
        for (int vertex = 0; vertex < values.length; vertex++) {
            int texel = (int) (size * uvs[2 * vertex + 1]) * size + (int) (size * uvs[2 * vertex]);
            for (int channel = 0; channel < CHANNELS; channel++) {
                values[vertex][channel] = texels[4 * (channel / 4 * size * size + texel) + channel % 4];
            }
            values[vertex][CHANNELS] = plain[4 * vertex];
        }
        return values;
    }

    private static double mean(float[][] values, int channel) {
        return Stream.of(values)
                .mapToDouble(vertex -> vertex[channel])
                .average()
                .orElseThrow();
    }

    private static double difference(float[][] first, float[][] second, int channel) {
        return IntStream.range(0, first.length)
                .mapToDouble(i -> Math.abs(first[i][channel] - second[i][channel]))
                .average()
                .orElseThrow();
    }

    private static void assertAlike(float[][] first, float[][] second, double tolerance) {
        for (int channel = 0; channel <= CHANNELS; channel++) {
            assertThat(difference(first, second, channel))
                    .as("channel %d", channel)
                    .isLessThan(tolerance);
            assertThat(mean(first, channel))
                    .as("the mean of channel %d", channel)
                    .isCloseTo(mean(second, channel), within(tolerance / 3));
        }
    }

    /** Every fluid, in every shape, with snow that melts meanwhile. */
    private static void story(FurCharacter ball, Runnable afterEach) {
        Random random = new Random(4);
        ball.setMeltingTime(400).setGravity(new Vector3f());
        for (int event = 0; event < 48; event++) {
            Fluid fluid = event % 9 == 8
                    ? Fluids.WATER.withColor(0, 0.5f, 0.5f)
                    : event == 45 ? Fluids.SNOW : Fluids.all().get(event % 9);
            Vector3f way = new Vector3f()
                    .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .normalize();
            Hit hit = Hit.sphere(ball.locate(way, PaintBall.ANY_WAY), fluid, random.nextFloat(0.5f, 1.2f));
            switch (event % 5) {
                case 0 -> ball.rain(fluid, way, 1, 0, 1);
                case 1 -> ball.immerse(fluid, way.mul(-0.6f, new Vector3f()), way, 0.1);
                case 2 -> ball.paint(hit.withSplash(Splash.of(2, 1, new byte[] {0, -1})));
                default -> ball.paint(hit);
            }
            ball.advance(random.nextDouble(4));
            afterEach.run();
        }
    }

    private float[][] painted() {
        painter.paint(Integer.MAX_VALUE);
        return atVertices(painter.mapOf(ball));
    }

    private static float[][] afterStory(PaintQueue other, boolean prompt) {
        try (FluidPainter own = FluidPainter.create(other, SIDE);
                FurCharacter twin = new FurCharacter(BALL, other)) {
            story(twin, () -> own.paint(prompt ? 1000 : 0));
            while (other.waiting() > 0) {
                own.paint();
            }
            return atVertices(own.mapOf(twin));
        }
    }

    @Test
    void theMapAgreesWithTheSamplePoints() throws IOException {
        story(ball, painter::paint);
        float[][] map = painted();
        IntStream.rangeClosed(0, CHANNELS)
                .filter(channel -> channel != 10)
                .forEach(channel ->
                        assertThat(mean(map, channel)).as("channel %d", channel).isGreaterThan(0.015));
        // A save with no map is painted from the points, which are too far apart for the snow's clumps.
        ball.restore(ball.snapshot());
        assertAlike(painted(), map, 0.035);
    }

    @Test
    void everyPolicyEndsInTheSameMap() {
        float[][] prompt = afterStory(new PaintQueue(), true);
        assertAlike(afterStory(new PaintQueue(), false), prompt, 1 / 255.0);
        assertAlike(afterStory(new PaintQueue(4096, PaintPolicy.NEWEST_AND_RANDOM), true), prompt, 1 / 255.0);
    }

    @Test
    void aFullQueueLosesNoColourAndMissesNoWashingOrMelting() {
        PaintQueue small = new PaintQueue(2, PaintPolicy.BATCH);
        int[] events = {0};
        try (FluidPainter own = FluidPainter.create(small, SIDE);
                FurCharacter twin = new FurCharacter(BALL, small)) {
            story(twin, () -> {
                if (++events[0] % 16 == 0) {
                    own.paint();
                }
            });
            assertThat(small.dropped()).isGreaterThan(40);
            assertAlike(atVertices(own.mapOf(twin)), afterStory(new PaintQueue(), true), 0.03);
        }
    }

    @Test
    void aSaveOrANewPainterKeepsItExactlyAndAnotherSizeClosely() throws IOException {
        story(ball, () -> painter.paint(1));
        ball.paint(PaintBall.hit(ball, YELLOW, 1, 0, 0, 0.6f));
        Snapshot saved = Snapshot.fromBytes(painter.mapOf(ball).capture().toBytes());
        float[][] before = painted();
        ball.restore(saved);
        assertThat(painted()).isDeepEqualTo(before);
        try (FluidPainter next = FluidPainter.create(queue, SIDE)) {
            next.paint();
            assertThat(atVertices(next.mapOf(ball))).isDeepEqualTo(before);
        }
        try (FluidPainter smaller = FluidPainter.create(queue, 128)) {
            smaller.paint();
            assertAlike(atVertices(smaller.mapOf(ball)), before, 0.02);
        }
    }

    @Test
    void coloursMixWhereTheyMeetAndKeepThemselvesElsewhere() {
        ball.paint(PaintBall.hit(ball, Fluids.PAINT, 1, 0, 0.3f, 0.8f));
        ball.paint(PaintBall.hit(ball, YELLOW, 1, 0, -0.3f, 0.8f));
        double[] blueShares = Stream.of(painted())
                .filter(vertex -> vertex[AMOUNT] > 0.75f)
                .mapToDouble(vertex -> vertex[2] / vertex[AMOUNT] / 0.7)
                .toArray();
        assertThat(DoubleStream.of(blueShares).filter(share -> share > 0.99).count())
                .isGreaterThan(10);
        assertThat(DoubleStream.of(blueShares).filter(share -> share < 0.01).count())
                .isGreaterThan(10);
        assertThat(DoubleStream.of(blueShares)
                        .filter(share -> share > 0.15 && share < 0.85)
                        .count())
                .isGreaterThan(10);
    }

    @Test
    void coloursShowPastTheLimitOfTrackedFluids() {
        IntStream.range(0, 30)
                .forEach(i -> ball.paint(PaintBall.hit(ball, YELLOW.withName("paint " + i), 0, 1, 0, 0.3f)));
        ball.paint(PaintBall.hit(ball, Fluids.PAINT, 0, -1, 0, 0.9f));
        assertThat(ball.amount(Fluids.PAINT)).isZero();
        assertThat(mean(painted(), 2)).isGreaterThan(0.05);
    }

    @Test
    void onlyOwnColoursAndSnowCostAColourMapAndWashingOrMeltingFreesIt() {
        FluidMap map = painter.mapOf(ball);
        Stream.of(Fluids.MUD, Fluids.HONEY, Fluids.MILK)
                .forEach(fluid -> ball.paint(PaintBall.hit(ball, fluid, 1, 0, 0, 0.5f)));
        painter.paint();
        assertThat(map.colorTexture()).isZero();

        // Too small for any sample point to notice.
        ball.clean();
        ball.paint(PaintBall.hit(ball, Fluids.BLOOD, 1, 0, 0, 0.025f));
        ball.immerse(Fluids.WATER, new Vector3f(0, -0.9f, 0), UP, 1);
        ball.advance(500);
        painter.paint(Integer.MAX_VALUE);
        assertThat(map.colorTexture()).isNotZero();
        ball.immerse(Fluids.WATER, new Vector3f(0, 5, 0), UP, 5);
        ball.rain(Fluids.SNOW, UP, 1, 0, 5);
        assertThat(mean(painted(), SNOW)).isGreaterThan(0.1);
        ball.advance(1400);
        painter.paint(Integer.MAX_VALUE);
        assertThat(map.texture()).isZero();
        assertThat(map.colorTexture()).isZero();
    }

    @Test
    void aBodyOnWhichNothingRunsOrMeltsIsNotPainted() {
        ball.setPose(new Matrix4f().scale(0.15f))
                .setMeltingTime(Double.POSITIVE_INFINITY)
                .rain(Fluids.SNOW, UP, 1, 0, 5);
        ball.splash(ball.locate(new Vector3f(0.1f, 0.1f, 0), PaintBall.ANY_WAY), Fluids.BLOOD, 100, new Vector3f());
        ball.advance(30);
        painter.paint(Integer.MAX_VALUE);
        int query = glGenQueries();
        glBeginQuery(GL_PRIMITIVES_GENERATED, query);
        for (int frame = 0; frame < 600; frame++) {
            ball.advance(0.5);
            painter.paint();
        }
        glEndQuery(GL_PRIMITIVES_GENERATED);
        assertThat(glGetQueryObjecti(query, GL_QUERY_RESULT)).isZero();
        assertThat(mean(painted(), AMOUNT)).isGreaterThan(0.02);
    }
}
