package org.fakefur.examples.bench;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import org.fakefur.examples.render.GpuModel;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Painter;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.examples.scene.Pack;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurPrograms;

/** The cost of automatic detail on a field of animals, against the far field on every one. */
public final class PackBench {
    private PackBench() {}

    /** Needs a current context. */
    public static List<Ratio> run(Trial trial) {
        List<Shot> pack = new Pack(trial.subject(), trial.coat(), trial.aspect()).advance(0);
        try (RenderTarget target = new RenderTarget(trial.width(), trial.height(), GL_RGBA8, 0);
                GpuModel model = new GpuModel(trial.subject());
                FurPrograms programs = FurPrograms.create();
                Painter far = Look.plain(Shading.PHYSICAL, FurDetail.FAR).painter(model, programs, null);
                Painter automatic = Look.plain(Shading.PHYSICAL, FurDetail.AUTO).painter(model, programs, null)) {
            PairedTimer timer = new PairedTimer();
            timer.add("far", () -> pack.forEach(far::draw));
            timer.add("auto", () -> pack.forEach(automatic::draw));
            timer.run(trial.rounds(), () -> target.begin(0, 0, 0, 1));
            return List.of(timer.ratio("autoOverFar", "auto", "far"));
        }
    }
}
