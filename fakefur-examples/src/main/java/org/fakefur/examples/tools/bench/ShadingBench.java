package org.fakefur.examples.tools.bench;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import org.fakefur.examples.render.GpuModel;
import org.fakefur.examples.render.Look;
import org.fakefur.examples.render.Painter;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Shading;
import org.fakefur.examples.render.Shot;
import org.fakefur.gl.FurDetail;

/** The cost of fur against Blinn-Phong with the same mesh, pose, texture and two lights. */
public final class ShadingBench {
    private ShadingBench() {}

    /** Needs a current context. */
    public static List<Ratio> run(Trial trial) {
        Shot dry = Shot.of(trial.subject(), trial.coat(), 0, 10, trial.aspect());
        Shot wet = dry.withWetness(1, 0);
        // A plain target: sRGB or multisampling would add the same cost to both sides, and flatter the ratio.
        try (RenderTarget target = new RenderTarget(trial.width(), trial.height(), GL_RGBA8, 0);
                GpuModel model = new GpuModel(trial.subject());
                Painter phong = Look.plain(Shading.PHONG, null).painter(model, null);
                Painter far = Look.plain(Shading.PHYSICAL, FurDetail.FAR).painter(model, null);
                Painter strands =
                        Look.plain(Shading.PHYSICAL, FurDetail.STRANDS).painter(model, null);
                Painter goldman = Look.plain(Shading.GOLDMAN, FurDetail.FAR).painter(model, null)) {
            PairedTimer timer = new PairedTimer();
            timer.add("phong", () -> phong.draw(dry));
            timer.add("far", () -> far.draw(dry));
            timer.add("strands", () -> strands.draw(dry));
            timer.add("wet", () -> strands.draw(wet));
            timer.add("goldman", () -> goldman.draw(dry));
            timer.run(trial.rounds(), () -> target.begin(0, 0, 0, 1));
            return List.of(
                    timer.ratio("farOverPhong", "far", "phong"),
                    timer.ratio("strandsOverPhong", "strands", "phong"),
                    timer.ratio("goldmanOverPhong", "goldman", "phong"),
                    timer.ratio("wetOverDry", "wet", "strands"));
        }
    }
}
