package org.fakefur.examples.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fakefur.core.FurPresets;
import org.fakefur.core.WetnessTracker;
import org.fakefur.examples.model.Surface;
import org.fakefur.gl.ColorEncoding;
import org.fakefur.gl.FurAttribute;
import org.fakefur.gl.FurHook;
import org.fakefur.gl.FurLights;
import org.fakefur.gl.FurMap;
import org.fakefur.gl.FurMaterial;
import org.fakefur.gl.FurMaterialBuilder;
import org.fakefur.gl.FurPass;
import org.fakefur.gl.FurPrograms;
import org.fakefur.gl.FurShading;
import org.jspecify.annotations.Nullable;

/** Draws a model in fur, with one material for each part. */
final class FurPainter implements Painter {
    /** Below this, vertices are too far apart to carry shadows and splashes. */
    private static final int COARSE_TRIANGLES = 8000;

    private final GpuModel model;
    private final @Nullable Stage stage;
    private final List<FurMaterial> materials = new ArrayList<>();
    private final FurLights lights = new FurLights();

    FurPainter(GpuModel model, Look look, FurPrograms programs, @Nullable Stage stage) {
        this.stage = stage;
        this.model = model;
        for (GpuPart part : model.parts()) {
            Surface surface = part.surface();
            FurMaterialBuilder builder = FurMaterial.builder(FurPresets.DACHSHUND)
                    .programs(programs)
                    .shading(look.shading() == Shading.GOLDMAN ? FurShading.GOLDMAN : FurShading.PHYSICAL)
                    .output(ColorEncoding.LINEAR)
                    .directionalLights(2)
                    .perPixelShells(model.triangleCount() < COARSE_TRIANGLES)
                    .tangentSpace(surface.tangentSpace())
                    .twoSided(surface.twoSided())
                    .alphaCutoff(surface.alphaCutoff());
            part.textures().forEach((map, texture) -> {
                if (map != FurMap.TANGENT || look.comb() == null) {
                    builder.map(map, texture);
                }
            });
            Optional.ofNullable(look.detail()).ifPresent(builder::detail);
            if (part.isGroomed() && look.comb() == null) {
                builder.attribute(FurAttribute.COMB, GpuPart.COMB_LOCATION);
            }
            if (part.isTrimmed()) {
                builder.attribute(FurAttribute.TRIM, GpuPart.TRIM_LOCATION);
            }
            if (part.takesFluids()) {
                builder.attribute(FurAttribute.PAINT_UV, GpuPart.PAINT_UV_LOCATION);
            }
            if (part.hasTangents()) {
                builder.attribute(FurAttribute.TANGENT, GpuPart.TANGENT_LOCATION);
            }
            if (stage != null) {
                builder.map(FurMap.SHADOW, stage.shadowMap())
                        .map(FurMap.ENVIRONMENT, stage.environmentMap())
                        .hook(FurHook.FINAL_COLOR, Stage.toneMapHook());
            }
            Optional.ofNullable(look.skinColor()).ifPresent(skin -> builder.skinColor(skin.x(), skin.y(), skin.z()));
            if (part.isSkinned()) {
                builder.skinned(model.boneCount());
            }
            FurMaterial material = builder.build()
                    .setMaxShells(look.maxShells())
                    .setBounds(model.bounds().center(), model.bounds().size().length() / 2)
                    .setColor(surface.color());

            Optional.ofNullable(look.comb()).ifPresent(material::setComb);
            materials.add(material);
        }
    }

    @Override
    public float draw(Shot shot) {
        if (materials.size() == 1) {
            return draw(shot, null);
        }
        // Every skin first, or one part's would cover another's fringe.
        return draw(shot, FurPass.SKIN) > 0 ? draw(shot, FurPass.SHELLS) : 0;
    }

    @Override
    public void drawShadow(Shot shot) {
        draw(shot, FurPass.SHADOW);
    }

    private float draw(Shot shot, @Nullable FurPass pass) {
        float shells = 0;
        shot.lighting().fill(lights);
        WetnessTracker wetness = new WetnessTracker(shot.wetness(), shot.drying());
        for (int i = 0; i < materials.size(); i++) {
            GpuPart part = model.parts().get(i);
            FurMaterial fur = materials.get(i);
            if (part.isSkinned()) {
                fur.setBones(shot.bones());
            }
            fur.setCoat(shot.coat())
                    .setCamera(shot.camera().view(), shot.camera().projection())
                    .setModel(shot.place())
                    .setMotion(shot.motion())
                    .setLights(lights);
            if (stage != null) {
                fur.setShadow(0, stage.keyCamera(shot.lighting()).viewProjection());
            }
            if (part.takesFluids()) {
                fur.setFluids(shot.fluids());
            }
            fur.bind(wetness);
            shells = pass == null ? fur.draw(part::draw) : fur.draw(pass, part::draw);
            fur.unbind();
        }
        return shells;
    }

    @Override
    public void close() {
        materials.forEach(FurMaterial::close);
    }
}
