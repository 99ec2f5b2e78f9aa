package org.fakefur.gl.jme;

import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.material.MaterialDef;
import com.jme3.material.RenderState;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.shader.VarType;
import java.util.List;
import org.fakefur.gl.engine.internal.Blending;
import org.jspecify.annotations.Nullable;

/** Makes fur materials that keep the colours and textures of the engine's stock ones. */
final class FurMaterials {
    static final String SHELLS = "Shells";
    private static final String DEFINITION = "org/fakefur/gl/jme/Fur.j3md";

    private final MaterialDef definition;
    private volatile boolean lastHadPhysicalLight;

    FurMaterials(AssetManager assets) {
        definition = assets.loadAsset(new AssetKey<MaterialDef>(DEFINITION));
        for (String name : List.of(TechniqueDef.DEFAULT_TECHNIQUE_NAME, SHELLS)) {
            for (TechniqueDef technique : definition.getTechniqueDefs(name)) {
                // The asset manager gives every caller the same definition.
                if (!(technique.getLogic() instanceof FurLogic)) {
                    technique.setLogic(new FurLogic(technique));
                }
            }
        }
        TechniqueDef postShadow = definition.getTechniqueDefs("PostShadow").get(0);
        postShadow.setLogic(new PostShadowLogic(postShadow));
    }

    MaterialDef definition() {
        return definition;
    }

    /** Liquid replaces no material, so it is lit in the units of the last that was dressed. */
    boolean lastHadPhysicalLight() {
        return lastHadPhysicalLight;
    }

    static Blending blending(@Nullable Material stock) {
        if (stock == null) {
            return Blending.OPAQUE;
        }
        MatParam color = colorOf(stock);
        return switch (stock.getAdditionalRenderState().getBlendMode()) {
            case Off -> Blending.OPAQUE;
            case Alpha, AlphaSumA, PremultAlpha, Custom ->
                Blending.ofAlpha(color != null && color.getValue() instanceof ColorRGBA given ? given.a : 1);
            default -> Blending.SEE_THROUGH;
        };
    }

    Material like(@Nullable Material stock, boolean hasTangents) {
        Material fur = new Material(definition);
        if (stock == null) {
            return fur;
        }
        fur.setName(stock.getName());
        copy(stock, fur, VarType.Texture2D, "BaseColorMap", "DiffuseMap", "ColorMap");
        MatParam color = colorOf(stock);
        if (color != null) {
            fur.setParam("BaseColor", VarType.Vector4, color.getValue());
        }
        if (blending(stock) == Blending.CUT_OUT && fur.getParam("BaseColorMap") != null) {
            fur.setFloat("AlphaDiscardThreshold", Blending.CUTOFF);
        }
        copy(stock, fur, VarType.Float, "AlphaDiscardThreshold");
        copy(stock, fur, VarType.Texture2D, "NormalMap");
        copy(stock, fur, VarType.Float, "NormalScale");
        if (fur.getParam("NormalMap") != null) {
            // The engine multiplies green by NormalType, which is -1 unless it is set. Its MikkTSpace tangents have the
            // opposite hand to the UVs.
            boolean negatesGreen = !(stock.getParamValue("NormalType") instanceof Float type && type > 0);
            fur.setBoolean("FlipGreen", negatesGreen == hasTangents);
        }
        lastHadPhysicalLight =
                JmeContext.HAS_PHYSICAL_PBR && stock.getMaterialDef().getMaterialParam("Metallic") != null;
        fur.setBoolean("PhysicalLight", lastHadPhysicalLight);
        RenderState.FaceCullMode culling = stock.getAdditionalRenderState().getFaceCullMode();
        fur.getAdditionalRenderState().setFaceCullMode(culling);
        fur.setBoolean("TwoSided", culling == RenderState.FaceCullMode.Off);
        return fur;
    }

    private static @Nullable MatParam colorOf(Material stock) {
        boolean ignoresColors = stock.getMaterialDef().getMaterialParam("UseMaterialColors") != null
                && !Boolean.TRUE.equals(stock.getParamValue("UseMaterialColors"));
        return ignoresColors ? null : find(stock, VarType.Vector4, "BaseColor", "Diffuse", "Color");
    }

    /** The first name is the fur's, and any may be the stock material's. */
    private static void copy(Material stock, Material fur, VarType type, String... names) {
        MatParam found = find(stock, type, names);
        if (found != null) {
            fur.setParam(names[0], type, found.getValue());
        }
    }

    private static @Nullable MatParam find(Material stock, VarType type, String... names) {
        for (String name : names) {
            MatParam found = stock.getParam(name);
            if (found != null && found.getVarType() == type && found.getValue() != null) {
                return found;
            }
        }
        return null;
    }
}
