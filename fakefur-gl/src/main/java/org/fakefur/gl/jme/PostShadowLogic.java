package org.fakefur.gl.jme;

import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.material.TechniqueDef;
import com.jme3.material.logic.DefaultTechniqueDefLogic;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.shader.Shader;

/** Lets a shadow renderer darken the skin, unless the fur has read that shadow itself. */
final class PostShadowLogic extends DefaultTechniqueDefLogic {
    PostShadowLogic(TechniqueDef technique) {
        super(technique);
    }

    @Override
    public void render(
            RenderManager renderManager, Shader shader, Geometry geometry, LightList lights, Material.BindUnits taken) {
        if (!FurControl.of(geometry).shadow(renderManager.getCurrentCamera()).offer(geometry.getMaterial())) {
            super.render(renderManager, shader, geometry, lights, taken);
        }
    }
}
