package org.fakefur.examples.render;

import org.fakefur.gl.FurPrograms;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The choices that need their own shader programs. */
public record Look(
        Shading shading,
        @Nullable Vector3fc skinColor,
        @Nullable Vector3fc comb) {
    public Look(Shading shading) {
        this(shading, null, null);
    }

    public Look withSkinColor(Vector3fc color) {
        return new Look(shading, color, comb);
    }

    /** A painter that draws the model this way, in linear light. */
    public Painter painter(GpuModel model, FurPrograms programs) {
        return shading == Shading.PHONG ? new PhongPainter(model) : new FurPainter(model, this, programs);
    }
}
