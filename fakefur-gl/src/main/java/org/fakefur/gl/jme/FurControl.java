package org.fakefur.gl.jme;

import com.jme3.export.JmeExporter;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.util.clone.Cloner;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.engine.internal.DressedBody;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one dressed model's fur in step with it: its pose and its drying. A clone of the model gets its
 * own, clean. Removing it frees the paint, and gives the model its own materials back.
 */
public final class FurControl extends AbstractControl {
    private DressedBody dressed;
    private WornFur fur;
    private List<Geometry> parts;
    private final List<Undressed> undressed;
    private final MaterialDef definition;
    private boolean removed;

    private @Nullable Attachments attachments;

    /** What depends on the very objects of one model, and so is made anew for a clone. */
    private record Attachments(ModelPosture posture, ShellsProxy shells, ViewShadows shadows) {}

    /** What a geometry had before its fur. Clones share it. */
    record Undressed(@Nullable Material material, RenderQueue.Bucket bucket) {
        void restore(Geometry geometry) {
            geometry.setMaterial(material == null ? null : material.clone());
            geometry.setQueueBucket(bucket);
        }
    }

    FurControl(DressedBody dressed, List<Geometry> parts, List<Undressed> undressed, MaterialDef definition) {
        this.undressed = undressed;
        this.dressed = dressed;
        fur = Opener.wrap(WornFur.class, dressed);
        this.parts = parts;
        this.definition = definition;
        dressed.follow(this::posture);
    }

    /** Its wetness, coat, wind and fluids. */
    public WornFur fur() {
        return fur;
    }

    @Override
    public void setSpatial(@Nullable Spatial next) {
        if (removed && next != null) {
            throw new IllegalStateException(
                    "this FurControl has been removed, which undressed its model; dress that again");
        }
        Spatial before = spatial;
        super.setSpatial(next);
        if (next != null) {

            controlUpdate(0);
        } else if (before != null) {

            dressed.close();
            IntStream.range(0, parts.size()).forEach(i -> undressed.get(i).restore(parts.get(i)));
            removed = true;
        }
    }

    @Override
    protected void controlUpdate(float seconds) {
        dressed.update(seconds);
    }

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {
        // All is in render(), which runs even while the control is disabled.
    }

    @Override
    public void render(RenderManager renderManager, ViewPort viewPort) {
        JmeContext.check(renderManager, dressed.engine);
        // Again, since controls further down the model animate it after this one's update.
        dressed.pose();
        dressed.engine.paintIfNeglected();
        attachments().shadows().begin(viewPort);
        if (dressed.material.detail.hasShells()) {
            viewPort.getQueue().addToQueue(attachments().shells(), RenderQueue.Bucket.Transparent);
        }
    }

    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        dressed = dressed.copy();
        fur = Opener.wrap(WornFur.class, dressed);
        parts = parts.stream().map(cloner::clone).toList();

        attachments = null;
        dressed.follow(this::posture);
    }

    /** Always refuses: save the model before dressing it, and its paint as a snapshot. */
    @Override
    public void write(JmeExporter exporter) throws IOException {
        throw new IOException(
                "a model with fur cannot be exported; export it before dressing it, and save its paint with fluidMap().capture()");
    }

    /** The control that dressed a geometry. */
    static FurControl of(Geometry geometry) {
        for (Spatial above = geometry; above != null; above = above.getParent()) {
            FurControl control = above.getControl(FurControl.class);
            if (control != null && control.parts.contains(geometry)) {
                return control;
            }
        }
        throw new IllegalStateException(
                geometry.getName()
                        + " has a fur material, but is not in a model that FurAppState.dress has prepared; keep it under that model, and the FurControl on it");
    }

    private DressedBody.Posture posture() {
        return attachments().posture().refreshed();
    }

    DressedBody dressed() {
        return dressed;
    }

    SceneShadow shadow(Camera view) {
        return attachments().shadows().seenBy(view);
    }

    int indexOf(Geometry part) {
        return parts.indexOf(part);
    }

    private Attachments attachments() {
        if (attachments == null) {
            attachments = new Attachments(
                    new ModelPosture(spatial, parts), new ShellsProxy(spatial, parts, definition), new ViewShadows());
        }
        return attachments;
    }
}
