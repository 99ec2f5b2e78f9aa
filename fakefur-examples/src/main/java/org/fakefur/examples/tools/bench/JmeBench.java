package org.fakefur.examples.tools.bench;

import static org.lwjgl.opengl.GL33C.*;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.List;
import org.fakefur.examples.engines.JmeModels;
import org.fakefur.examples.engines.JmeRig;
import org.fakefur.examples.render.RenderTarget;
import org.fakefur.examples.render.Shot;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.jme.FurAppState;

/** Far-field fur against jMonkeyEngine's own PBR material, on the same skinned mesh, texture and lights, each in one pass. */
public final class JmeBench {
    private JmeBench() {}

    /** Needs a current context. */
    public static List<Ratio> run(Trial trial) {
        JmeRig rig = new JmeRig(trial.width(), trial.height());
        // By default the engine draws its material again for each light.
        rig.renderManager.setSinglePassLightBatchSize(2);
        Shot shot = Shot.of(trial.subject(), trial.coat(), 0, 0, trial.aspect());
        JmeRig.look(
                rig.viewPort.getCamera(), shot.camera().view(), shot.camera().projection());
        JmeRig.light(rig.scene, shot.lighting());
        FurAppState furs = new FurAppState(rig.assets);
        Dressing far = Dressing.of(trial.coat()).withDetail(FurDetail.FAR);
        PairedTimer timer = new PairedTimer();
        for (String name : List.of("pbr", "far", "paintable")) {
            Node model = JmeModels.of(trial.subject(), rig.assets);
            if (!name.equals("pbr")) {
                furs.dress(model, far.withFluids(name.equals("paintable")));
            }
            rig.scene.attachChild(model);
            model.setCullHint(Spatial.CullHint.Always);
            timer.add(name, () -> {
                model.setCullHint(Spatial.CullHint.Never);
                rig.update(0);
                rig.draw();
                model.setCullHint(Spatial.CullHint.Always);
            });
        }
        try (RenderTarget target = new RenderTarget(trial.width(), trial.height(), GL_RGBA8, 0)) {
            timer.run(trial.rounds(), () -> target.begin(0, 0, 0, 1));
        }
        return List.of(timer.ratio("farOverPbr", "far", "pbr"), timer.ratio("paintableOverPbr", "paintable", "pbr"));
    }
}
