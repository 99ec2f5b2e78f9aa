package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fakefur.gl.FluidPainterTest.BALL;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintPolicy;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.fixtures.PaintBall;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random histories. The truth is a twin whose every hit is painted at once, and that is never saved or handed over. */
@NeedsGl
@Tag("slow")
class PaintHistoryTest {
    private static final int SIDE = 256;
    private static final BitSet SKIN = texelsInTriangles();
    private static final List<Fluid> FLUIDS = List.of(
            Fluids.WATER,
            Fluids.WATER,
            Fluids.MUD,
            Fluids.HONEY,
            Fluids.MILK,
            Fluid.named("dust").withDirt(0.5f));

    private record Pair(FurCharacter tried, FurCharacter twin) {
        void both(Consumer<FurCharacter> event) {
            event.accept(tried);
            event.accept(twin);
        }
    }

    private Random random;
    private PaintQueue queue;
    private FluidPainter painter;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void mapAndStateAgreeAndNoUnwashedMarkIsGone(long seed) throws IOException {
        random = new Random(new Random(seed).nextLong());
        queue = new PaintQueue(4 << seed % 4, PaintPolicy.values()[(int) (seed / 4 % 2)]);
        painter = FluidPainter.create(queue, SIDE);
        PaintQueue roomy = new PaintQueue();
        FluidPainter prompt = FluidPainter.create(roomy, SIDE);
        List<Pair> pairs = Stream.generate(() -> new Pair(new FurCharacter(BALL, queue), new FurCharacter(BALL, roomy)))
                .limit(2)
                .toList();
        for (int round = 0; round < 3; round++) {
            // Some rounds have small marks alone, since larger ones would cover their loss.
            float largest = seed % 3 == 0 && round < 2 ? 0.05f : 3;
            for (int event = 0; event < 25; event++) {
                happen(pairs.get(random.nextInt(2)), largest);
                prompt.paint();
            }
            do {
                painter.paint();
            } while (queue.waiting() > 0);
            for (Pair pair : pairs) {
                compare(pair.tried, texels(painter.mapOf(pair.tried)), texels(prompt.mapOf(pair.twin)));
            }
        }
        assertThat(queue.dropped()).as("the queue overflowed").isPositive();
    }

    private void happen(Pair pair, float largest) throws IOException {
        Vector3f way = direction();
        Fluid fluid = largest < 1 ? Fluids.WATER : fluid();
        switch (random.nextInt(12)) {
            case 0 -> {
                float rate = between(1e-5f, 10);
                pair.both(ball -> ball.rain(fluid, way, rate, 0, 0.2));
            }
            case 1 -> pair.both(ball -> ball.immerse(fluid, way.mul(-0.7f, new Vector3f()), way, 0.5));
            case 2 -> {
                Matrix4f[] bones = {new Matrix4f().scale(random.nextInt(3) == 0 ? 0f : 1), new Matrix4f()};
                pair.both(ball -> ball.setPose(new Matrix4f(), bones));
            }
            case 3 ->
                pair.tried.restore(
                        Snapshot.fromBytes(painter.mapOf(pair.tried).capture().toBytes()));
            case 4 -> {
                if (random.nextBoolean()) {
                    painter.close();
                }
                painter = FluidPainter.create(queue, SIDE);
            }
            case 5 -> painter.paint(random.nextInt(20));
            case 6, 7 -> {
                float seconds = between(1, 300);
                pair.both(ball -> ball.advance(seconds));
            }
            default -> {
                int repeats = 1 + random.nextInt(2);
                for (int left = random.nextInt(4) == 0 ? 40 : 1; left > 0; left--) {
                    Hit hit = Hit.sphere(
                            pair.twin.locate(direction(), PaintBall.ANY_WAY),
                            fluid(),
                            between(0.004f, left > 1 ? Math.min(largest, 0.4f) : largest));
                    IntStream.range(0, repeats).forEach(i -> pair.both(ball -> ball.paint(hit)));
                }
            }
        }
    }

    private static void compare(FurCharacter ball, float[] map, float[] truth) {
        double[][] sums = new double[2][4];
        int[] lost = {0};
        Opener.open(BALL).bake(SIDE, (texel, point) -> {
            // The atlas is even enough for texels to stand for area.
            if (SKIN.get(texel)) {
                for (int channel = 0; channel < 3; channel++) {
                    sums[point.joints[0]][channel] += map[4 * texel + channel];
                    lost[0] += channel > 0 && truth[4 * texel + channel] > 0.5f && mostNear(map, texel, channel) < 0.1f
                            ? 1
                            : 0;
                }
                sums[point.joints[0]][3]++;
            }
        });
        assertThat(lost[0]).as("texels that have lost their stain").isZero();
        for (int bone = 0; bone < 2; bone++) {
            float[] state = {ball.wetness(bone), ball.stickiness(bone), ball.dirt(bone)};
            for (int channel = 0; channel < 3; channel++) {
                assertThat(sums[bone][channel] / sums[bone][3])
                        .as("channel %d of bone %d", channel, bone)
                        .isCloseTo(state[channel], within(0.05));
            }
        }
    }

    /** Within two texels, which is the 1% of the body that a dropped hit's edge may move by. */
    private static double mostNear(float[] map, int texel, int channel) {
        return IntStream.range(0, 25)
                .map(i -> Math.floorMod(texel + (i / 5 - 2) * SIDE + i % 5 - 2, SIDE * SIDE))
                .mapToDouble(near -> map[4 * near + channel])
                .max()
                .orElseThrow();
    }

    private static BitSet texelsInTriangles() {
        float[] uvs = BALL.layout(0).uvs();
        int[] indices = BALL.layout(0).indices();
        BitSet texels = new BitSet();
        for (int first = 0; first < indices.length; first += 3) {
            for (int i = 0; i < 100; i++) {
                float second = (i % 10 + 0.3f) / 10;
                float third = (1 - second) * (Math.floorDiv(i, 10) + 0.5f) / 10;
                Vector2f uv = new Vector2f();
                for (int corner = 0; corner < 3; corner++) {
                    int vertex = indices[first + corner];
                    uv.fma(
                            corner == 0 ? 1 - second - third : corner == 1 ? second : third,
                            new Vector2f(uvs[2 * vertex], uvs[2 * vertex + 1]));
                }
                texels.set((int) (SIDE * uv.y) * SIDE + (int) (SIDE * uv.x));
            }
        }
        return texels;
    }

    private static float[] texels(FluidMap map) {
        return map.texture() == 0 ? new float[4 * SIDE * SIDE] : FluidPainterTest.state(map);
    }

    private Fluid fluid() {
        return FLUIDS.get(random.nextInt(FLUIDS.size()));
    }

    private Vector3f direction() {
        return new Vector3f()
                .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }

    private float between(float least, float most) {
        return (float) (least * Math.pow(most / least, random.nextDouble()));
    }
}
