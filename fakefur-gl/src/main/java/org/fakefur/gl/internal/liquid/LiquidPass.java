package org.fakefur.gl.internal.liquid;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.liquid.Liquid;
import org.fakefur.gl.internal.device.DrawState;
import org.fakefur.gl.internal.device.GlStateGuard;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Uniform;
import org.fakefur.gl.internal.material.FluidColors;
import org.fakefur.gl.internal.scene.View;

/** Blends a liquid over a scene. */
public final class LiquidPass {
    public final FluidColors colors = new FluidColors();

    private final DrawState state;
    private final LiquidBatch batch;

    public LiquidPass(boolean savesState) {
        state = new DrawState(savesState);
        try (GlStateGuard guard = new GlStateGuard(savesState)) {
            batch = new LiquidBatch(guard);
        }
    }

    public void draw(Liquid liquid, View view, ShaderProgram program) {
        if (liquid.count() == 0) {
            return;
        }
        state.beginSprites(view.camera.hasReversedDepth());
        try {
            glUseProgram(program.name());
            view.upload(program, view.camera);
            colors.upload(program);
            glUniform1f(
                    program.location(Uniform.PIXEL_SIZE), view.camera.viewHeightAtUnitDepth() / view.viewport.pixels());
            batch.draw(liquid, view.camera.eye(), program);
        } finally {
            state.endSprites();
        }
    }

    public void delete() {
        batch.delete();
    }
}
