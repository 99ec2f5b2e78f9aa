package org.fakefur.examples.tools.bench;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.body.FurMesh;
import org.fakefur.core.fluid.Fluid;
import org.fakefur.core.fluid.Fluids;
import org.fakefur.core.paint.FurCharacter;
import org.fakefur.core.paint.Hit;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.core.paint.Spot;
import org.fakefur.examples.model.Bounds;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.render.Flattener;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurScene;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** 256 hits a frame through the queue, against flattening the posed mesh for each: into a mask that is then added, and straight into the map. And hits of paint, which need a colour map, against those of mud. */
public final class PaintBench {
    static final int MAP_SIZE = 1024;

    private static final int HITS = 256;
    private static final float RADIUS = 0.03f;

    private PaintBench() {}

    /** Needs a current context. */
    public static List<Ratio> run(Trial trial) {
        FurMesh mesh = FurMeshes.of(trial.subject(), true);
        Matrix4fc[] bones = trial.subject().skeleton().pose(null, 0);
        Bounds bounds = trial.subject().bounds();
        float radius = RADIUS * bounds.longestSide();
        try (FurScene scene = FurScene.create(new PaintQueue(), MAP_SIZE);
                RenderTarget map = new RenderTarget(MAP_SIZE, MAP_SIZE, GL_RGBA16, 0);
                Flattener flattener = new Flattener(trial.subject(), mesh, MAP_SIZE)) {
            FurCharacter character =
                    FurMeshes.pose(scene.add(mesh), new Matrix4f(), bones).character();
            List<Spot> spots = scatter(character, bounds);
            FluidPainter painter = scene.painter();
            PairedTimer timer = new PairedTimer(true);
            // With the per-bone state and the mipmaps, which the baseline does without.
            Runnable batched = batch(character, spots, Fluids.MUD, radius, painter);
            Runnable colored = batch(
                    FurMeshes.pose(scene.add(mesh), new Matrix4f(), bones).character(),
                    spots,
                    Fluids.PAINT,
                    radius,
                    painter);
            timer.add("batched", batched);
            timer.add("colored", colored);
            List<Vector3fc> centers = spots.stream().map(Spot::worldPosition).toList();
            timer.add("flatten", () -> flattener.addMasks(bones, centers, radius));
            timer.add("blend", () -> flattener.blend(bones, centers, radius));
            timer.run(trial.rounds(), () -> map.begin(0, 0, 0, 0));
            GlCalls calls = GlCalls.of(300, batched);
            trial.notes().accept(calls.describe(HITS + " hits"));
            return List.of(
                    Ratio.figure("hitsCpuMillis", calls.millis()),
                    timer.ratio("flattenOverBatched", "flatten", "batched"),
                    timer.ratio("blendOverBatched", "blend", "batched"),
                    timer.ratio("coloredOverBatched", "colored", "batched"));
        }
    }

    private static Runnable batch(
            FurCharacter character, List<Spot> spots, Fluid fluid, float radius, FluidPainter painter) {
        Runnable frame = () -> {
            character.advance(1 / 60.0);
            spots.forEach(spot -> character.paint(Hit.sphere(spot, fluid, radius)));
            painter.paint(HITS);
        };
        // Too few rounds follow to warm the JIT.
        IntStream.range(0, 30).forEach(round -> frame.run());
        return frame;
    }

    /** Where rays from all sides strike. */
    private static List<Spot> scatter(FurCharacter character, Bounds bounds) {
        Random random = new Random(1);
        return Stream.generate(() -> {
                    Vector3f way = new Vector3f()
                            .set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                            .normalize();
                    Vector3f aim = bounds.size()
                            .mul(random.nextFloat(), random.nextFloat(), random.nextFloat())
                            .add(bounds.min());
                    return character.raycast(aim.fma(-2 * bounds.longestSide(), way), way, Float.POSITIVE_INFINITY);
                })
                .filter(Objects::nonNull)
                .limit(HITS)
                .toList();
    }
}
