package org.fakefur.examples.tools.bench;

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
import org.fakefur.gl.FurScene;

/** The cost of automatic detail on a field of animals, against the far field on every one. */
public final class PackBench {
    private PackBench() {}

    /** Needs a current context. */
    public static List<Ratio> run(Trial trial) {
        try (FurScene scene = FurScene.create();
                RenderTarget target = new RenderTarget(trial.width(), trial.height(), GL_RGBA8, 0);
                GpuModel model = new GpuModel(trial.subject());
                Painter far = Look.plain(Shading.PHYSICAL, FurDetail.FAR).painter(model, null);
                Painter automatic = Look.plain(Shading.PHYSICAL, FurDetail.AUTO).painter(model, null)) {
            List<Shot> pack =
                    new Pack(scene, trial.subject(), false, Pack.SIZE, trial.coat(), trial.aspect()).advance(0);
            PairedTimer timer = new PairedTimer();
            timer.add("far", () -> far.draw(pack));
            timer.add("auto", () -> automatic.draw(pack));
            timer.run(trial.rounds(), () -> target.begin(0, 0, 0, 1));
            return List.of(timer.ratio("autoOverFar", "auto", "far"));
        }
    }
}
