package org.fakefur.gl.jme;

import com.jme3.export.JmeExporter;
import com.jme3.material.MatParamOverride;
import com.jme3.material.MaterialDef;
import com.jme3.renderer.Camera;
import com.jme3.renderer.Caps;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.shader.VarType;
import com.jme3.util.clone.Cloner;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.fakefur.core.internal.Opener;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.engine.internal.Pelt;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one dressed model's fur in step with it: its pose for paint, its drying, and its number of shells. A clone of the model gets its
 * own, clean. Removing it frees the paint, and gives the model its own meshes and materials back.
 */
public final class FurControl extends AbstractControl {
    private Pelt pelt;
    private WornFur fur;
    private List<Geometry> parts;
    private final List<Undressed> undressed;
    private final MaterialDef definition;
    private boolean removed;

    private MatParamOverride underShells = new MatParamOverride(VarType.Boolean, "UnderShells", false);
    private MatParamOverride cascades = new MatParamOverride(VarType.Int, "Cascades", null);
    private @Nullable Workings workings;
    /** Of the view that is being drawn. */
    private SceneShadow shadow = new SceneShadow();

    /** What depends on the very objects of one model, and so is made anew for a clone. */
    record Workings(
            ModelPosture posture, ShellsProxy shells, HairTextures textures, Map<Camera, SceneShadow> shadows) {}

    FurControl(Pelt pelt, List<Geometry> parts, List<Undressed> undressed, MaterialDef definition) {
        this.undressed = undressed;
        this.pelt = pelt;
        fur = Opener.wrap(WornFur.class, pelt);
        this.parts = parts;
        this.definition = definition;
        pelt.follow(this::posture);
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
            List.of(underShells, cascades).forEach(next::addMatParamOverride);
            controlUpdate(0);
        } else if (before != null) {
            List.of(underShells, cascades).forEach(before::removeMatParamOverride);
            pelt.close();
            IntStream.range(0, parts.size()).forEach(i -> undressed.get(i).restore(parts.get(i)));
            removed = true;
        }
    }

    @Override
    protected void controlUpdate(float seconds) {
        pelt.update(seconds);
    }

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {
        // All is in render(), which runs even while the control is disabled.
    }

    @Override
    public void render(RenderManager renderManager, ViewPort viewPort) {
        if (!renderManager.getRenderer().getCaps().contains(Caps.GLSL330)) {
            throw new IllegalStateException(
                    "fakefur needs OpenGL 3.3; call settings.setRenderer(AppSettings.LWJGL_OPENGL33)");
        }
        // Again, since controls further down the model animate it after this one's update.
        pelt.pose();
        pelt.wardrobe.paintIfNeglected();
        workings().posture().look(pelt, viewPort.getCamera());
        shadow = workings().shadows().computeIfAbsent(viewPort.getCamera(), unused -> new SceneShadow());
        shadow.beginFrame();
        cascades.setValue(shadow.mapCount() > 0 ? shadow.mapCount() : null);

        underShells.setValue(pelt.shellInstances() > 0);
        if (pelt.shellInstances() > 0) {
            viewPort.getQueue().addToQueue(workings().shells(), RenderQueue.Bucket.Transparent);
        }
    }

    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        pelt = pelt.copy();
        fur = Opener.wrap(WornFur.class, pelt);
        parts = parts.stream().map(cloner::clone).toList();

        underShells = cloner.clone(underShells);
        cascades = cloner.clone(cascades);
        workings = null;
        pelt.follow(this::posture);
        shadow = new SceneShadow();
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

    private Pelt.Posture posture() {
        return workings().posture().refreshed();
    }

    Pelt pelt() {
        return pelt;
    }

    SceneShadow shadow() {
        return shadow;
    }

    int indexOf(Geometry part) {
        return parts.indexOf(part);
    }

    Workings workings() {
        if (workings == null) {
            workings = new Workings(
                    new ModelPosture(spatial, parts),
                    new ShellsProxy(spatial, parts, definition),
                    new HairTextures(pelt),
                    new WeakHashMap<>());
        }
        return workings;
    }
}
