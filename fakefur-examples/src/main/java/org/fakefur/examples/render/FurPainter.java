package org.fakefur.examples.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.fakefur.core.FurParameters;
import org.fakefur.core.FurPresets;
import org.fakefur.core.WetnessTracker;
import org.fakefur.core.body.FurMesh;
import org.fakefur.examples.model.CoatRegion;
import org.fakefur.examples.model.FurMeshes;
import org.fakefur.examples.model.Surface;
import org.fakefur.gl.ColorEncoding;
import org.fakefur.gl.FurAttribute;
import org.fakefur.gl.FurBody;
import org.fakefur.gl.FurHook;
import org.fakefur.gl.FurLights;
import org.fakefur.gl.FurMap;
import org.fakefur.gl.FurMaterial;
import org.fakefur.gl.FurMaterialBuilder;
import org.fakefur.gl.FurPass;
import org.fakefur.gl.FurShading;
import org.jspecify.annotations.Nullable;

/** Draws a model in fur, with one material for each part. */
final class FurPainter implements Painter {
    private final GpuModel model;
    private final @Nullable Stage stage;
    private final PhongPainter clearParts;
    private final int hairBudget;
    private final List<FurMaterial> materials = new ArrayList<>();
    private final FurLights lights = new FurLights();
    private @Nullable FurParameters worn;
    private @Nullable FurMesh wornOn;

    FurPainter(GpuModel model, Look look, @Nullable Stage stage, Consumer<FurMaterialBuilder> changes) {
        this.stage = stage;
        this.model = model;
        clearParts = PhongPainter.of(model, stage);
        hairBudget = look.hairBudget();
        for (int part = 0; part < model.model.parts().size(); part++) {
            Surface surface = model.model.parts().get(part).surface();
            FurMaterialBuilder builder = FurMaterial.builder(FurPresets.DACHSHUND)
                    .programs(model.programs)
                    .shading(look.shading() == Shading.GOLDMAN ? FurShading.GOLDMAN : FurShading.PHYSICAL)
                    .output(ColorEncoding.LINEAR)
                    .attribute(FurAttribute.TANGENT, 3)
                    .tangentSpace(surface.tangentSpace())
                    .twoSided(surface.twoSided())
                    .alphaCutoff(surface.alphaCutoff());
            model.textures(part).forEach((map, texture) -> {
                if (map != FurMap.TANGENT || look.comb() == null) {
                    builder.map(map, texture);
                }
            });
            Optional.ofNullable(look.detail()).ifPresent(builder::detail);
            Optional.ofNullable(look.skinColor()).ifPresent(skin -> builder.skinColor(skin.x(), skin.y(), skin.z()));
            if (stage != null) {
                builder.map(FurMap.ENVIRONMENT, stage.environmentMap()).hook(FurHook.FINAL_COLOR, Stage.toneMapHook());
            }
            changes.accept(builder);
            FurMaterial material =
                    builder.build().setMaxShells(look.maxShells()).setColor(surface.color());
            Optional.ofNullable(look.comb()).ifPresent(material::setComb);
            materials.add(material);
        }
    }

    @Override
    public float draw(Shot shot) {
        FurBody body = posed(shot);
        if (stage != null) {
            Camera key = stage.keyCamera(shot.lighting());
            body.scene().setShadow(0, stage.shadowMap(), key.view(), key.projection());
        }
        // Every skin first, or one part's would cover another's fringe.
        draw(shot, body, FurPass.SKIN);
        clearParts.drawClearParts(shot);
        return draw(shot, body, FurPass.SHELLS);
    }

    @Override
    public void drawShadow(Shot shot) {
        draw(shot, posed(shot), FurPass.SHADOW);
    }

    private FurBody posed(Shot shot) {
        FurBody body = Objects.requireNonNullElseGet(shot.body(), model::stillBody);
        body.scene()
                .setCamera(shot.camera().view(), shot.camera().projection())
                .setLights(shot.lighting().fill(lights))
                .setHairBudget(hairBudget)
                .clearShadow();
        return FurMeshes.pose(body, shot.place(), shot.bones(), shot.morphsOf(model.model));
    }

    private float draw(Shot shot, FurBody body, FurPass pass) {
        float shells = 0;
        wear(shot.coat(), body.mesh());
        WetnessTracker wetness = new WetnessTracker(shot.wetness(), shot.drying());
        for (int part = 0; part < materials.size(); part++) {
            Surface surface = model.model.parts().get(part).surface();
            if (surface.isClear()) {
                continue;
            }
            if (!surface.twoSided()) {
                glEnable(GL_CULL_FACE);
            }
            FurMaterial fur = materials.get(part);
            fur.bind(wetness);
            shells = fur.draw(pass, body, part);
            fur.unbind();
            glDisable(GL_CULL_FACE);
        }
        return shells;
    }

    private void wear(FurParameters coat, FurMesh mesh) {
        if (!coat.equals(worn) || !mesh.equals(wornOn)) {
            for (String region : wornOn == null ? List.<String>of() : wornOn.regionNames()) {
                materials.forEach(fur -> fur.setCoat(region, null));
            }
            worn = coat;
            wornOn = mesh;
            materials.forEach(fur -> fur.setCoat(coat));
            if (mesh.regionNames().size() > model.model.styling().regions().size()) {
                materials.forEach(fur -> mesh.groom().regionCoats().forEach(fur::setCoat));
            }
            for (CoatRegion region : model.model.styling().regions()) {
                FurParameters own = region.coat().apply(coat);
                materials.forEach(fur -> fur.setCoat(region.name(), own));
            }
        }
    }

    @Override
    public void close() {
        materials.forEach(FurMaterial::close);
        clearParts.close();
    }
}
