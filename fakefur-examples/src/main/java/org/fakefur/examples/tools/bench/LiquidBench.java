package org.fakefur.examples.tools.bench;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.liquid.Colliders;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.examples.model.Clip;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Model;
import org.fakefur.examples.render.Camera;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurScene;
import org.fakefur.gl.LiquidRenderer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** How a step of the liquid grows with its particles: rain of one density over ten walking animals, on one area and on ten times that. */
public final class LiquidBench {
    private static final int ANIMALS = 10;
    private static final int FEW = 10_000;
    /** Four steps, so that the work which a step only sometimes does is in every round. */
    private static final int STEPS = 4;

    private LiquidBench() {}

    /** Needs a current context, for the time of drawing. */
    public static List<Ratio> run(Trial trial) {
        FurMesh mesh = FurMeshes.of(trial.subject(), true);
        Shower few = new Shower(trial.subject(), mesh, FEW);
        Shower many = new Shower(trial.subject(), mesh, 10 * FEW);
        PairedTimer timer = new PairedTimer(true);
        timer.add("few", () -> few.run(STEPS));
        timer.add("many", () -> many.run(STEPS));
        try (LiquidRenderer renderer = LiquidRenderer.create();
                RenderTarget target = new RenderTarget(trial.width(), trial.height(), GL_RGBA8, 0)) {
            Camera camera = Camera.orbit(new Vector3f(0, 0.6f, 0), 6, 0, 10, trial.aspect());
            renderer.setCamera(camera.view(), camera.projection());
            timer.add("draw", () -> renderer.draw(few.liquid));
            timer.run(trial.rounds(), () -> target.begin(0, 0, 0, 1));
        }
        Ratio ratio = timer.ratio("tenfoldParticles", "many", "few");
        trial.notes()
                .accept(String.format(
                        Locale.ROOT,
                        "a step takes %.2f ms for %d particles, which draw in %.1f ms, and %.1f ms for %d",
                        ratio.baselineMillis() / STEPS,
                        few.liquid.count(),
                        timer.ratio("", "few", "draw").baselineMillis(),
                        ratio.median() * ratio.baselineMillis() / STEPS,
                        many.liquid.count()));
        return List.of(ratio);
    }

    /** Water with a tenth of honey, enough to keep the liquid full. Its hits reach the per-bone state and the queue. */
    private static final class Shower {
        private static final float RADIUS_OF_FEW = 2.2f;
        private static final int POSES = 112;

        final Liquid liquid;
        private final List<FurBody> animals = new ArrayList<>();
        private final List<Matrix4fc> places = new ArrayList<>();
        private final List<Matrix4fc[]> poses;

        Shower(Model model, FurMesh mesh, int particles) {
            Clip walk = model.clipLike("walk");
            // Worked out beforehand: the host's animation is not the liquid's cost.
            poses = IntStream.range(0, POSES)
                    .mapToObj(pose -> model.skeleton().pose(walk, walk == null ? 0 : walk.duration() * pose / POSES))
                    .toList();
            liquid = new Liquid(particles, 1).add(Colliders.plane(new Vector3f(), new Vector3f(0, 1, 0)));
            // It is never drawn or painted, so it holds nothing to free.
            FurScene scene = FurScene.create();
            for (int i = 0; i < ANIMALS; i++) {
                animals.add(scene.add(mesh));
                places.add(new Matrix4f().translation(0.6f * (i % 5 - 2), 0, i < 5 ? -0.7f : 0.7f));
                liquid.add(animals.get(i).character());
            }
            float times = (float) particles / FEW;
            for (Fluid fluid : List.of(Fluids.WATER, Fluids.HONEY)) {
                liquid.addEmitter(fluid)
                        .setPosition(new Vector3f(0, 2, 0))
                        .setVelocity(new Vector3f(0, -2, 0))
                        .setNozzleRadius(RADIUS_OF_FEW * (float) Math.sqrt(times))
                        .setFlow(times * (fluid.equals(Fluids.WATER) ? 1000 : 110));
            }
            run(240);
        }

        void run(int steps) {
            for (int step = 0; step < steps; step++) {
                liquid.advance(Liquid.STEP, time -> {
                    for (int i = 0; i < ANIMALS; i++) {
                        FurMeshes.pose(
                                animals.get(i),
                                places.get(i),
                                poses.get((int) (Math.round(time / Liquid.STEP) + 11L * i) % POSES));
                    }
                });
            }
        }
    }
}
