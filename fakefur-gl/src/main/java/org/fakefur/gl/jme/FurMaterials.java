package org.fakefur.gl.jme;

import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.asset.TextureKey;
import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.material.RenderState;
import com.jme3.material.TechniqueDef;
import com.jme3.shader.VarType;
import com.jme3.texture.Texture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes fur materials that keep the colours and textures of the engine's stock ones. */
final class FurMaterials {
    static final String SHELLS = "Shells";
    private static final String DEFINITION = "org/fakefur/gl/jme/Fur.j3md";

    private final MaterialDef definition;

    FurMaterials(AssetManager assets) {
        definition = assets.loadAsset(new AssetKey<MaterialDef>(DEFINITION));
        for (String name : List.of(TechniqueDef.DEFAULT_TECHNIQUE_NAME, SHELLS)) {
            TechniqueDef technique = definition.getTechniqueDefs(name).get(0);
            // The asset manager gives every caller the same definition.
            if (!(technique.getLogic() instanceof FurLogic)) {
                technique.setLogic(new FurLogic(technique));
            }
        }
        TechniqueDef postShadow = definition.getTechniqueDefs("PostShadow").get(0);
        postShadow.setLogic(new PostShadowLogic(postShadow));
    }

    MaterialDef definition() {
        return definition;
    }

    Material like(@Nullable Material stock) {
        Material fur = new Material(definition);

        if (stock == null) {
            return fur;
        }
        fur.setName(stock.getName());
        copy(stock, fur, VarType.Texture2D, "BaseColorMap", "DiffuseMap", "ColorMap");
        boolean ignoresColors = stock.getMaterialDef().getMaterialParam("UseMaterialColors") != null
                && !Boolean.TRUE.equals(stock.getParamValue("UseMaterialColors"));
        if (!ignoresColors) {
            copy(stock, fur, VarType.Vector4, "BaseColor", "Diffuse", "Color");
        }
        copy(stock, fur, VarType.Float, "AlphaDiscardThreshold");
        copy(stock, fur, VarType.Texture2D, "NormalMap");
        if (fur.getParamValue("NormalMap") instanceof Texture bumps) {
            boolean vRunsDown = bumps.getKey() instanceof TextureKey key && !key.isFlipY();
            boolean greenIsDown = stock.getParamValue("NormalType") instanceof Float type && type < 0;
            fur.setBoolean("FlipGreen", vRunsDown != greenIsDown);
        }
        RenderState.FaceCullMode culling = stock.getAdditionalRenderState().getFaceCullMode();
        fur.getAdditionalRenderState().setFaceCullMode(culling);
        fur.setBoolean("TwoSided", culling == RenderState.FaceCullMode.Off);
        return fur;
    }

    /** The first name is the fur's, and any may be the stock material's. */
    private static void copy(Material stock, Material fur, VarType type, String... names) {
        for (String name : names) {
            MatParam found = stock.getParam(name);
            if (found != null && found.getVarType() == type && found.getValue() != null) {
                fur.setParam(names[0], type, found.getValue());
                return;
            }
        }
    }
}
