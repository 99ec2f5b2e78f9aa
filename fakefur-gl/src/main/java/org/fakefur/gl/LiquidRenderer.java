package org.fakefur.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.liquid.Liquid;
import org.fakefur.gl.internal.FluidColors;
import org.fakefur.gl.internal.PackedLights;
import org.fakefur.gl.internal.TransformUniforms;
import org.fakefur.gl.internal.Uniform;
import org.fakefur.gl.internal.ViewportHeight;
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
    private final TransformUniforms transforms = new TransformUniforms();
    private final PackedLights lights = FurLights.daylight().packed;
    private final FluidColors colors = new FluidColors();
    private final ViewportHeight viewport = new ViewportHeight();
    private final ShaderProgram program;
    private final SceneState state;
    private final LiquidBatch batch;
    private boolean hasCamera;

    LiquidRenderer(LiquidRendererBuilder settings) {
        MaterialSources.Stages stages = LiquidSources.of(settings.output, settings.hooks);
        program = new ShaderProgram(stages.vertex(), stages.fragment());
        state = new SceneState(settings.savesState);
        try (GlStateGuard guard = new GlStateGuard(settings.savesState)) {
            batch = new LiquidBatch(guard);
        }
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
        transforms.setCamera(view, projection);
        hasCamera = true;
        return this;
    }

    /** As {@link FurMaterial#setClipPlane}. */
    public LiquidRenderer setClipPlane(@Nullable Vector4fc plane) {
        owner.check();
        transforms.setClipPlane(plane);
        return this;
    }

    /** Replaces the default lights with a copy of these. */
    public LiquidRenderer setLights(FurLights source) {
        owner.check();
        lights.copyFrom(source.packed);
        return this;
    }

    /** As {@link FurMaterial#setViewportHeight}. */
    public LiquidRenderer setViewportHeight(int pixels) {
        owner.check();
        viewport.state(pixels);
        return this;
    }

    /** As {@link FurMaterial#setDirtColor}. */
    public LiquidRenderer setDirtColor(Vector3fc color) {
        owner.check();
        colors.setDirt(color);
        return this;
    }

    /** As {@link FurMaterial#setStickyColors}. */
    public LiquidRenderer setStickyColors(Vector3fc amber, Vector3fc pale) {
        owner.check();
        colors.setSticky(amber, pale);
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
        if (!hasCamera) {
            throw new IllegalStateException("this LiquidRenderer has no camera; call setCamera before draw");
        }
        if (liquid.count() == 0) {
            return;
        }
        state.beginSprites(transforms.hasReversedDepth());
        try {
            glUseProgram(program.name());
            transforms.upload(program);
            lights.upload(program, transforms.eye());
            colors.upload(program);
            glUniform1f(program.location(Uniform.PIXEL_SIZE), transforms.viewHeightAtUnitDepth() / viewport.pixels());
            batch.draw(liquid, transforms.eye(), program);
        } finally {
            state.endSprites();
        }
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
            batch.delete();
        }
    }
}
