package org.fakefur.examples.render;

import java.util.function.Consumer;
import org.fakefur.core.Shells;
import org.fakefur.gl.FurDetail;
import org.fakefur.gl.FurMaterialBuilder;
import org.fakefur.gl.FurScene;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The choices that need their own shader programs.
 *
 * @param detail null for the shading's own default
 * @param hairBudget 0 for shells instead of real hairs
 * @param staged with a ground, shadows, reflections and tone mapping
 */
public record Look(
        Shading shading,
        @Nullable FurDetail detail,
        int maxShells,
        int hairBudget,
        boolean staged,
        @Nullable Vector3fc skinColor,
        @Nullable Vector3fc comb) {
    public static Look plain(Shading shading, @Nullable FurDetail detail) {
        return new Look(shading, detail, Shells.DEFAULT_CAP, FurScene.DEFAULT_HAIR_BUDGET, false, null, null);
    }

    public static Look staged(Shading shading, @Nullable FurDetail detail) {
        return new Look(shading, detail, Shells.DEFAULT_CAP, FurScene.DEFAULT_HAIR_BUDGET, true, null, null);
    }

    public Look withSkinColor(Vector3fc color) {
        return new Look(shading, detail, maxShells, hairBudget, staged, color, comb);
    }

    public Look withComb(Vector3fc direction) {
        return new Look(shading, detail, maxShells, hairBudget, staged, skinColor, direction);
    }

    public Look withMaxShells(int count) {
        return new Look(shading, detail, count, hairBudget, staged, skinColor, comb);
    }

    public Look withHairBudget(int ribbons) {
        return new Look(shading, detail, maxShells, ribbons, staged, skinColor, comb);
    }

    /** In another shading and detail, with the subject's own skin and comb. */
    public Look shaded(Shading other, @Nullable FurDetail otherDetail) {
        return new Look(other, otherDetail, maxShells, hairBudget, staged, null, null);
    }

    /** A painter that draws the model this way, in linear light. A staged look needs its stage. */
    public Painter painter(GpuModel model, @Nullable Stage stage) {
        if (shading == Shading.PHONG) {
            return PhongPainter.of(model, stage);
        }
        return new FurPainter(model, this, stage, unused -> {});
    }

    /** In fur and with no stage. {@code changes} has the last word on each material. */
    public Painter furPainter(GpuModel model, Consumer<FurMaterialBuilder> changes) {
        return new FurPainter(model, this, null, changes);
    }
}
