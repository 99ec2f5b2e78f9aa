package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fakefur.gl.FluidPainterTest.BALL;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintPolicy;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.examples.context.GlContext;
import org.fakefur.fixtures.PaintBall;
import org.fakefur.fixtures.PaintRing;
import org.fakefur.testing.ChildJvm;
import org.fakefur.testing.NeedsGl;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way in which a map and its character's state have parted. */
@NeedsGl
@Tag("slow")
class NoLostPaintTest {
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);
    private static final int DIRT = 2;
    /** A third of the way between two sample points. */
    private static final float TINY = 0.015f;

    private static double most(FluidMap map, int channel) {
        float[] texels = map.texture() == 0 ? new float[4] : FluidPainterTest.state(map);
        return IntStream.range(0, texels.length / 4)
                .mapToDouble(i -> texels[4 * i + channel])
                .max()
                .orElseThrow();
    }

    /** On top of the ball, where no sample point sees it. */
    private static Hit unseenMark() {
        for (int i = 0; ; i++) {
            FurCharacter probe = new FurCharacter(BALL);
            Hit hit = PaintBall.hit(probe, Fluids.MUD, 0.3f + 0.013f * i, 1, 0.2f, TINY);
            probe.paint(hit);
            if (probe.dirt() == 0) {
                return hit;
            }
        }
    }

    @Test
    void aMarkBetweenTheSamplePointsStaysUntilItIsWashed() throws IOException {
        PaintQueue queue = new PaintQueue();
        FluidPainter painter = FluidPainter.create(queue, 512);
        FurCharacter ball = new FurCharacter(BALL, queue);
        ball.paint(unseenMark());
        ball.immerse(Fluids.WATER, new Vector3f(0, -0.9f, 0), UP, 1);
        ball.advance(500);
        painter.paint();
        assertThat(most(painter.mapOf(ball), DIRT)).isGreaterThan(0.8);
        ball.restore(Snapshot.fromBytes(painter.mapOf(ball).capture().toBytes()));
        painter.paint();
        assertThat(most(painter.mapOf(ball), DIRT)).isGreaterThan(0.8);
        ball.immerse(Fluids.WATER, new Vector3f(0, 5, 0), UP, 3);
        ball.advance(500);
        painter.paint();
        assertThat(painter.mapOf(ball).texture()).isZero();
    }

    @Test
    void aLevelThatReachesOnlyATipStillPaintsIt() {
        PaintQueue queue = new PaintQueue();
        FluidPainter painter = FluidPainter.create(queue, 512);
        // A spike under a plate, whose tip has too little area for a sample point of its own.
        FurCharacter thorn = new FurCharacter(
                PaintMesh.builder("thorn")
                        .addPart(
                                new float[] {0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0.02f, 0, 0, 0, -0.3f, 0},
                                new float[18],
                                new int[] {0, 1, 2, 3, 4, 5})
                        .build(),
                queue);
        thorn.immerse(Fluids.MUD, new Vector3f(0, -0.295f, 0), UP, 1);
        painter.paint();
        assertThat(thorn.dirt()).isZero();
        assertThat(most(painter.mapOf(thorn), DIRT)).isGreaterThan(0.5);
    }

    @ParameterizedTest
    @ValueSource(floats = {3e-5f, 7e-5f, 1.1e-4f, 2.3e-4f})
    void theMapFollowsTheFaintestDoses(float rate) {
        PaintQueue queue = new PaintQueue();
        FluidPainter painter = FluidPainter.create(queue, 128);
        FurCharacter ball = new FurCharacter(BALL, queue).setDryingTime(Double.POSITIVE_INFINITY);
        Fluid dust = Fluid.named("dust").withDirt(1).withWetness(1);
        Hit puff = PaintBall.hit(ball, Fluid.named("mist").withStickiness(1), 1, 0, 0, 0.5f)
                .withStrength(0.1f * rate);
        for (int tick = 0; tick < 300; tick++) {
            ball.rain(dust, DOWN, rate, 0, 0.1);
            ball.paint(puff);
            painter.paint();
        }
        for (int channel = 0; channel < 3; channel++) {
            assertThat(most(painter.mapOf(ball), channel)).isCloseTo(30.0 * rate, within(1.5 * rate + 4e-5));
        }
    }

    @Test
    void aBurstCostsOnlyItsOwnCharacterWhoseMapCatchesUp() {
        PaintQueue queue = new PaintQueue(20, PaintPolicy.BATCH);
        FluidPainter painter = FluidPainter.create(queue, 512);
        FurCharacter calm = new FurCharacter(BALL, queue);
        FurCharacter hosed = new FurCharacter(BALL, queue);
        calm.paint(unseenMark());
        hosed.paint(unseenMark());
        hosed.immerse(Fluids.HONEY, new Vector3f(), UP, 1);
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            hosed.paint(PaintBall.hit(hosed, Fluids.WATER, -1, random.nextFloat(), random.nextFloat(), 0.1f));
        }
        assertThat(queue.dropped()).isGreaterThan(150);
        assertThat(Opener.open(queue).isBehind(Opener.open(calm))).isFalse();
        painter.paint();
        assertThat(most(painter.mapOf(calm), DIRT)).isGreaterThan(0.8);
        assertThat(most(painter.mapOf(hosed), DIRT)).isGreaterThan(0.8);
        assertThat(most(painter.mapOf(hosed), 1)).isGreaterThan(0.95);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNewPainterHasTheVerySameMap(boolean closesFirst) {
        PaintQueue queue = new PaintQueue();
        FluidPainter old = FluidPainter.create(queue, 256);
        FurCharacter ball = new FurCharacter(BALL, queue);
        Random random = new Random(4);
        IntStream.range(0, 30).forEach(i -> FluidPainterTest.doSomething(ball, random));
        old.paint();
        float[] expected = FluidPainterTest.state(old.mapOf(ball));
        if (closesFirst) {
            old.close();
        }
        FluidPainter painter = FluidPainter.create(queue, 256);
        old.close();
        painter.paint();
        assertThat(FluidPainterTest.state(painter.mapOf(ball))).isEqualTo(expected);
    }

    @Test
    void theMostBonesAndSkinWithNoneArePaintedAndSaved() throws IOException {
        PaintMesh mesh = PaintRing.of(1024, 8, 1024, 100);
        PaintQueue queue = new PaintQueue();
        FluidPainter painter = FluidPainter.create(queue, 128);
        Matrix4f[] raised = Stream.generate(() -> new Matrix4f().translation(0, 1, 0))
                .limit(1024)
                .toArray(Matrix4f[]::new);
        FurCharacter ring = new FurCharacter(mesh, queue).setPose(new Matrix4f(), raised);
        ring.immerse(Fluids.MUD, new Vector3f(0, 0.5f, 0), UP, 1);
        FurCharacter copy = new FurCharacter(mesh, queue);
        copy.restore(Snapshot.fromBytes(painter.mapOf(ring).capture().toBytes()));
        painter.paint();
        assertThat(copy.dirt(1024)).isGreaterThan(0.9f);
        assertThat(most(painter.mapOf(copy), DIRT)).isGreaterThan(0.9);
    }

    @Test
    void aHerdRestoresInASmallHeap() throws Exception {
        try (ChildJvm herd = new ChildJvm(Map.of(), "-Xmx256m", Herd.class.getName())) {
            assertThat(herd.exitStatus()).as(herd.output()).isZero();
        }
    }

    /** In a process of its own, since it takes this one's context away. */
    @Test
    void aLostContextKeepsEvenTheMarksThatNoSamplePointSaw() throws Exception {
        try (ChildJvm loss = new ChildJvm(Map.of(), Loss.class.getName())) {
            assertThat(loss.exitStatus()).as(loss.output()).isZero();
        }
    }

    static final class Herd {
        public static void main(String[] unused) throws IOException {
            try (GlContext context = GlContext.offscreen()) {
                PaintQueue queue = new PaintQueue();
                List<byte[]> saves = new ArrayList<>();
                try (FluidPainter painter = FluidPainter.create(queue, 1024);
                        FurCharacter ball = new FurCharacter(BALL, queue)) {
                    ball.paint(PaintBall.hit(ball, Fluids.MUD, 0, 1, 0, 0.5f));
                    painter.paint();
                    saves.addAll(Collections.nCopies(
                            300, painter.mapOf(ball).capture().toBytes()));
                    saves.addAll(Collections.nCopies(100, ball.snapshot().toBytes()));
                }
                List<FurCharacter> herd = new ArrayList<>();
                for (byte[] save : saves) {
                    herd.add(new FurCharacter(BALL, queue));
                    herd.get(herd.size() - 1).restore(Snapshot.fromBytes(save));
                }
                FluidPainter painter = FluidPainter.create(queue, 128);
                painter.paint();
                assertThat(herd).allMatch(ball -> most(painter.mapOf(ball), DIRT) > 0.8);
            }
        }
    }

    static final class Loss {
        public static void main(String[] unused) {
            PaintQueue queue = new PaintQueue();
            FurCharacter ball = new FurCharacter(BALL, queue);
            ball.paint(unseenMark());
            ball.paint(PaintBall.hit(ball, Fluids.HONEY, 0, -1, 0, 0.5f));
            float[] expected;
            try (GlContext context = GlContext.offscreen()) {
                FluidPainter lost = FluidPainter.create(queue, 512);
                lost.paint();
                expected = FluidPainterTest.atVertices(lost.mapOf(ball));
            }
            try (GlContext context = GlContext.offscreen()) {
                FluidPainter painter = FluidPainter.create(queue, 512);
                painter.paint();
                assertThat(most(painter.mapOf(ball), DIRT)).isGreaterThan(0.8);
                assertThat(Globe.meanDifference(FluidPainterTest.atVertices(painter.mapOf(ball)), expected))
                        .isLessThan(0.2 * Globe.meanDifference(new float[expected.length], expected));
            }
        }
    }
}
