package org.fakefur.examples.render;

import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurPrograms;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The choices that need their own shader programs.
 *
 * @param detail null for the shading's own default
 * @param staged with a ground, shadows, reflections and tone mapping
 */
public record Look(
        Shading shading,
        @Nullable FurDetail detail,
        boolean staged,
        @Nullable Vector3fc skinColor,
        @Nullable Vector3fc comb) {
    public static Look plain(Shading shading, @Nullable FurDetail detail) {
        return new Look(shading, detail, false, null, null);
    }

    public static Look staged(Shading shading, @Nullable FurDetail detail) {
        return new Look(shading, detail, true, null, null);
    }

    public Look withSkinColor(Vector3fc color) {
        return new Look(shading, detail, staged, color, comb);
    }

    /** A painter that draws the model this way, in linear light. A staged look needs its stage. */
    public Painter painter(GpuModel model, FurPrograms programs, @Nullable Stage stage) {
        if (shading == Shading.PHONG) {
            return new PhongPainter(
                    model, stage == null ? "" : "#define TONE_MAP\n" + GlProgram.resource("render/tone-map.glsl"));
        }
        return new FurPainter(model, this, programs, stage);
    }
}
