package org.fakefur.examples.tools.bench;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.render.GpuModel;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Painter;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.scene.Pack;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurScene;
import org.joml.Vector3f;

/** What rain on 30 animals costs: in time against drawing them, in memory, and in a save. */
public final class RainBench {
    private static final int ANIMALS = 30;
    private static final int FRAMES = 6;
    private static final double STEP = 1 / 60.0;

    private RainBench() {}

    /** Needs a current context. A round is a tenth of a second at 60 frames a second, in which each animal is painted once. */
    public static List<Ratio> run(Trial trial) {
        try (FurScene scene = FurScene.create(new PaintQueue(), PaintBench.MAP_SIZE);
                RenderTarget target = new RenderTarget(trial.width(), trial.height(), GL_RGBA8, 0);
                GpuModel model = new GpuModel(trial.subject());
                Painter fur = Look.plain(Shading.PHYSICAL, FurDetail.AUTO).painter(model, null)) {
            List<Shot> shots = new Pack(scene, trial.subject(), true, Pack.SIZE, trial.coat(), trial.aspect())
                    .advance(0)
                    .subList(0, ANIMALS);
            List<FurBody> bodies = shots.stream()
                    .map(shot -> Objects.requireNonNull(shot.body()))
                    .toList();
            List<FurCharacter> animals = bodies.stream().map(FurBody::character).toList();
            FluidPainter painter = scene.painter();
            Runnable rainFrame = () -> {
                for (int i = 0; i < ANIMALS; i++) {
                    FurMeshes.pose(
                            bodies.get(i), shots.get(i).place(), shots.get(i).bones());
                    animals.get(i).advance(STEP).rain(Fluids.WATER, new Vector3f(0.2f, -1, 0), 0.3f, 0, STEP);
                }
                painter.paint();
            };
            Runnable drawFrame = () -> fur.draw(shots);
            PairedTimer timer = new PairedTimer(true);
            timer.add("rain", () -> IntStream.range(0, FRAMES).forEach(frame -> rainFrame.run()));
            timer.add(
                    "draw",
                    () -> IntStream.range(0, FRAMES).forEach(frame -> {
                        target.begin(0, 0, 0, 1);
                        drawFrame.run();
                    }));
            timer.run(trial.rounds(), () -> {});
            Ratio ratio = timer.ratio("rainOverDrawing", "rain", "draw");
            painter.paint(Integer.MAX_VALUE);
            trial.notes()
                    .accept(String.format(
                            Locale.ROOT,
                            "%d animals: %.2f ms of painting a frame, %.0f MB on the GPU; each saves %.0f kB, or %.0f kB with no map",
                            ANIMALS,
                            ratio.median() * ratio.baselineMillis() / FRAMES,
                            painter.bytes() / 1e6,
                            painter.mapOf(animals.get(0)).capture().toBytes().length / 1e3,
                            animals.get(0).snapshot().toBytes().length / 1e3));
            return List.of(ratio);
        }
    }
}
