package org.fakefur.gl.jme;

import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.export.JmeExporter;
import com.jme3.material.RenderState;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.control.AbstractControl;
import com.jme3.util.clone.Cloner;
import java.io.IOException;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.gl.engine.internal.EngineScene;

/** Advances a liquid and draws it, after all else that is transparent, under the lights of its node. */
final class LiquidControl extends AbstractControl {
    private final Liquid liquid;
    private final EngineScene engine;
    private final FurMaterials materials;
    private final Drops drops;
    private double owedSeconds;

    LiquidControl(Liquid liquid, EngineScene engine, FurMaterials materials) {
        this.liquid = liquid;
        this.engine = engine;
        this.materials = materials;
        drops = new Drops();
    }

    // Models are animated after this, so the time is spent as it is drawn; or here, if it was not drawn.
    @Override
    protected void controlUpdate(float seconds) {
        catchUp();
        owedSeconds = seconds;
    }

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {
        JmeContext.check(renderManager, engine);
        drops.around.setCenter(viewPort.getCamera().getLocation());
        viewPort.getQueue().addToQueue(drops, RenderQueue.Bucket.Transparent);
    }

    /** A liquid is in the world once, so a clone of the node gets a control that is off. */
    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        enabled = false;
    }

    @Override
    public void write(JmeExporter exporter) throws IOException {
        throw new IOException("liquid cannot be exported; remove its control from the node first");
    }

    private void catchUp() {
        liquid.advance(owedSeconds);
        owedSeconds = 0;
    }

    private final class Drops extends TransparentProxy {
        /** With the camera deep inside, it sorts as the nearest. */
        final BoundingSphere around = new BoundingSphere(1e9f, new com.jme3.math.Vector3f());

        private final ViewReader view = new ViewReader();

        Drops() {
            super("liquid", materials.definition());
        }

        @Override
        public BoundingVolume getWorldBound() {
            return around;
        }

        @Override
        void draw(RenderManager renderManager) {
            catchUp();
            view.read(renderManager, spatial.getWorldLightList(), materials.lastHadPhysicalLight(), engine);
            renderManager.getRenderer().applyRenderState(RenderState.DEFAULT);
            engine.draw(liquid);
        }
    }
}
