package org.fakefur.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.fakefur.core.FurPresets;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintMesh;
import org.fakefur.core.paint.PaintPolicy;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.Snapshot;
import org.fakefur.fixtures.PaintBall;
import org.fakefur.testing.NeedsGl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Minutes long, so it runs only with -Dsoak=true.  */
@NeedsGl
@EnabledIfSystemProperty(named = "soak", matches = "true")
class SoakTest {
    private static final int CHARACTERS = 50;
    private static final int FRAMES = 10_000;
    private static final int THREADS = 4;

    private final PaintMesh ball = PaintBall.builder(8).build();
    private final PaintQueue queue = new PaintQueue(64, PaintPolicy.BATCH);
    private final AtomicReferenceArray<FurCharacter> characters = new AtomicReferenceArray<>(CHARACTERS);
    private final AtomicLong hits = new AtomicLong();

    @Test
    void nothingGrowsAndEveryHitIsCounted() throws Exception {
        IntStream.range(0, CHARACTERS).forEach(i -> characters.set(i, new FurCharacter(ball, queue)));
        Canvas canvas = new Canvas();
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        List<Footprint> footprints = new ArrayList<>();
        Random random = new Random(1);
        try (FluidPainter painter = FluidPainter.create(queue, 128);
                FurMaterial fur = Canvas.linear(FurPresets.DOG)
                        .attribute(FurAttribute.PAINT_UV, 2)
                        .build()) {
            for (int frame = 1; frame <= FRAMES; frame++) {
                // Now and then more than the queue holds.
                int each = frame % 200 == 0 ? 40 : 1;
                List<Future<?>> throwing = random.longs(THREADS)
                        .<Future<?>>mapToObj(seed -> threads.submit(() -> throwFluids(new Random(seed), each)))
                        .toList();
                int chosen = random.nextInt(CHARACTERS);
                if (frame % 7 == 0) {
                    characters.getAndSet(chosen, new FurCharacter(ball, queue)).close();
                } else if (frame % 11 == 0) {
                    Snapshot saved = Snapshot.fromBytes(
                            painter.mapOf(characters.get(chosen)).capture().toBytes());
                    hits.addAndGet(Opener.open(saved).state.jobs().size());
                    characters.get(random.nextInt(CHARACTERS)).restore(saved);
                }
                IntStream.range(0, CHARACTERS).forEach(i -> characters.get(i).advance(1 / 60.0));
                painter.paint(8);
                canvas.draw(fur.setFluids(painter.mapOf(characters.get(chosen))), 0);
                for (Future<?> thread : throwing) {
                    thread.get();
                }
                if (frame % 2000 == 0) {
                    footprints.add(footprint(painter));
                }
            }
        } finally {
            threads.shutdown();
        }
        System.out.printf(
                "%s%n%d hits: %d painted, %d merged, %d dropped, %d discarded%n",
                footprints, hits.get(), queue.painted(), queue.merged(), queue.dropped(), queue.discarded());
        assertThat(queue.submitted())
                .isEqualTo(hits.get())
                .isEqualTo(queue.painted() + queue.merged() + queue.dropped() + queue.discarded() + queue.waiting());
        Footprint.assertFlat(footprints);
    }

    private void throwFluids(Random random, int count) {
        for (int i = 0; i < count; i++) {
            FurCharacter target = characters.get(random.nextInt(CHARACTERS));
            target.paint(PaintBall.hit(
                    target,
                    Fluids.all().get(random.nextInt(4)),
                    random.nextFloat(-1, 1),
                    random.nextFloat(-1, 1),
                    random.nextFloat(-1, 1),
                    0.2f));
            hits.incrementAndGet();
        }
    }

    /** With every character painted, so that each time has the same number of maps. */
    private Footprint footprint(FluidPainter painter) throws IOException {
        painter.paint(Integer.MAX_VALUE);
        IntStream.range(0, CHARACTERS)
                .forEach(i -> characters.get(i).paint(PaintBall.hit(characters.get(i), Fluids.MUD, 1, 0, 0, 0.2f)));
        hits.addAndGet(CHARACTERS);
        painter.paint(Integer.MAX_VALUE);
        return Footprint.now();
    }
}
