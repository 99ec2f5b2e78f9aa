package org.fakefur.examples.tools.bench;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fakefur.core.FurPresets;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.render.GpuModel;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Painter;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurScene;

/** The cost of real hairs and the skin under them, with every pass but the shadow map's, against one Blinn-Phong draw; and the cost of growing them. */
public final class HairsBench {
    private static final int[] BUDGETS = {10_000, 20_000, 40_000, 80_000, FurScene.MAX_HAIR_BUDGET};
    /** Drivers hand out the names of buffers from 1 upwards. */
    private static final int LAST_BUFFER_NAME = 1 << 16;

    private HairsBench() {}

    /** Needs a current context. */
    public static List<Ratio> run(Trial trial) {
        Look look = Look.plain(Shading.PHYSICAL, FurDetail.AUTO);
        List<Painter> capped = new ArrayList<>();
        try (FurScene scene = FurScene.create();
                RenderTarget target = new RenderTarget(trial.width(), trial.height(), GL_RGBA8, 0);
                GpuModel model = new GpuModel(trial.subject());
                Painter phong = Look.plain(Shading.PHONG, null).painter(model, null);
                Painter far = Look.plain(Shading.PHYSICAL, FurDetail.FAR).painter(model, null);
                Painter whole = Look.plain(Shading.PHYSICAL, FurDetail.HAIRS).painter(model, null);
                Painter longHairs = look.painter(model, null);
                Painter shortHairs = look.painter(model, null);
                Painter hairs = look.painter(model, null)) {
            Shot framed = Shot.of(trial.subject(), trial.coat(), 0, 10, trial.aspect());
            Shot dry = framed.withBody(scene.add(FurMeshes.of(trial.subject(), false)));
            Shot soaked = dry.withWetness(1, 0);
            target.begin(0, 0, 0, 1);
            noteGrowth(trial, far, whole, dry, framed.withBody(scene.add(FurMeshes.of(trial.subject(), false))));

            PairedTimer timer = new PairedTimer();
            timer.add("phong", () -> phong.draw(dry));
            timer.add("dry", () -> hairs.draw(dry));
            timer.add("soaked", () -> hairs.draw(soaked));
            Shot collie = dry.withCoat(FurPresets.COLLIE);
            Shot husky = dry.withCoat(FurPresets.HUSKY);
            timer.add("collie", () -> {
                scene.advance(1 / 60.0);
                longHairs.draw(collie);
            });
            timer.add("husky", () -> shortHairs.draw(husky));
            for (int budget : BUDGETS) {
                // In full, since AUTO may want fewer at this size.
                Painter painter = Look.plain(Shading.PHYSICAL, FurDetail.HAIRS)
                        .withHairBudget(budget)
                        .painter(model, null);
                capped.add(painter);
                timer.add(name(budget), () -> painter.draw(dry));
            }
            timer.run(trial.rounds(), () -> target.begin(0, 0, 0, 1));
            return Stream.concat(
                            Stream.of(
                                    timer.ratio("hairsOverPhong", "dry", "phong"),
                                    timer.ratio("soakedOverDry", "soaked", "dry"),
                                    timer.ratio("collieOverHusky", "collie", "husky")),
                            IntStream.of(BUDGETS)
                                    .mapToObj(budget -> timer.ratio(name(budget) + "OverPhong", name(budget), "phong")))
                    .toList();
        } finally {
            capped.forEach(Painter::close);
        }
    }

    private static String name(int budget) {
        return "hairs" + budget / 1000 + "k";
    }

    /** Hairs grow in a mesh's first frame. The first mesh's also pays for the programs and the scene's buffers, so the second's is the growth alone. */
    private static void noteGrowth(Trial trial, Painter far, Painter hairs, Shot first, Shot second) {
        far.draw(first);
        far.draw(second);
        long bare = bufferBytes();
        double firstFrame = seconds(hairs, first);
        long withOne = bufferBytes();
        long heap = heapBytes();
        double withGrowing = seconds(hairs, second);
        double growing = withGrowing - seconds(hairs, second);
        long ofMesh = bufferBytes() - withOne;
        trial.notes()
                .accept(String.format(
                        Locale.ROOT,
                        "growing a mesh's hairs: %.2f s, %.1f MB of heap and %.1f MB on the GPU; the scene's own buffers: %.1f MB; the first frame, with compiling: %.2f s",
                        growing,
                        (heapBytes() - heap) / 1e6,
                        ofMesh / 1e6,
                        (withOne - bare - ofMesh) / 1e6,
                        firstFrame));
    }

    private static double seconds(Painter painter, Shot shot) {
        glFinish();
        long start = System.nanoTime();
        painter.draw(shot);
        glFinish();
        return (System.nanoTime() - start) / 1e9;
    }

    static long heapBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static long bufferBytes() {
        long bytes = 0;
        for (int name = 1; name <= LAST_BUFFER_NAME; name++) {
            if (glIsBuffer(name)) {
                glBindBuffer(GL_COPY_READ_BUFFER, name);
                bytes += glGetBufferParameteri64(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE);
            }
        }
        glBindBuffer(GL_COPY_READ_BUFFER, 0);
        return bytes;
    }
}
