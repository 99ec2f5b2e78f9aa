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

/** The cost of 16 shells and the skin under them, against one Blinn-Phong draw. */
public final class ShellsBench {
    private ShellsBench() {}

    /** Needs a current context. */
    public static List<Ratio> run(Trial trial) {
        Shot dry = Shot.of(trial.subject(), trial.coat(), 0, 10, trial.aspect());
        Look look = Look.plain(Shading.PHYSICAL, FurDetail.SHELLS);
        try (RenderTarget target = new RenderTarget(trial.width(), trial.height(), GL_RGBA8, 0);
                GpuModel model = new GpuModel(trial.subject());
                Painter phong = Look.plain(Shading.PHONG, null).painter(model, null);
                Painter sixteen = look.withMaxShells(16).painter(model, null);
                Painter automatic = Look.plain(Shading.PHYSICAL, FurDetail.AUTO)
                        .withHairBudget(0)
                        .painter(model, null)) {
            PairedTimer timer = new PairedTimer();
            timer.add("phong", () -> phong.draw(dry));
            timer.add("sixteen", () -> sixteen.draw(dry));
            timer.add("auto", () -> automatic.draw(dry));
            timer.run(trial.rounds(), () -> target.begin(0, 0, 0, 1));
            return List.of(
                    timer.ratio("shells16OverPhong", "sixteen", "phong"),
                    timer.ratio("autoOverPhong", "auto", "phong"));
        }
    }
}
