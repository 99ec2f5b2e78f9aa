package org.fakefur.gl.engine.internal;

import org.fakefur.core.internal.Opener;
import org.fakefur.core.liquid.Liquid;
import org.fakefur.core.paint.PaintPolicy;
import org.fakefur.core.paint.PaintQueue;
import org.fakefur.gl.FluidPainter;
import org.fakefur.gl.FurScene;
import org.fakefur.gl.internal.body.SceneState;
import org.fakefur.gl.internal.body.SharedResources;
import org.fakefur.gl.internal.device.GlOwner;
import org.fakefur.gl.internal.device.TextureUnits;
import org.fakefur.gl.internal.liquid.LiquidPass;
import org.fakefur.gl.internal.material.CoatRenderer;
import org.fakefur.gl.internal.scene.View;
import org.fakefur.gl.internal.shader.Stage;
import org.fakefur.gl.internal.shader.Switch;
import org.fakefur.gl.internal.shader.Variant;
import org.jspecify.annotations.Nullable;

/** All the fur in one engine: a scene that follows the engine from one context to the next, and draws inside its frames. */
public final class EngineScene {
    private static final int MAP_SIZE = 1024;
    private static final int MOST_HITS = 8192;
    /** Only the skin casts an engine's shadows, so a part of the coat's height clears them. */
    private static final float SHADOW_LIFT = 0.25f;

    public final FurScene scene = FurScene.create(new PaintQueue(MOST_HITS, PaintPolicy.BATCH), MAP_SIZE);
    public final View view;
    /** A {@code FINAL_COLOR} hook, or empty. */
    public String fog = "";
    /** Whether it falls to the shader to decode the engine's colour maps from sRGB. */
    public boolean decodesMaps;
    /** Whether it falls to the shader to encode what it draws. */
    public boolean encodesOutput;

    private final SceneState state = Opener.open(scene);
    private final Variant ofLiquid = new Variant().at(Stage.LIQUID);
    private final String glSetting;
    private boolean tended;
    private @Nullable Renderers renderers;

    /** They last as long as those resources' context. */
    private record Renderers(SharedResources resources, CoatRenderer coats, LiquidPass liquid) {}

    /** {@code glSetting} tells the engine's user how to ask for OpenGL 3.3. */
    public EngineScene(String glSetting) {
        this.glSetting = glSetting;
        state.giveToEngine();
        view = state.view;
        view.shadows.lift = SHADOW_LIFT;
    }

    /** The exception for an engine that runs on another kind of context. */
    public IllegalStateException wrongContext(boolean isEs) {
        return new IllegalStateException("fakefur needs desktop OpenGL 3.3, but the engine runs on "
                + (isEs ? "OpenGL ES" : "an older version") + "; " + glSetting);
    }

    public FluidPainter painter() {
        if (GlOwner.ifCurrent("FluidPainter") == null) {
            throw new IllegalStateException(
                    "no desktop OpenGL 3.3 context is current on this thread; use the engine's render thread, and "
                            + glSetting);
        }
        return scene.painter();
    }

    /** The engine calls it once a frame. */
    public void paint() {
        tended = true;
        state.paint();
    }

    /** For a host that has not set the engine up to call {@link #paint}. */
    public void paintIfNeglected() {
        if (!tended) {
            state.paint();
        }
    }

    public void draw(Liquid liquid) {
        ofLiquid.set(Switch.ENCODE_OUTPUT, encodesOutput).hostChunk = view.hostChunk;
        ofLiquid.finalColorHook = fog;
        renderers().liquid.draw(liquid, view, state.resources().programs.program(ofLiquid));
    }

    public void free() {
        if (renderers != null) {
            renderers().liquid.delete();
        }
        renderers = null;
        state.free();
        tended = false;
    }

    CoatRenderer coats() {
        return renderers().coats;
    }

    private Renderers renderers() {
        SharedResources resources = state.resources();
        if (renderers == null || !renderers.resources.equals(resources)) {
            // Every unit is borrowed, since the engine remembers what it has bound.
            renderers = new Renderers(
                    resources, new CoatRenderer(TextureUnits.DEFAULT_FIRST, 0, true), new LiquidPass(true));
        }
        return renderers;
    }
}
