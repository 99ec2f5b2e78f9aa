package org.fakefur.gl.jme;

import com.jme3.light.LightList;
import com.jme3.material.MatParamOverride;
import com.jme3.material.Material;
import com.jme3.material.TechniqueDef;
import com.jme3.material.logic.DefaultTechniqueDefLogic;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.shader.Shader;
import com.jme3.texture.Texture;
import org.fakefur.gl.engine.internal.DressedBody;
import org.fakefur.gl.internal.material.MapRole;
import org.fakefur.gl.internal.material.MaterialState;
import org.fakefur.gl.internal.material.Pass;
import org.fakefur.gl.internal.shader.Switch;
import org.jspecify.annotations.Nullable;

/** Hands a geometry's draw to the library, once the engine has set its render state and uploaded its textures. All lights are in the one pass. */
final class FurLogic extends DefaultTechniqueDefLogic {
    private final Pass pass;
    private final ViewReader view = new ViewReader();

    FurLogic(TechniqueDef technique) {
        super(technique);
        pass = technique.getName().equals(FurMaterials.SHELLS) ? Pass.SHELLS : Pass.SKIN;
    }

    @Override
    public void render(
            RenderManager renderManager, Shader shader, Geometry geometry, LightList lights, Material.BindUnits taken) {
        if (geometry.getWorldMatrix().determinant() == 0) {
            return; // Hidden by a scale of nothing.
        }
        FurControl control = FurControl.of(geometry);
        DressedBody dressed = control.dressed();
        view.read(renderManager, lights, Boolean.TRUE.equals(value(geometry, "PhysicalLight")), dressed.engine);
        view.readProbe(renderManager.getRenderer(), taken.textureUnit, dressed.engine.view);
        SceneShadow shadow = control.shadow(renderManager.getCurrentCamera());
        shadow.giveTo(dressed.engine.view.shadows, view.indexOf(shadow));
        ColorRGBA color = value(geometry, "BaseColor") instanceof ColorRGBA given ? given : ColorRGBA.White;
        dressed.setColor(
                color.r, color.g, color.b, dressed.engine.decodesMaps, number(geometry, "AlphaDiscardThreshold"));
        MaterialState material = dressed.material;
        material.setMap(MapRole.COLOR, texture(geometry, "BaseColorMap"));
        material.setMap(MapRole.NORMAL, texture(geometry, "NormalMap"));
        material.normalScale = value(geometry, "NormalScale") instanceof Float scale ? scale : 1;
        material.setMap(MapRole.MASK, texture(geometry, "MaskMap"));
        material.setMap(MapRole.LENGTH, texture(geometry, "LengthMap"));
        material.variant
                .set(Switch.TWO_SIDED, Boolean.TRUE.equals(value(geometry, "TwoSided")))
                .set(Switch.FLIP_GREEN, Boolean.TRUE.equals(value(geometry, "FlipGreen")));
        dressed.draw(pass, control.indexOf(geometry), number(geometry, "Wetness"));
    }

    private static float number(Geometry geometry, String name) {
        return value(geometry, name) instanceof Float number ? number : 0;
    }

    private static int texture(Geometry geometry, String name) {
        return value(geometry, name) instanceof Texture texture && texture.getImage() != null
                ? Math.max(texture.getImage().getId(), 0)
                : 0;
    }

    // As the engine would look it up for a uniform.
    private static @Nullable Object value(Geometry geometry, String name) {
        Object value = geometry.getMaterial().getParamValue(name);
        for (MatParamOverride override : geometry.getWorldMatParamOverrides().getArray()) {
            value = override.isEnabled() && override.getName().equals(name) ? override.getValue() : value;
        }
        return value;
    }
}
