package org.fakefur.gl.jme;

import com.jme3.app.state.AbstractAppState;
import com.jme3.asset.AssetManager;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.fakefur.core.internal.Opener;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.engine.Dressing;
import org.fakefur.gl.engine.WornFur;
import org.fakefur.gl.engine.internal.DressedBody;
import org.fakefur.gl.engine.internal.DressingSettings;
import org.fakefur.gl.engine.internal.EngineModel;
import org.fakefur.gl.engine.internal.EngineScene;
import org.fakefur.gl.internal.device.ShaderSource;

/**
 * Gives models fur, and paints their fluids. One serves a whole application.
 *
 * <pre>{@code
 * FurAppState furs = new FurAppState(assetManager);
 * stateManager.attach(furs);
 * WornFur fur = furs.dress(model, Dressing.of(FurPresets.FOX));
 * fur.setWetness(0.5f);
 * }</pre>
 */
public final class FurAppState extends AbstractAppState {
    private final EngineScene engine = new EngineScene(JmeContext.GL_SETTING);
    private final FurMaterials materials;

    /** It needs no GL context until it first paints or draws. */
    public FurAppState(AssetManager assets) {
        materials = new FurMaterials(assets);
        engine.view.hostChunk = ShaderSource.read("jme/host.glsl");
    }

    /**
     * Gives a loaded model's geometries new materials, and adds a {@link FurControl}. It takes about a second for 30,000
     * triangles, so for a crowd, dress one model and clone it. A model that is not in a scene yet may be dressed on any thread.
     *
     * @throws IllegalArgumentException if it cannot be dressed, with what to change; the model is then as it was
     */
    public WornFur dress(Spatial model, Dressing dressing) {
        String name = Objects.requireNonNullElse(model.getName(), "the model");
        DressingSettings settings = Opener.open(dressing);
        List<Geometry> chosen = new ArrayList<>();
        Set<String> offered = new LinkedHashSet<>();
        model.depthFirstTraversal(spatial -> {
            if (spatial.getControl(FurControl.class) != null) {
                throw new IllegalArgumentException(name + " has fur already; change it through its FurControl");
            }
            if (spatial instanceof Geometry geometry && Meshes.hasTriangles(geometry.getMesh())) {
                offered.add(Meshes.materialName(geometry));
                if (settings.covers(Meshes.materialName(geometry))) {
                    chosen.add(geometry);
                }
            }
        });
        if (chosen.isEmpty()) {
            throw DressingSettings.nothingToDress(name, offered);
        }
        EngineModel prepared = new EngineModel(
                name,
                chosen.stream().map(geometry -> Meshes.read(geometry, model)).toList(),
                settings);
        List<FurControl.Undressed> before = chosen.stream()
                .map(geometry -> new FurControl.Undressed(geometry.getMaterial(), geometry.getLocalQueueBucket()))
                .toList();
        for (int part = 0; part < chosen.size(); part++) {
            Geometry geometry = chosen.get(part);
            Meshes.avoidBrokenHardwareSkinning(geometry);
            if (!prepared.isLeftToEngine(part)) {
                geometry.setMaterial(materials.like(geometry.getMaterial(), prepared.hasTangents(part)));
                geometry.setQueueBucket(RenderQueue.Bucket.Opaque);
            }
        }
        FurControl control = new FurControl(new DressedBody(prepared, engine), chosen, before, materials.definition());
        model.addControl(control);
        return control.fur();
    }

    /** A control that advances a liquid and draws it, in every view and under its node's lights. Add it to the root node. */
    public Control createControl(Liquid liquid) {
        return new LiquidControl(Objects.requireNonNull(liquid, "liquid"), engine, materials);
    }

    /** Caps the ribbons of real hair on each model, as {@code FurScene.setHairBudget} does. With 0, models get shells instead. */
    public FurAppState setHairBudget(int ribbons) {
        engine.scene.setHairBudget(ribbons);
        return this;
    }

    /**
     * The painter of {@link #queue}, for the maps of props of your own. It is for the render thread, and is a new one after the application
     * restarts. Do not close it, or make another on that queue.
     */
    public FluidPainter painter() {
        return engine.painter();
    }

    /** The hits of all its models, for their counts, and for props of your own. */
    public PaintQueue queue() {
        return engine.scene.queue();
    }

    @Override
    public void render(RenderManager renderManager) {
        // On another context, the controls refuse as soon as there is fur or liquid to draw.
        if (JmeContext.canDraw(renderManager)) {
            engine.paint();
        }
    }

    /** Frees its GL objects. The paint of models that are still dressed is kept in memory until they are drawn again. */
    @Override
    public void cleanup() {
        super.cleanup();
        engine.free();
    }
}
