package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.liquid.Liquid;
import org.fakefur.gl.internal.device.GlOwner;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.liquid.LiquidPass;
import org.fakefur.gl.internal.scene.View;
import org.fakefur.gl.internal.shader.Sources;
import org.fakefur.gl.internal.shader.Variant;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * Draws a {@link Liquid}'s drops and strands into the host's scene, in two draw calls at most.
 *
 * <pre>{@code
 * LiquidRenderer drops = LiquidRenderer.create();
 * // each frame, after the fur:
 * drops.setCamera(view, projection).setLights(lights).draw(liquid);
 * }</pre>
 *
 * <p>Its setters, threads and errors are as {@link FurMaterial}'s.
 */
public final class LiquidRenderer implements AutoCloseable {

    private final GlOwner owner = new GlOwner("LiquidRenderer");
    private final View view = new View();
    private final ShaderProgram program;
    private final LiquidPass pass;

    LiquidRenderer(Variant variant, boolean savesState) {
        program = Sources.of(variant).compile();
        pass = new LiquidPass(savesState);
    }

    /**
     * A renderer for a plain window, under a material's default lights. It compiles now.
     *
     * @throws IllegalStateException if no context is current, or it is older than OpenGL 3.3
     */
    public static LiquidRenderer create() {
        return builder().build();
    }

    /** Starts a renderer with linear output or hooks. */
    public static LiquidRendererBuilder builder() {
        return new LiquidRendererBuilder();
    }

    /** As {@link FurMaterial#setCamera}. */
    public LiquidRenderer setCamera(Matrix4fc view, Matrix4fc projection) {
        owner.check();
        this.view.camera.set(view, projection);
        return this;
    }

    /** As {@link FurMaterial#setClipPlane}. */
    public LiquidRenderer setClipPlane(@Nullable Vector4fc plane) {
        owner.check();
        view.camera.setClipPlane(plane);
        return this;
    }

    /** Replaces the default lights with a copy of these. */
    public LiquidRenderer setLights(FurLights source) {
        owner.check();
        view.lights.copyFrom(source.packed);
        return this;
    }

    /** As {@link FurMaterial#setViewportHeight}. */
    public LiquidRenderer setViewportHeight(int pixels) {
        owner.check();
        view.viewport.state(pixels);
        return this;
    }

    /** As {@link FurMaterial#setDirtColor}. */
    public LiquidRenderer setDirtColor(Vector3fc color) {
        owner.check();
        pass.colors.setDirt(color);
        return this;
    }

    /** As {@link FurMaterial#setStickyColors}. */
    public LiquidRenderer setStickyColors(Vector3fc amber, Vector3fc pale) {
        owner.check();
        pass.colors.setSticky(amber, pale);
        return this;
    }

    /**
     * Blends the liquid over the scene, so draw it last. It uses the host's framebuffer, viewport, scissor and depth function, tests depth but writes none,
     * and puts back all that it changes. It allocates only for a liquid of a larger capacity than any before.
     *
     * @throws IllegalStateException if it has no camera yet
     */
    public void draw(Liquid liquid) {
        owner.check();
        if (!view.camera.isSet()) {
            throw new IllegalStateException("this LiquidRenderer has no camera; call setCamera before draw");
        }
        pass.draw(liquid, view, program);
    }

    /** As {@link #draw(Liquid)}, with a scene's camera, clip plane and lights in place of its own. */
    public void draw(Liquid liquid, FurScene scene) {
        owner.check();
        pass.draw(liquid, scene.state.viewToDraw(), program);
    }

    /** The GL program, for setting the uniforms of hooks. */
    public int program() {
        owner.check();
        return program.name();
    }

    /** Frees its GL objects. Closing twice is harmless. */
    @Override
    public void close() {
        if (owner.close()) {
            program.release();
            pass.delete();
        }
    }
}
