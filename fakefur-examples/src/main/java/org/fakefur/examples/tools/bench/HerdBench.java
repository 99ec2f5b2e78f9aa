package org.fakefur.examples.tools.bench;

import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.glFinish;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.examples.render.GpuModel;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Painter;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.scene.Pack;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurScene;
import org.joml.Vector3f;

/** The pack scene against the same herd instanced and culled in Blinn-Phong; then muddy and in rain, and with ten times the animals. */
public final class HerdBench {
    private static final long PAINT_MEMORY = 128_000_000;
    private static final int LEAN_BUDGET = 5000;
    private static final float STEP = 1 / 60f;

    /** Rain lands ten times a second, so this many frames hold one dose for each animal. */
    private static final int FRAMES = 6;

    private record Muddy(double millis, long paintBytes, long heapBytes, int draws) {}

    private HerdBench() {}

    /** Needs a current context. */
    public static List<Ratio> run(Trial trial) {
        try (FurScene scene = FurScene.create();
                RenderTarget target = new RenderTarget(trial.width(), trial.height(), GL_RGBA8, 0);
                GpuModel model = new GpuModel(trial.subject());
                Painter phong = Look.plain(Shading.PHONG, null).painter(model, null);
                Painter far = Look.plain(Shading.PHYSICAL, FurDetail.FAR).painter(model, null);
                Painter fur = Look.plain(Shading.PHYSICAL, FurDetail.AUTO).painter(model, null);
                Painter lean = Look.plain(Shading.PHYSICAL, FurDetail.AUTO)
                        .withHairBudget(LEAN_BUDGET)
                        .painter(model, null)) {
            Pack pack = new Pack(scene, trial.subject(), false, Pack.SIZE, trial.coat(), trial.aspect());
            pack.advance(0);
            List<Shot> herd = pack.advance(STEP);
            PairedTimer timer = new PairedTimer();
            timer.add("phong", () -> phong.draw(herd));
            timer.add("far", () -> far.draw(herd));
            timer.add("lean", () -> lean.draw(herd));
            timer.add("fur", () -> fur.draw(herd));
            timer.run(trial.rounds(), () -> target.begin(0, 0, 0, 1));
            GlCalls calls = GlCalls.of(200, () -> fur.draw(herd));
            trial.notes().accept(calls.describe("the herd in fur"));
            trial.notes().accept(GlCalls.of(200, () -> phong.draw(herd)).describe("in Blinn-Phong"));
            Muddy few = muddy(trial, Pack.SIZE, target, fur);
            Muddy many = muddy(trial, 10 * Pack.SIZE, target, fur);
            return List.of(
                    timer.ratio("herdOverPhong", "fur", "phong"),
                    timer.ratio("leanHerdOverPhong", "lean", "phong"),
                    timer.ratio("farHerdOverPhong", "far", "phong"),
                    Ratio.figure("herdDraws", calls.draws()),
                    Ratio.figure("muddyHerdDraws", few.draws),
                    Ratio.figure("herdPaintMegabytes", few.paintBytes / 1e6),
                    Ratio.figure("tenfoldHerdTime", many.millis / few.millis),
                    Ratio.figure(
                            "tenfoldHerdMemory",
                            (double) (many.paintBytes + many.heapBytes) / (few.paintBytes + few.heapBytes)));
        }
    }

    private static Muddy muddy(Trial trial, int size, RenderTarget target, Painter fur) {
        long heapBefore = HairsBench.heapBytes();
        try (FurScene scene = FurScene.create().setPaintMemory(PAINT_MEMORY).setViewportHeight(trial.height())) {
            Pack pack = new Pack(scene, trial.subject(), true, size, trial.coat(), trial.aspect());
            List<Shot> herd = pack.advance(0);
            List<FurCharacter> animals = herd.stream()
                    .map(shot -> Objects.requireNonNull(shot.body()).character())
                    .toList();
            Vector3f mud = new Vector3f(0, 0.45f * trial.subject().bounds().size().y, 0);
            animals.forEach(animal -> animal.immerse(Fluids.MUD, mud, new Vector3f(0, 1, 0), 2));
            long paintBytes = 0;
            long start = 0;
            // The first round makes the maps and the programs.
            for (int frame = -FRAMES; frame < FRAMES; frame++) {
                start = frame == 0 ? System.nanoTime() : start;
                animals.forEach(animal -> animal.rain(Fluids.WATER, new Vector3f(0.2f, -1, 0), 0.3f, 0, STEP));
                herd = pack.advance(STEP);
                target.begin(0, 0, 0, 1);
                fur.draw(herd);
                glFinish();
                paintBytes = Math.max(paintBytes, scene.painter().bytes());
            }
            double millis = (System.nanoTime() - start) / 1e6 / FRAMES;
            List<Shot> last = herd;
            Muddy result = new Muddy(
                    millis,
                    paintBytes,
                    HairsBench.heapBytes() - heapBefore,
                    GlCalls.of(1, () -> fur.draw(last)).draws());
            trial.notes()
                    .accept(String.format(
                            Locale.ROOT,
                            "%d muddy animals in rain: %.1f ms a frame with posing and rain, %d with maps, %.0f MB of paint on the GPU, %.0f MB of heap",
                            size,
                            millis,
                            last.stream()
                                    .filter(shot -> Objects.requireNonNull(shot.body())
                                                    .fluidMap()
                                                    .texture()
                                            != 0)
                                    .count(),
                            paintBytes / 1e6,
                            result.heapBytes / 1e6));
            return result;
        }
    }
}
