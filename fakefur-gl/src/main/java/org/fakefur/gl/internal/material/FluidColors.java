package org.fakefur.gl.internal.material;

import static org.lwjgl.opengl.GL33C.*;

import org.fakefur.core.internal.Checks;
import org.fakefur.gl.internal.device.ShaderProgram;
import org.fakefur.gl.internal.device.Uniform;
import org.joml.Vector3fc;

/** The colours that a host has chosen for fluids. */
public final class FluidColors {
    private static final int DIRT = 0;
    private static final int AMBER = 3;
    private static final int PALE = 6;

    /** Negative for the chunk's own. */
    private final float[] colors = {-1, -1, -1, -1, -1, -1, -1, -1, -1};

    public void setDirt(Vector3fc color) {
        Checks.color("the dirt's colour", color.x(), color.y(), color.z());
        store(DIRT, color);
    }

    public void setSticky(Vector3fc amber, Vector3fc pale) {
        Checks.color("the amber colour", amber.x(), amber.y(), amber.z());
        Checks.color("the pale colour", pale.x(), pale.y(), pale.z());
        store(AMBER, amber);
        store(PALE, pale);
    }

    public void copyFrom(FluidColors other) {
        System.arraycopy(other.colors, 0, colors, 0, colors.length);
    }

    public void upload(ShaderProgram program) {
        glUniform3fv(program.location(Uniform.FLUID_COLORS), colors);
    }

    private void store(int first, Vector3fc color) {
        for (int i = 0; i < 3; i++) {
            colors[first + i] = color.get(i);
        }
    }
}
