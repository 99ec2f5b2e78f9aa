package org.fakefur.gl;

import java.util.Objects;
import org.fakefur.gl.internal.shader.Stage;
import org.fakefur.gl.internal.shader.Switch;
import org.fakefur.gl.internal.shader.Variant;

/** The choices that are fixed for the life of a {@link LiquidRenderer}. Only {@link #build()} needs a GL context. Not thread-safe. */
public final class LiquidRendererBuilder {
    private final Variant variant = new Variant().at(Stage.LIQUID).set(Switch.ENCODE_OUTPUT, true);
    private boolean savesState = true;

    LiquidRendererBuilder() {}

    /** As {@link FurMaterialBuilder#output}. */
    public LiquidRendererBuilder output(ColorEncoding encoding) {
        variant.set(Switch.ENCODE_OUTPUT, Objects.requireNonNull(encoding, "encoding") == ColorEncoding.SRGB);
        return this;
    }

    /** Runs the host's GLSL at {@link FurHook#LIGHT_VISIBILITY}, for shadows, or {@link FurHook#FINAL_COLOR}, for fog. A material's hooks fit. */
    public LiquidRendererBuilder hook(FurHook hook, String glsl) {
        if (hook == FurHook.DEFORM) {
            throw new IllegalArgumentException(
                    "liquid has no mesh to deform; it takes the hooks LIGHT_VISIBILITY and FINAL_COLOR");
        }
        hook.setOn(variant, glsl);
        return this;
    }

    /**
     * A host that tracks GL state itself can turn off its saving. Building and drawing then leave at GL's defaults the program, the
     * vertex array and its buffer, blending, culling, the depth test, the colour and depth masks, and alpha-to-coverage.
     */
    public LiquidRendererBuilder saveState(boolean save) {
        savesState = save;
        return this;
    }

    /**
     * Compiles the renderer in the current context, and leaves GL's state as it was.
     *
     * @throws IllegalStateException if no context is current, or it is older than OpenGL 3.3
     * @throws FurShaderException if the driver refuses a shader
     */
    public LiquidRenderer build() {
        return FurShaderException.translating(() -> new LiquidRenderer(variant, savesState));
    }
}
